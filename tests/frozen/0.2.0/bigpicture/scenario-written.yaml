# Bagelworld is the rulebook's example world, retold. The droop and its people are our own.
format: 1
game: bigpicture
title: The Spike Droops
pitch: The Spike has always stood straight up. This morning it is leaning, and its tip is barely
  level with the trees. A little lower, and nobody will ever reach a Berry again.
setting: Bagelworld
stakes: The Spike is drooping. Zygnatz blames the Snakebirds and wants them thinned out, Twine wants
  the trees tied down for good, and little Poppy wants every rope cut.

world:
  name: Bagelworld
  about: Bagelworld is a flat square mile, and whoever walks off one edge walks on at the other.
    In the middle stands the Spike. Trees drift by at the height of its tip, full of Berries and
    Snakebirds. Below live the Bagels, who have arms, legs, two eyes, and a hole to talk with.
  folk: Bagels
  one: Bagel
  home: the Huddle
  material: rope
  mortality: mortal
  leader:
    name: the Spike
    about: a tall spire that hardly ever says anything
    signs:
      - The Spike hums one low note, which you feel in your hole.
      - The shadow of the Spike creeps round, against the sun, and touches your foot.
      - A single flake drifts down from the very top of the Spike.
  reproduction: A Snakebird that swallows its tail is a new Bagel. A dead Bagel uncurls, and is a
    new Snakebird.
  morality: Bagels are honest, as anyone would be who can be seen straight through.
  accessibility: rarely
  movement: Bagels walk, climb and, in a hurry, roll. Snakebirds wriggle through the air.
  dimensions: All three, but every edge leads to the opposite one.
  physics: Bagels fall. Trees do not, unless enough Bagels are sitting on them.
  resources: Tree roots, which make rope. So far, that is technology.
  population: 24
  hero: Zygnatz
  artificer: Twine
  ecology: {feeds: true, cycle: true}
  mystery:
    truth: Each Berry grows from a spot where a Snakebird has nibbled off a leaf. Fewer Snakebirds,
      fewer Berries.
    clue: Every Berry that you have ever eaten had two tiny tooth marks beside its stalk.
  tools:
    - {name: rope, helps: feat, working: 3}
  knacks:
    - {name: Let It Through the Hole, helps: defence}
    - {name: Rolling, helps: feat}
  names: [Sesame, Bialy, Caraway, Schmear, Rye, Onion, Pumper, Nickel, Lox, Cinnamon, Malt, Crust,
    Dunk, Barley, Garlic, Raisin, Kettle, Spelt, Toasty, Pretzel]
  foes:
    - name: Snakebirds
      one: Snakebird
      about: flying tubes with an eye on each side
      attacks:
        - {at: 10, wound: scratch}
        - {at: 15, wound: krinkl, dislodges: true}
      wounds: 1/1/1
      flees: true
      population: 12
  hunt:
    food: Berries
    token: the spur
    site: the drifting trees
    foe: Snakebirds
    guards: 3
    gift:
      about: The Spike puts out a little spur, just at the height of a Hero's hole. It has to be
        threaded, and twisted off sideways.
      degree: difficult
    trek:
      about: Everyone climbs the Spike. The Ropers tie on at the top, wait for a tree to drift by,
        and all jump together.
      degree: simple
    encounter: The leaves open their eyes. The Snakebirds must be driven off while the other Bagels
      come over the ropes.
    harvest:
      about: The ropes are cut. Heavy with Bagels, the tree sinks to the ground and takes root, and
        everybody picks.
      degree: simple
    passing: The spur is planted to feed it. Tomorrow the tree will float off, and leave its roots
      behind for rope.

people:
  - name: Zygnatz
    pronoun: he
    about: the Hero, twice the size of anyone and worried in proportion
    wants: thin out the Snakebirds before they bend the Spike flat
    voice: booming, in short heroic announcements
    traits: [hero]
    at: the foot of the Spike
    says:
      - They perch on it. Things that are perched on, bend. I have thought about this for nearly
        a minute.
      - I do not like squashing things. But I am the one who has to tell the little ones that
        there is no supper.
      - A Hero is just a Bagel that everyone is standing behind.
    ties:
      - {to: Poppy, how: caught Poppy when she fell out of the sky and has felt responsible ever since}
    secret:
      truth: Zygnatz has become afraid of heights, and jumps at every Hunt with his eyes shut.
      cover: I stay down here to keep an eye on the bottom. It is the most important end.
      tell: Zygnatz talks about the top of the Spike without once looking up at it.
    deeds:
      - does: starts stuffing Noodle into a sack, as an example to the others
        stop: get the sack away from Zygnatz
        way: feat
      - does: begins handing out knotted ropes and teaching a war chant
        stop: shame the Bagels into putting the ropes down
        way: talk
  - name: Twine
    pronoun: he
    about: the Ropemaker, so wound about with samples that only his eyes show
    wants: tie the trees to the ground so that nobody need ever jump again
    voice: quick and fussy, with everything compared to knots
    traits: [artificer]
    at: the ropewalk
    says:
      - Why do we go up to the trees? Why do the trees not stay down with us? It only wants enough rope.
      - Forty-one falls I have counted. I tie a knot for each. I am running out of string.
      - There is no problem that is not, at bottom, a loose end.
    ties:
      - {to: Zygnatz, how: has tied every rope that Zygnatz ever jumped on and has not slept before a Hunt in years}
    secret:
      truth: Twine has secretly moored three trees to the tip of the Spike, and their pull is bending it.
      cover: Droop? Things do droop. I expect it is the damp.
      tell: Twine's longest rope is missing from its peg, and he keeps standing in front of the peg.
    deeds:
      - does: throws a loop over a passing tree and starts winding it in
        stop: slip the loop off the tree
        way: craft
      - does: ties Poppy to a peg, for her own safety
        stop: talk Twine out of tying up Poppy
        way: talk
        effects: [Poppy is held]
  - name: Poppy
    pronoun: she
    about: the newest Bagel, who was a Snakebird until last week and still tries to perch
    wants: cut every rope and let the sky sort itself out
    voice: breathless, with a hiss left over
    at: the Edge
    says:
      - The trees want to go round. They have always gone round. Now some of them are not going
        round, and it is giving the whole sky a headache.
      - I remember being long. I remember that we were doing something important up there.
        With our mouths.
      - How do you all manage with legs? There are so many of them.
    ties:
      - {to: Noodle, how: used to share a branch with Noodle and cannot get him to recognise her}
    deeds:
      - does: starts up the Spike with the sharp stone, meaning to fly down
        stop: catch Poppy before she finds out that she cannot fly
        way: feat
  - name: Noodle
    pronoun: he
    about: an elderly Snakebird, tied in a bow so that he cannot get away
    wants: get back to his tree and finish his lunch
    voice: hisses and meaningful looks, which are surprisingly easy to follow
    foe: Snakebirds
    held: true
    at: the foot of the Spike
    says:
      - Sss. Was eating. Was minding own leaf.
      - Round ones take Berries, we never say a word. Bite, yes. Never say a word.
    ties:
      - {to: Zygnatz, how: has a feeling that he used to be Zygnatz's uncle}
  - name: Tangle
    pronoun: it
    about: a knot of three Snakebirds who go everywhere together and answer to one name
    wants: have Noodle back and the trees let go
    voice: three hisses finishing one another's sentences
    foe: Snakebirds
    number: 3
    way: attack
    at: the stuck tree
    says:
      - Tree has stopped. Tree never stops. Same view all day!
      - Give back the old one. He is boring. He is ours.
    deeds:
      - does: dives at you, hissing in three-part harmony
        stop: drive Tangle off
        way: attack

places:
  - name: the foot of the Spike
    about: The Spike goes up, and up, and then rather sideways. It creaks.
    details:
      - High above, something thin and taut runs from the tip off into the clouds, and twangs.
      - Somebody has tried propping the Spike up with a small stick.
  - name: the ropewalk
    about: Rope hangs everywhere, sorted by thickness, length and temperament.
    details:
      - One short string has forty-one knots in it, and is worn smooth with handling.
      - Scratched in the dirt is a plan of the world, with every tree on a lead.
  - name: the Edge
    about: The world stops here, and starts again at once. A mile off, you can see your own back.
    details:
      - There are a lot of small dents where somebody has been practising taking off.
  - name: the stuck tree
    about: A tree hangs dead still, low enough to touch, and strains to be off.
    details:
      - On the side that the Snakebirds have left, the leaves are thick and perfect, and there is
        not one Berry.
things:
  - {name: the sharp stone, held_by: Poppy}

openings:
  - place: the foot of the Spike
    people: [Zygnatz, Noodle, Poppy]
    happening: Zygnatz has arrested Noodle for bending it. Poppy is hanging from his arm and
      shouting, and he has not yet noticed.
  - place: the ropewalk
    people: [Twine]
    happening: Twine is plaiting a rope as thick as a Bagel, and jumps when your shadow falls on it.
  - place: the stuck tree
    people: [Tangle, Poppy]
    happening: Poppy is hissing politely up at Tangle, who thinks that her accent is dreadful.

consequences:
  - text: Tangle is squashed, and the other Snakebirds keep well clear of the Spike. It stays just
      as bent, and next season there are fewer Berries, and nobody can think why.
    wanted_by: [Zygnatz]
    goal: lead the great swatting of the Snakebirds
    way: feat
    effects: [Tangle dies]
    steps:
      - goal: get the sharp stone away from Poppy
        against: Poppy
        way: talk
        effects: [Poppy gives the sharp stone]
        won: Poppy hands it over, because you asked nicely and she has not yet learned about that.
      - goal: talk Twine into making a really big swatter
        against: Twine
        way: talk
        won: Twine says that it is barbaric, and that it will need a reinforced handle.
  - text: One tree is winched down and pegged, and the Spike, relieved of it, lifts a little. The
      old and the wobbly pick Berries without jumping. They do not taste of anything much.
    wanted_by: [Twine]
    goal: winch a tree down and peg it for good
    way: craft
    steps:
      - goal: get Zygnatz to lend his weight to the winch
        against: Zygnatz
        way: talk
        won: You mention that it would mean no more climbing. Zygnatz agrees before you have
          finished the sentence.
  - text: The ropes part, and the Spike springs upright with a note that is heard twice, once from
      each side of the world. The trees go round again. Bagels will go on falling off them, and
      Twine ties a forty-second knot, to be ready.
    wanted_by: [Poppy, Noodle, Tangle]
    goal: climb the Spike and cut whatever is holding it
    way: feat
    effects: [Noodle is freed]
    steps:
      - goal: untie Noodle while Zygnatz is making a speech
        against: Zygnatz
        way: feat
        effects: [Noodle is freed]
        won: One tug undoes the bow. Noodle hangs in the air a moment, still bow-shaped, and
          gives you a long look that may be thanks.
      - goal: make Twine say where his longest rope has gone
        against: Twine
        way: talk
        effects: [Twine reveals a secret]
        won: Twine unwinds, a coil at a time, until there is only a small Bagel who is sorry.
spare_names: [Sesame, Bialy, Caraway, Schmear]
