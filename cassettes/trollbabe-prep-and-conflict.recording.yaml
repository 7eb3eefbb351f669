# Written by solo. Do not edit it.
format: 1
release: 0.2.0
model: SmolLM3-3B
gm: model
stretches:
  - came:
      - player: trollbabe.make
        answer: play
      - gm: author.trouble
        by: model
        answer: >-
          The village quarrels over the lighthouse's upkeep. The troll claims it's hers, while
          villagers demand it be theirs.
      - gm: author.keep
        by: model
        answer: The troll's horned disguise and secret nature remain unspoken.
      - gm: author.setting
        by: model
        answer: Fjordholm
      - gm: author.roles
        by: model
        answer: Whaling village, troll, lighthouse
      - gm: author.named
        by: model
        answer: a place
      - gm: author.named
        by: model
        answer: a character
      - gm: author.named
        by: model
        answer: a place
      - gm: author.person
        by: model
        answer: Atli, the troll, with horns and a shaggy mane.
      - gm: author.want
        by: model
        answer: Atli wants to fix the lighthouse's broken glass
      - gm: author.person
        by: model
        answer: Hedda, the woman, who wants to make Atli leave the lighthouse.
      - gm: author.want
        by: model
        answer: Hedda wants to make Atli sell the lighthouse.
      - gm: author.person
        by: model
        answer: Katla, the man, who wants to negotiate a middle ground
      - gm: author.want
        by: model
        answer: Katla wants to find a way to make the lighthouse useful to everyone.
      - gm: author.person
        by: model
        answer: Thordis, the woman, who is the lighthouse keeper's daughter
      - gm: author.want
        by: model
        answer: Thordis wants to sell the lighthouse to prevent it from being destroyed.
      - gm: author.peoples
        by: model
        answer:
          trolls: [Atli]
          others: []
      - gm: author.side
        by: model
        answer: Atli
      - gm: author.stakes
        by: model
        answer: >-
          Today, Atli is accused of keeping the lighthouse against villagers' wishes. If no resolution,
          tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or a mob.
      - gm: author.goal
        by: model
        answer: You must show the villagers the troll's horned disguise and secret nature.
      - gm: author.ending
        by: model
        answer: >-
          The villagers accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis'
          father is ashamed, and the village must rebuild trust.
      - gm: author.step
        by: model
        answer: You must make Hedda believe Atli is not a threat.
      - gm: author.goal
        by: model
        answer: You must make Hedda believe Atli's horned disguise is a curse.
      - gm: author.ending
        by: model
        answer: >-
          The villagers accept Hedda's claim, Atli sells the lighthouse. Hedda pays a fine, Thordis'
          father is pleased, and the village must rebuild trust.
      - gm: author.step
        by: model
        answer: You must make Atli reveal how he hides his horns.
      - gm: author.goal
        by: model
        answer: You must find a use for the lighthouse that pleases both sides.
      - gm: author.ending
        by: model
        answer: >-
          The villagers agree to let Atli keep the lighthouse. Hedda is grateful, but Thordis'
          father is annoyed. The village must rebuild trust, and Katla earns a reward.
      - gm: author.thing
        by: model
        answer: A horn
      - gm: author.place
        by: model
        answer: the light
      - gm: author.place
        by: model
        answer: the boat
      - gm: author.place
        by: model
        answer: the forge
      - gm: author.place
        by: model
        answer: the cottage
      - gm: author.sight
        by: model
        answer: The lighthouse shines bright, its glass glinting as the sea winds howl.
      - gm: author.detail
        by: model
        answer: A broken lantern lies on the lighthouse's steps.
      - gm: author.opening
        by: model
        answer: >-
          Hedda tries to push Atli's horned head into the lighthouse, while villagers push Atli
          out.
      - gm: author.voice
        by: model
        answer: Atli sounds like a wild animal, his voice deep and harsh.
      - gm: author.plea
        by: model
        answer: >-
          Atli says, "If you see my horns, you see my secret. But I am not a threat. I am your
          friend."
      - gm: author.voice
        by: model
        answer: Hedda sounds like a woman, her voice soft and determined.
      - gm: author.plea
        by: model
        answer: >-
          If you think I'm bluffing, I'll prove it by letting you see my horns. Trust me, I mean
          no harm.
      - gm: author.pitch
        by: model
        answer: >-
          The villagers say Atli is a troll in disguise, using the light to spy. They're furious
          he won't leave. The lighthouse is a point of contention, with Atli and Hedda in a battle
          to prove their claim.
      - gm: author.title
        by: model
        answer: The Horned Lighthouse
      - gm: scene.choose
        by: model
        answer: the light, with Atli and Hedda
      - gm: scene.frame
        by: model
        answer: >-
          Hedda tries to push Atli’s horned head into the lighthouse, while villagers push Atli
          out, shouting "Troll out, troll out, the light belongs to us!" Atli, gritting his teeth,
          growls, "Not without fixing the glass, I won't budge."
  - after: /social get them to take me to the lighthouse
    came:
      - gm: conflict.terms
        by: model
        answer:
          opponent: Hedda
          same_as: none
          effect: Atli gives the horn
          helps: nobody
          settles: 'no'
          undoes: none
          sure: 'true'
      - player: conflict.fair
        answer: roll
  - after:
      roll: success
    came:
      - gm: conflict.success
        by: model
        answer: >-
          Hedda sighs, "Fine, you can come. But you'll be in my way. Follow me." She grabs the
          horn from Jarna and leads her to the lighthouse, her massive hand wrapped tightly around
          the horn. Jarna follows, her eyes fixed on the glass, her mind racing with the task
          ahead.
prepared:
  game: trollbabe
  title: The Horned Lighthouse
  pitch: >-
    The villagers say Atli is a troll in disguise, using the light to spy. They're furious he
    won't leave. The lighthouse is a point of contention, with Atli and Hedda in a battle to prove
    their claim.
  setting: Fjordholm
  stakes: >-
    Today, Atli is accused of keeping the lighthouse against villagers' wishes. If no resolution,
    tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or a mob. Atli wants
    to fix the lighthouse's broken glass. Hedda wants to make Atli sell the lighthouse. Katla
    wants to find a way to make the lighthouse useful to everyone.
  people:
    - name: Atli
      pronoun: he
      about: the troll, with horns and a shaggy mane
      wants: fix the lighthouse's broken glass
      voice: like a wild animal, his voice deep and harsh
      says:
        - If you see my horns, you see my secret. But I am not a threat. I am your friend.
      at: the light
      people: troll
      takes_her_for: foe
    - name: Hedda
      pronoun: she
      about: the woman, who wants to make Atli leave the lighthouse
      wants: make Atli sell the lighthouse
      voice: like a woman, her voice soft and determined
      says:
        - >-
          If you think I'm bluffing, I'll prove it by letting you see my horns. Trust me, I mean
          no harm.
      at: the boat
      people: human
      takes_her_for: friend
    - name: Katla
      pronoun: she
      about: the man, who wants to negotiate a middle ground
      wants: find a way to make the lighthouse useful to everyone
      at: the forge
      people: human
      takes_her_for: friend
    - name: Thordis
      pronoun: she
      about: the woman, who is the lighthouse keeper's daughter
      wants: sell the lighthouse to prevent it from being destroyed
      at: the cottage
      people: human
      takes_her_for: friend
  places:
    - name: the light
      about: The lighthouse shines bright, its glass glinting as the sea winds howl.
      details: [A broken lantern lies on the lighthouse's steps.]
    - name: the boat
    - name: the forge
    - name: the cottage
  things:
    - name: the horn
      held_by: Atli
  openings:
    - place: the light
      people: [Atli, Hedda]
      happening: >-
        Hedda tries to push Atli's horned head into the lighthouse, while villagers push Atli
        out.
  consequences:
    - text: >-
        The villagers accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis'
        father is ashamed, and the village must rebuild trust.
      wanted_by: [Atli, Thordis]
      goal: show the villagers the troll's horned disguise and secret nature
      steps:
        - goal: make Hedda believe Atli is not a threat
          against: Hedda
          way: social
    - text: >-
        The villagers accept Hedda's claim, Atli sells the lighthouse. Hedda pays a fine, Thordis'
        father is pleased, and the village must rebuild trust.
      wanted_by: [Hedda]
      goal: make Hedda believe Atli's horned disguise is a curse
      steps:
        - goal: make Atli reveal how he hides his horns
          against: Atli
          way: social
    - text: >-
        The villagers agree to let Atli keep the lighthouse. Hedda is grateful, but Thordis' father
        is annoyed. The village must rebuild trust, and Katla earns a reward.
      wanted_by: [Katla]
      goal: find a use for the lighthouse that pleases both sides
      steps:
        - goal: get the horn away from Atli
          against: Atli
          way: fighting
          effects: [Atli gives the horn]
  spare_names: [Liv, Orm, Brukka, Vorrum, Dova, Skadi]
  premise: a whaling village where a troll secretly keeps the lighthouse
  unwritten:
    Atli: ''
    Hedda: ''
    Katla: ''
    Thordis: ''
    the light: ''
    the boat: ''
    the forge: ''
    the cottage: ''
