format: 1
game: trollbabe
about: A whole adventure that a model prepares and runs. It is the example in the docs.
seed: 21
gm: model
recorded:
  release: 0.1.0
  cassette: ../../cassettes/trollbabe-adventure.yaml
  model: SmolLM2-1.7B-Instruct
expect:
  narrated:
    conflict.success: gm
    series.discommoded: player
    series.injured: player
  ending: The stone stands
steps:
  - player: trollbabe.make
    answer: play
  - player: road.destination
    answer: to:Gravenford
  - gm: prep.stakes
    by: kept
    answer:
      quarrel: >-
        Drogg wants the stone to remain as it is, Ingrith wants to cut a bridge footing before
        her debt falls due, Liv wants to wake the stone and Toki wants to break it up before Liv
        can use it.
      urgency: >-
        The troll will break the stone in 10 days if it is not used as intended by the rightful
        owner before it is too late.
      title: The Stone's Wait
      pitch: >-
        There is a boulder near Gravenford that looks like a woman turning round. A mason has
        paid for it, and every night someone pulls out her wedges.
  - gm: prep.person
    by: kept
    answer:
      carries: a large axe
      voice: loud and gruff
      says: >-
        I am the stone's husband, Drogg. I want to keep this stone just as it is. Do not use it
        for any other purpose until the debt falls due.
  - gm: prep.person
    by: kept
    answer:
      carries: a worn leather satchel
      voice: loud and clear
      says: >-
        I beg of you, do not let the stone fall into the wrong hands. I must make good on my debt
        before it's too late
  - gm: prep.person
    by: kept
    answer:
      carries: a small, intricately carved wooden flute
      voice: loud and melodious, with a hint of mischief
      says: >-
        I want to wake the stone, and I want to be inside it, to feel the power within. I will
        call upon the ancient magic that resides within the earth, and the stone will thaw, and
        we will be one.
  - gm: prep.person
    by: kept
    answer:
      carries: a worn leather satchel
      voice: sullen, gruff
      says: I swear on the honor of my kin, I did not steal this stone
  - gm: scene.frame
    by: model
    answer: |-
      Ingrith is chalking a circle on the stone's back with a piece of chalk, her hands shaking as she tries to make it smooth. Drogg follows one step behind her, rubbing it out with his thumb and muttering under his breath.

      "The circle is a good start, but it will not hold," Ingrith says, looking up at Drogg with a worried expression. "We have to make sure it's strong."
  - player: turn
    answer:
      choice: say
      text: I ask Ingrith why she wants this stone.
  - gm: turn.reply
    by: model
    answer: >-
      "It is the only sound piece for ten miles, and I have taken the money. If it is a wife,
      she has not said so."
  - player: turn
    answer:
      choice: say
      text: I ask Drogg who the stone was.
  - gm: turn.reply
    by: model
    answer: >-
      "We were caught out by a sunrise with a curse on it. I was one step ahead. I have thought
      a good deal about that step." Drogg's gruff voice echoes through the valley, and he leans
      forward, his eyes narrowing as he speaks.
  - player: turn
    answer: step:1.0
  - player: conflict.fair
    answer: roll
  - roll: 5
    for: Social
  - gm: conflict.success
    by: fallback
    answer: She scrapes a little clay out from under her nail, and does not look at you.
  - player: turn
    answer:
      choice: say
      text: '"It bled, Drogg. She is alive in there," I say.'
  - gm: turn.read
    by: kept
    answer: talk
  - gm: turn.reply
    by: model
    answer: >-
      "I have tried everything. There is no way." Drogg says this, and then he turns and walks
      back to his cave, leaving you standing alone at the stone.
  - player: scene.cut
    answer: cut
  - gm: scene.frame
    by: model
    answer: >-
      Liv is sitting by the fire, her eyes fixed on the flames as she works a small, delicate
      wooden box. The box is adorned with intricate carvings of leaves and flowers, and it seems
      to be made of a material that feels almost like wood, yet is so smooth it could be bone.
      She opens the box, and a small, delicate wooden flute falls out. She looks at you with a
      serious expression, her eyes narrowing slightly as she speaks.
  - player: turn
    answer: step:2.0
  - player: conflict.fair
    answer: roll
  - roll: 9
    for: Social
  - gm: conflict.success
    by: model
    answer: |-
      Liv's eyes drop to the floor, and she begins to hum a low, mournful tune. She is quiet for a moment, then speaks in a low, even voice.

      "I did it because I wanted to see if I could. I wanted to know if I was strong enough to make it through."

      Her voice cracks, and she looks up at you with tears in her eyes.
  - player: turn
    answer: stop:Liv.0
  - player: conflict.fair
    answer: roll
  - roll: 1
    for: Magic
  - player: series.discommoded
    answer: >-
      I scuff at the circle with my foot, and it is the wrong circle: the hens have been taking
      a dust bath.
  - player: series.reroll
    answer:
      choice: found
      text: I drive the stonecutter's bloody wedge through the chalk line
  - roll: 10
    for: Magic
  - gm: conflict.success
    by: fallback
    answer: >-
      The moment that you gain from what you found is enough. Frost runs out from your feet in
      the shape that you asked for. Liv stands in the middle of it. You break her circle, as you
      meant to.
  - player: turn
    answer:
      choice: say
      text: I ask Toki what he would do without her.
  - gm: turn.reply
    by: model
    answer: >-
      "I'd rather die than have it broken up. She's the only one who can hear me." Toki says this,
      and then he looks at you with a cold, hard gaze, and he takes a step back, his eyes narrowing
      as he speaks.
  - player: scene.cut
    answer: cut
  - gm: scene.choose
    by: kept
    answer: the standing stone, with Drogg, Ingrith and Toki
  - gm: scene.frame
    by: model
    answer: |-
      Toki stands before you, his eyes fixed on the stone. He steps forward, and his hand reaches out to touch the stone. He looks up at you with a serious expression.

      "You are the one who has brought me back," he says. "I will not have it broken."
  - player: turn
    answer: step:2.1
  - player: conflict.fair
    answer: roll
  - roll: 10
    for: Social
  - gm: conflict.success
    by: model
    answer: >-
      You get Ingrith to promise Toki a home. Ingrith reaches into her cloak and pulls out a small,
      leather-bound book. She opens it and begins to read from the pages.
  - player: turn
    answer: stop:Toki.0
  - player: conflict.fair
    answer: roll
  - roll: 2
    for: Fighting
  - gm: conflict.success
    by: model
    answer: |-
      You scatter the fire with a flick of your wrist, watching as the flames die out. Toki looks at you with surprise, and then he steps back, his eyes narrowing.

      Toki gives in, and he nods at you. "You are the one who can hear me," he says. "You are the one who can give me a home."
  - player: turn
    answer:
      choice: say
      text: I ask Drogg what he will say to her when she wakes.
  - gm: turn.reply
    by: model
    answer: |-
      "I will say that you are a brave one, and that you are the one who has brought me back. I will say that you are the one who can hear me. And I will say that I will help you." Drogg says this, and then he picks up the sling from Toki, and he walks over to Ingrith, and he reaches out a hand to help her.

      Drogg adds: “We like it here. We get the evening light.”
  - player: scene.cut
    answer: cut
  - gm: scene.frame
    by: model
    answer: >-
      The air is charged with electricity, and Ingrith's eyes are fixed on the sky. She looks
      at you and says, "You are the one who can hear me. You are the one who can give me a home."
  - player: turn
    answer: end:2
  - gm: pace.shift
    by: kept
    answer: entire
  - player: conflict.fair
    answer: roll
  - roll: 3
    for: Magic
  - player: series.discommoded
    answer: >-
      Drogg has kept the birds off for sixty years, and he keeps me off too, with the same branch.
  - player: series.reroll
    answer:
      choice: spell
      text: I sing the sunrise backwards, as Liv taught me on the path
  - roll: 1
    for: Magic
  - player: series.injured
    answer: The song goes into me instead. Two fingers of my left hand turn to granite.
  - player: series.reroll
    answer: stop
  - gm: adventure.end
    by: model
    answer: >-
      Drogg looks at you with a serious expression, and then he nods. He picks up the sling and
      walks over to Ingrith, and he begins to sing the song, his voice low and strong. The birds
      fall silent, and the sun shines down on the stone with a warm, golden light.
prepared:
  game: trollbabe
  title: The Stone's Wait
  pitch: >-
    There is a boulder near Gravenford that looks like a woman turning round. A mason has paid
    for it, and every night someone pulls out her wedges.
  setting: Gravenford
  stakes: >-
    Drogg wants the stone to remain as it is, Ingrith wants to cut a bridge footing before her
    debt falls due, Liv wants to wake the stone and Toki wants to break it up before Liv can use
    it. The troll will break the stone in 10 days if it is not used as intended by the rightful
    owner before it is too late.
  trouble: stone-sleeper
  people:
    - name: Drogg
      pronoun: he
      about: >-
        the stone's husband, bald with age, holding a branch over her to keep off the birds, carrying
        a large axe
      wants: keep the stone just as it is
      voice: loud and gruff
      says:
        - >-
          We were caught out by a sunrise with a curse on it. I was one step ahead. I have thought
          a good deal about that step.
        - We like it here. We get the evening light.
        - You have her chin, a little. Do not move. No, it has gone.
        - >-
          I am the stone's husband, Drogg. I want to keep this stone just as it is. Do not use
          it for any other purpose until the debt falls due.
      at: the standing stone
      way: fighting
      ties:
        - to: Ingrith
          how: puts Ingrith's tools back tidily after he has wrecked her work
      secret:
        truth: >-
          Drogg has known for years how to wake her, and dares not, because she was turning round
          to leave him.
        cover: I have tried everything. There is no way.
        tell: >-
          The stone faces away from his cave, and he always stands on the other side of it.
      deeds:
        - does: tips the sledge and all the tools into the gorge
          stop: catch the sledge
          way: fighting
        - does: picks up Ingrith by the belt and holds her over the drop
          stop: make him set her down
          way: social
      people: troll
      takes_her_for: friend
    - name: Ingrith
      pronoun: she
      about: >-
        a stonecutter, grey with dust and seven months pregnant, carrying a worn leather satchel
      wants: cut a bridge footing from the stone before her debt falls due
      voice: loud and clear
      says:
        - >-
          It is the only sound piece for ten miles, and I have taken the money. If it is a wife,
          she has not said so.
        - >-
          Sixty years, and he has never had to hear her opinion. I could be devoted on those terms.
        - If you are here to loom, I have been loomed at by experts.
        - >-
          I beg of you, do not let the stone fall into the wrong hands. I must make good on my
          debt before it's too late.
      at: the quarry hut
      way: fighting
      ties:
        - to: Drogg
          how: would like Drogg, if she could afford to
      secret:
        truth: >-
          Ingrith's first wedge drew blood, and she plugged the hole with clay and told nobody.
        cover: It is stone all through. I know stone.
        tell: She has burned one of her aprons.
      deeds:
        - does: sets a wedge at the stone's neck and raises the maul
          stop: stop the blow
          way: fighting
      people: human
      takes_her_for: foe
    - name: Liv
      pronoun: she
      about: >-
        a hedge witch, eighty years old and bright as a wren, carrying a small, intricately carved
        wooden flute
      wants: wake the stone, by taking her place in it
      voice: loud and melodious, with a hint of mischief
      says:
        - >-
          Someone has to go in for someone to come out. I have bad knees and no teeth, and I should
          like a view.
        - That way the girl still gets a stone to cut. I shall not feel it. Probably.
        - >-
          You are a made thing or a born thing, are you? No, do not tell me, I like to wonder.
        - >-
          I want to wake the stone, and I want to be inside it, to feel the power within. I will
          call upon the ancient magic that resides within the earth, and the stone will thaw,
          and we will be one.
        - Ylva, is it? I will remember that, however this ends.
      at: the shieling
      way: magic
      ties:
        - to: Toki
          how: has not told Toki where he is to live afterwards
      secret:
        truth: Liv laid the curse on that sunrise herself, at twenty, to see whether she could.
        cover: I only happened to be passing that day.
        tell: She knows to the minute where the shadow fell sixty years ago.
      deeds:
        - does: paints her own face with grey clay and begins the exchange
          stop: break her circle
          way: magic
      people: human
      takes_her_for: friend
    - name: Toki
      pronoun: he
      about: >-
        the witch's great-grandson, nine years old and armed with a sling, carrying a worn leather
        satchel
      wants: have the stone broken up before Liv can use it
      voice: sullen, gruff
      says:
        - >-
          She is all I have got. The troll has had his wife for sixty years, even if she is a
          rock.
        - I have hidden her clay four times. She thinks it is her memory going.
        - Can you break it? You look as if you break things.
        - I swear on the honor of my kin, I did not steal this stone.
      at: the shieling
      way: social
      ties:
        - to: Liv
          how: checks every night that Liv is breathing
      deeds:
        - does: builds a fire against the standing stone, to crack it
          stop: scatter the fire
          way: fighting
      people: human
      takes_her_for: foe
  places:
    - name: the standing stone
      about: She is twice your height, with one heel lifted and lichen in her hair.
      details:
        - There is not one bird dropping on her.
        - If you lay your ear to her and wait a very long time, there is a thud.
    - name: the quarry hut
      about: It is a lean-to with a cradle in it, cut from stone because there was no wood.
      details:
        - A tally stick hangs on the door, with three notches left.
        - Every other block in the yard has split along the same rotten seam.
    - name: the shieling
      about: >-
        Herbs hang from the turf roof, and everything has been labelled for someone else to find.
      details:
        - A boy's winter clothes are laid out, for this year and the next four.
        - A grey mouse sits on the sill. It is stone, and so is the crumb in its paws.
  openings:
    - place: the standing stone
      people: [Ingrith, Drogg]
      happening: >-
        Ingrith is chalking a circle on the stone's back. Drogg follows one step behind her, rubbing
        it out with his thumb.
    - place: the shieling
      people: [Liv, Toki]
      happening: >-
        Liv is trying out poses in which to spend eternity, and asking Toki which he likes.
  consequences:
    - text: >-
        The stone is cut into a bridge footing, and Ingrith keeps her roof. Drogg follows it to
        where it is put, and sits down beside it there.
      wanted_by: [Ingrith, Toki]
      goal: get the stone cut
      way: fighting
      steps:
        - goal: learn what Drogg is afraid of
          against: Drogg
          way: social
          effects: [Drogg reveals a secret]
          won: He walks you out of the stone's hearing first.
        - goal: hide the spell from Liv's memory
          against: Liv
          way: magic
          won: >-
            You lift it out while she is looking for a word. She stands a moment, and asks what
            she came in for.
    - text: >-
        The stone stands, and Drogg goes on keeping off the birds. Ingrith has her child in someone
        else's barn.
      wanted_by: [Drogg]
      goal: make Ingrith give up the stone
      way: social
      needs: [Ingrith]
      steps:
        - goal: get Ingrith to say what her wedge found
          against: Ingrith
          way: social
          effects: [Ingrith reveals a secret]
          won: She scrapes a little clay out from under her nail, and does not look at you.
        - goal: take the sling from Toki
          against: Toki
          way: fighting
          won: He gets you once on the horn, and then he is just a small boy, kicking.
    - text: >-
        The troll wife steps down and finishes the sentence she began sixty years ago. Liv stands
        in her place, smiling, and a boy sleeps at her feet until the frosts.
      wanted_by: [Liv]
      goal: see the exchange through
      way: magic
      effects: [Liv leaves]
      steps:
        - goal: make Liv say why it must be her
          against: Liv
          way: social
          effects: [Liv reveals a secret]
          won: For once she does not make it sound funny.
        - goal: get Ingrith to promise Toki a home
          against: Ingrith
          way: social
          won: >-
            She says that she cannot feed the one she has coming. Then she asks whether he can
            hold a chisel.
  spare_names: [Embla, Atli, Zulka, Brumm, Grizel, Fenja]
