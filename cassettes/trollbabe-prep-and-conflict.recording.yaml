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
          The lighthouse is a troll's secret. Some villagers fear it is cursed, others say it's
          an old human structure repurposed.
      - gm: author.roles
        by: model
        answer: Whaling village, troll, lighthouse.
      - gm: author.setting
        by: model
        answer: Fjordview
      - gm: author.named
        by: model
        answer: a place
      - gm: author.named
        by: model
        answer: a person or creature
      - gm: author.named
        by: model
        answer: a lifeless object
      - gm: author.named
        by: model
        answer: she
      - gm: author.person
        by: model
        answer: Idunn, the troll, secretly keeps the lighthouse.
      - gm: author.want
        by: model
        answer: Idunn wants to fix the lighthouse's light
      - gm: author.person
        by: model
        answer: Kelda, the priestess, who claims the light is cursed.
      - gm: author.want
        by: model
        answer: Kelda wants to destroy the lighthouse
      - gm: author.person
        by: model
        answer: Halldis, the fisherman, who sees both sides and tries to mediate
      - gm: author.want
        by: model
        answer: Halldis wants to buy Idunn's secret from her.
      - gm: author.person
        by: model
        answer: Finnbogi, the shipbuilder, who risks losing his reputation
      - gm: author.want
        by: model
        answer: >-
          Finnbogi wants to warn the villagers about the lighthouse, but not reveal Idunn's secret.
      - gm: author.named
        by: model
        answer: a troll
      - gm: author.named
        by: model
        answer: a human
      - gm: author.named
        by: model
        answer: a human
      - gm: author.named
        by: model
        answer: a human
      - gm: author.side
        by: model
        answer: Idunn
      - gm: author.retell
        by: model
        answer: The whaling village struggles as a troll secretly keeps the lighthouse.
      - gm: author.stakes
        by: model
        answer: If nobody acts, Idunn's secret could be discovered tomorrow.
      - gm: author.goal
        by: model
        answer: You must convince Kelda that the light is not cursed.
      - gm: author.ending
        by: model
        answer: >-
          Now the lighthouse's light is fixed, and the villagers trust Idunn again. Kelda has
          withdrawn her curse claim, and the village is at peace.
      - gm: author.step
        by: model
        answer: You must convince Kelda that Idunn is not a troll.
      - gm: author.goal
        by: model
        answer: You must convince Halldis to help Kelda destroy the lighthouse.
      - gm: author.ending
        by: model
        answer: >-
          Now the lighthouse is destroyed, and the villagers are angry. Kelda has withdrawn her
          curse claim, and the village is in fear.
      - gm: author.step
        by: model
        answer: You must convince Idunn to confess her secret.
      - gm: author.goal
        by: model
        answer: You must convince Halldis that buying the secret is not the right thing to do.
      - gm: author.ending
        by: model
        answer: >-
          Now Halldis has stopped the deal to buy the secret, and the villagers are happy. Idunn
          has kept her secret safe, and the village is at peace.
      - gm: author.thing
        by: model
        answer: A lantern
      - gm: author.place
        by: model
        answer: the fog
      - gm: author.place
        by: model
        answer: the stone
      - gm: author.place
        by: model
        answer: the dock
      - gm: author.place
        by: model
        answer: the workshop
      - gm: author.opening
        by: model
        answer: >-
          Idunn works in the fog, fixing the lighthouse light. Kelda watches from the stone, waiting
          to curse it.
      - gm: author.sight
        by: model
        answer: The fog swirls like a living thing, with a damp, heavy smell.
      - gm: author.detail
        by: model
        answer: A torn fishing net hangs in the fog, half-eaten.
      - gm: author.voice
        by: model
        answer: Idunn sounds like a gentle breeze.
      - gm: author.plea
        by: model
        answer: Idunn says, "The lighthouse is not cursed. It guides us. Come closer."
      - gm: author.voice
        by: model
        answer: Kelda sounds like a storm, full of anger.
      - gm: author.plea
        by: model
        answer: The light is a curse. You must destroy it. Come closer.
      - gm: author.pitch
        by: model
        answer: >-
          The lighthouse is said to be cursed. Idunn guards it, but Kelda's claims are spreading.
          The fog is said to be filled with secrets. The villagers are divided, and tensions are
          high.
      - gm: author.title
        by: model
        answer: Lighthouse's Secret
      - gm: scene.choose
        by: model
        answer: the fog, with Idunn and Kelda
      - gm: scene.frame
        by: model
        answer: >-
          Idunn works in the fog, her hands moving deftly as she adjusts the light mechanism,
          the damp air clinging to her skin. She pauses, looking up at the lighthouse, its beam
          slicing through the veil of fog like a cold knife. "This is the last thing I need,"
          she mutters, her voice low and urgent.
  - after: /social get them to take me to the lighthouse
    came:
      - gm: conflict.terms
        by: model
        answer:
          opponent: Kelda
          same_as: none
          effect: nothing more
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
          Kelda, her expression a mix of curiosity and wariness, nods and gestures for you to
          follow. She leads you through the fog, her steps firm and deliberate, the weight of
          her spear at her side. You follow, the fog pressing in on all sides, the only sound
          the creak of the lighthouse's hinges and the whisper of the fog.
prepared:
  game: trollbabe
  title: Lighthouse's Secret
  pitch: >-
    The lighthouse is said to be cursed. Idunn guards it, but Kelda's claims are spreading. The
    fog is said to be filled with secrets. The villagers are divided, and tensions are high.
  setting: Fjordview
  stakes: >-
    The whaling village struggles as a troll secretly keeps the lighthouse. If nobody acts, Idunn's
    secret could be discovered tomorrow. Idunn wants to fix the lighthouse's light. Kelda wants
    to destroy the lighthouse. Halldis wants to buy Idunn's secret from her.
  people:
    - name: Idunn
      pronoun: she
      about: the troll, secretly keeps the lighthouse
      wants: fix the lighthouse's light
      voice: like a gentle breeze
      says: [The lighthouse is not cursed. It guides us. Come closer.]
      at: the fog
      people: troll
      takes_her_for: foe
    - name: Kelda
      pronoun: she
      about: the priestess, who claims the light is cursed
      wants: destroy the lighthouse
      voice: like a storm, full of anger
      says: [The light is a curse. You must destroy it. Come closer.]
      at: the stone
      people: human
      takes_her_for: friend
    - name: Halldis
      pronoun: she
      about: the fisherman, who sees both sides and tries to mediate
      wants: buy Idunn's secret from her
      at: the dock
      people: human
      takes_her_for: friend
    - name: Finnbogi
      pronoun: he
      about: the shipbuilder, who risks losing his reputation
      wants: warn the villagers about the lighthouse
      at: the workshop
      people: human
      takes_her_for: friend
  places:
    - name: the fog
      about: The fog swirls like a living thing, with a damp, heavy smell.
      details: ['A torn fishing net hangs in the fog, half-eaten.']
    - name: the stone
    - name: the dock
    - name: the workshop
  things:
    - name: the lantern
      held_by: Idunn
  openings:
    - place: the fog
      people: [Idunn, Kelda]
      happening: >-
        Idunn works in the fog, fixing the lighthouse light. Kelda watches from the stone, waiting
        to curse it.
  consequences:
    - text: >-
        Now the lighthouse's light is fixed, and the villagers trust Idunn again. Kelda has withdrawn
        her curse claim, and the village is at peace.
      wanted_by: [Idunn, Finnbogi]
      goal: convince Kelda that the light is not cursed
      steps:
        - goal: convince Kelda that Idunn is not a troll
          against: Kelda
          way: social
    - text: >-
        Now the lighthouse is destroyed, and the villagers are angry. Kelda has withdrawn her
        curse claim, and the village is in fear.
      wanted_by: [Kelda]
      goal: convince Halldis to help Kelda destroy the lighthouse
      steps:
        - goal: convince Idunn to confess her secret
          against: Idunn
          way: social
    - text: >-
        Now Halldis has stopped the deal to buy the secret, and the villagers are happy. Idunn
        has kept her secret safe, and the village is at peace.
      wanted_by: [Halldis]
      goal: convince Halldis that buying the secret is not the right thing to do
      steps:
        - goal: get the lantern away from Idunn
          against: Idunn
          way: fighting
          effects: [Idunn gives the lantern]
  spare_names: [Orla, Aslak, Sloom, Brumm, Ulla, Menja]
  premise: a whaling village where a troll secretly keeps the lighthouse
  unwritten:
    Idunn: ''
    Kelda: ''
    Halldis: ''
    Finnbogi: ''
    the fog: ''
    the stone: ''
    the dock: ''
    the workshop: ''
