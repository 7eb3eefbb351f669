format: 1
game: bigpicture
title: A Snug Fit
pitch: >-
  A hole has opened in the bottom of the world, and the warm began running out. Luckily somebody
  fell in it, and fits exactly. That was nine days ago. An older matter has followed you here.
  One tree is winched down and pegged, and the Spike, relieved of it, lifts a little.
setting: Bagelworld
stakes: >-
  Dunk is stuck in the hole, and is all that keeps the warm in. Schmear wants her out whatever
  happens. Malt wants her to stay there for good, with every honour.
trouble: the-hole
people:
  - name: Dunk
    pronoun: she
    about: the top half of a cheerful Bagel
    wants: have a turn at being somewhere else
    voice: brave and chatty, with sudden stops
    says:
      - Oh, do not worry about me. I have a lovely view of everybody's feet.
      - It is nice to be needed. I had thought that it would involve more walking about.
    at: the hole
    held: true
    secret:
      truth: >-
        Something on the other side has been gently tickling Dunk's feet, in a pattern, like spelling.
      cover: There is nothing down there. Just draught.
      tell: Dunk giggles at odd moments, and then looks thoughtful.
  - name: Schmear
    pronoun: he
    about: a wiry Bagel who has not been home in nine days
    wants: pull Dunk out, and let the world take its chances
    voice: hoarse and stubborn
    says:
      - >-
        They say it is her or everything. Well, I have seen everything, and I prefer her.
      - >-
        Anyone could take a turn in there. Have you noticed how fat they have all got, suddenly?
    at: the winch
    ties:
      - to: Dunk
        how: was about to ask Dunk something important when she dropped out of sight
    deeds:
      - does: hitches a line to Dunk and starts to wind
        stop: stop the winch before something pops
        way: craft
      - does: decides that you look about the right size
        stop: keep Schmear from stuffing you down the hole
        way: feat
  - name: Malt
    pronoun: she
    about: a grave old Bagel carrying a medal as big as herself
    wants: make Dunk the Everlasting Bung
    voice: solemn, as if unveiling something
    says:
      - >-
        I saw what ten minutes of leaking did. I will be as sorry as you like, but she stays.
      - So you are Cinnamon. Word of you got here first.
      - >-
        I have heard the talk that follows you about. One tree is winched down and pegged, and
        the Spike, relieved of it, lifts a little.
      - There will be a song, and a little roof.
    at: the faded patch
    ties:
      - to: Dunk
        how: taught Dunk to walk and wishes that she had not remembered that
    deeds:
      - does: starts pouring glue round the edges
        stop: scoop the glue out before it sets
        way: gather
    degree: difficult
places:
  - name: the hole
    about: There is a thin whistle here, which changes note when its occupant breathes in.
    details: ['Well-wishers have left flowers, just out of reach.']
  - name: the winch
    about: It is made of rope and desperation.
    details:
      - Beside it is a heap of trial bungs, each a more loving likeness than the last.
  - name: the faded patch
    about: >-
      This is where the leak reached. It is like the rest of the world, with the point taken out.
    details: [A flower on the boundary has one ordinary half.]
openings:
  - place: the hole
    people: [Dunk, Schmear]
    happening: Schmear is buttering Dunk all round the edge, and she is asking after everybody.
  - place: the faded patch
    people: [Malt]
    happening: >-
      Malt is moving a ring of pebbles outward, a little at a time, and hoping that nobody sees.
  - place: the winch
    people: [Schmear, Malt]
    happening: >-
      Malt has come to forbid the winch, and Schmear has asked her to hold the other end.
consequences:
  - text: >-
      Dunk comes out with a pop, and a good deal of the warm is lost before a bung is rammed home.
      The world is a bit less than it was. Schmear asks his question.
    wanted_by: [Schmear, Dunk]
    goal: swap Dunk for a bung in one quick heave
    way: feat
    effects: [Dunk is freed]
    steps:
      - goal: get Malt to give up the medal for a bung
        against: Malt
        way: talk
        won: >-
          It is just the right size. Malt measured it against Dunk herself, and had not let herself
          think why.
      - goal: get Dunk to say what she is not saying
        against: Dunk
        way: talk
        effects: [Dunk reveals a secret]
        won: She beckons you down to ground level.
  - text: >-
      Dunk stays, and the world is safe. Since she cannot come home, the Huddle is moved to her,
      a piece at a time, and she is in the middle of everything for ever.
    wanted_by: [Malt]
    goal: persuade everyone to settle round the hole
    way: talk
    steps:
      - goal: take the winch apart
        against: Schmear
        way: craft
        won: Schmear watches you do it. He is so tired that he holds the bits for you.
spare_names: [Garlic, Bialy, Onion, Raisin, Kettle, Lox]
world:
  name: Bagelworld
  about: >-
    Bagelworld is a flat square mile, and whoever walks off one edge walks on at the other. In
    the middle stands the Spike. Trees drift by at the height of its tip, full of Berries and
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
  reproduction: >-
    A Snakebird that swallows its tail is a new Bagel. A dead Bagel uncurls, and is a new Snakebird.
  morality: Bagels are honest, as anyone would be who can be seen straight through.
  accessibility: rarely
  movement: Bagels walk, climb and, in a hurry, roll. Snakebirds wriggle through the air.
  dimensions: All three, but every edge leads to the opposite one.
  physics: Bagels fall. Trees do not, unless enough Bagels are sitting on them.
  resources: Tree roots, which make rope. So far, that is technology.
  hunt:
    food: Berries
    token: the spur
    site: the drifting trees
    foe: Snakebirds
    gift:
      about: >-
        The Spike puts out a little spur, just at the height of a Hero's hole. It has to be threaded,
        and twisted off sideways.
      degree: difficult
    trek:
      about: >-
        Everyone climbs the Spike. The Ropers tie on at the top, wait for a tree to drift by,
        and all jump together.
      degree: simple
    encounter: >-
      The leaves open their eyes. The Snakebirds must be driven off while the other Bagels come
      over the ropes.
    harvest:
      about: >-
        The ropes are cut. Heavy with Bagels, the tree sinks to the ground and takes root, and
        everybody picks.
      degree: simple
    passing: >-
      The spur is planted to feed it. Tomorrow the tree will float off, and leave its roots behind
      for rope.
  foes:
    - name: Snakebirds
      one: Snakebird
      about: flying tubes with an eye on each side
      attacks:
        - at: 10
          wound: scratch
        - at: 15
          wound: krinkl
          dislodges: true
      wounds: 1/1/1
      flees: true
      population: 12
  ecology:
    feeds: true
    cycle: true
  hero: Zygnatz
  artificer: Twine
  tools:
    - name: rope
      helps: feat
      working: 3
  knacks:
    - name: Let It Through the Hole
      helps: defence
    - name: Rolling
      helps: feat
  mystery:
    truth: >-
      Each Berry grows from a spot where a Snakebird has nibbled off a leaf. Fewer Snakebirds,
      fewer Berries.
    clue: Every Berry that you have ever eaten had two tiny tooth marks beside its stalk.
  names:
    - Sesame
    - Bialy
    - Caraway
    - Schmear
    - Rye
    - Onion
    - Pumper
    - Nickel
    - Lox
    - Cinnamon
    - Malt
    - Crust
    - Dunk
    - Barley
    - Garlic
    - Raisin
    - Kettle
    - Spelt
    - Toasty
    - Pretzel
