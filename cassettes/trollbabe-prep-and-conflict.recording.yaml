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
          A 90-year-old lighthouse, a symbol of community, its light failing, and tension rising
          as neighbors argue over who'll fix it.
      - gm: author.keep
        by: model
        answer: >-
          The whaling village knows of the lighthouse, but not its keeper. The troll remains hidden.
      - gm: author.setting
        by: model
        answer: Fjordview
      - gm: author.person
        by: model
        answer: Atli, the village elder, who holds sway over decisions.
      - gm: author.want
        by: model
        answer: Atli wants the lighthouse rebuilt to show strength and unity
      - gm: author.person
        by: model
        answer: Leif, the whaling captain, who believes the lighthouse is a waste of resources.
      - gm: author.want
        by: model
        answer: Leif wants to focus on expanding the whaling fleet.
      - gm: author.person
        by: model
        answer: >-
          Idunn, the young daughter of the village elder, who seeks to maintain the balance
      - gm: author.want
        by: model
        answer: Idunn wants to host a feast to unite the village
      - gm: author.person
        by: model
        answer: Saldis, the fisherman, who relies on the lighthouse for his safety
      - gm: author.want
        by: model
        answer: Saldis wants to keep the lighthouse running, hoping to keep his way of life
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
          The lighthouse will fail tomorrow, cutting off the village from the sea, putting everyone
          at risk.
      - gm: author.goal
        by: model
        answer: You must host a feast to unite the villagers and show solidarity.
      - gm: author.ending
        by: model
        answer: >-
          The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.
      - gm: author.step
        by: model
        answer: You must convince Leif to lend a boat to transport the feast supplies.
      - gm: author.goal
        by: model
        answer: You must let Leif sell some of his valuable whalebone to fund the expansion.
      - gm: author.ending
        by: model
        answer: >-
          Leif now leads the whaling fleet expansion, but the cost of the lighthouse rebuilding
          remains a burden on the village.
      - gm: author.step
        by: model
        answer: You must ask Atli to accept a loan from Leif for the lighthouse repairs.
      - gm: author.goal
        by: model
        answer: >-
          You must arrange for the village's finest craftspeople to create a new lighthouse symbol.
      - gm: author.ending
        by: model
        answer: >-
          The new lighthouse symbol shows the village's unity, but the cost is shared, easing
          the burden on the community.
      - gm: author.thing
        by: model
        answer: A silver key
      - gm: author.place
        by: model
        answer: the village's oldest storeroom
      - gm: author.place
        by: model
        answer: the ship's main cabin
      - gm: author.place
        by: model
        answer: the village's central hearth
      - gm: author.place
        by: model
        answer: the fisherman's lookout
      - gm: author.sight
        by: model
        answer: >-
          The room's wooden shelves, stacked with old gear, echo with the scent of pine and salt.
      - gm: author.detail
        by: model
        answer: A half-opened map of the fjords lies on a shelf, untouched for years.
      - gm: author.opening
        by: model
        answer: >-
          Atli and Leif argue over the map, Atli insisting it's useless, Leif claiming it's a
          treasure map.
      - gm: author.voice
        by: model
        answer: Atli sounds commanding and sure, with a voice that commands respect.
      - gm: author.plea
        by: model
        answer: Atli says, "Listen, friend, this map holds a secret that can help all of us."
      - gm: author.voice
        by: model
        answer: Leif sounds stubborn, with a voice that carries doubt and hesitation.
      - gm: author.plea
        by: model
        answer: Come, stranger, lend a hand, and together we'll see the map's true worth.
      - gm: author.pitch
        by: model
        answer: >-
          The village is torn by the lighthouse debate, with Atli and Leif clashing over the map,
          while Idunn and Saldis try to mediate, and everyone waits to see which side prevails.
      - gm: author.title
        by: model
        answer: The Lighthouse Map
      - gm: scene.choose
        by: model
        answer: the village's oldest storeroom, with Atli and Leif
      - gm: scene.frame
        by: model
        answer: |-
          Atli and Leif argue over the map, Atli insisting it's useless, while Leif claims it's a treasure map, pointing to a cryptic symbol near the edge.

          "You're wasting our time, Leif," Atli says, his voice firm and steady, as he gestures to the shelves.
  - after: /social get them to take me to the lighthouse
    came:
      - gm: conflict.terms
        by: model
        answer:
          opponent: Atli
          same_as: none
          effect: Atli gives the silver key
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
        answer: |-
          Atli nods and hands the silver key to Jarna. "Lead the way," he says, his voice calm and even, as he turns away from the shelves and heads towards the door.

          Jarna takes the key, fingers brushing against it in a moment of habit, and follows Atli. The door creaks as they pass through, and Jarna pauses to check the surroundings, feeling the weight of the key in her hand.
prepared:
  game: trollbabe
  title: The Lighthouse Map
  pitch: >-
    The village is torn by the lighthouse debate, with Atli and Leif clashing over the map, while
    Idunn and Saldis try to mediate, and everyone waits to see which side prevails.
  setting: Fjordview
  stakes: >-
    The lighthouse will fail tomorrow, cutting off the village from the sea, putting everyone
    at risk. Atli wants to get the lighthouse rebuilt to show strength and unity. Leif wants to
    focus on expanding the whaling fleet. Idunn wants to host a feast to unite the village.
  people:
    - name: Atli
      pronoun: he
      about: the village elder, who holds sway over decisions
      wants: get the lighthouse rebuilt to show strength and unity
      voice: commanding and sure, with a voice that commands respect
      says: ['Listen, friend, this map holds a secret that can help all of us.']
      at: the village's oldest storeroom
      people: troll
      takes_her_for: foe
    - name: Leif
      pronoun: he
      about: the whaling captain, who believes the lighthouse is a waste of resources
      wants: focus on expanding the whaling fleet
      voice: stubborn, with a voice that carries doubt and hesitation
      says:
        - Come, stranger, lend a hand, and together we'll see the map's true worth.
      at: the ship's main cabin
      people: human
      takes_her_for: friend
    - name: Idunn
      pronoun: she
      about: the young daughter of the village elder, who seeks to maintain the balance
      wants: host a feast to unite the village
      at: the village's central hearth
      people: human
      takes_her_for: friend
    - name: Saldis
      pronoun: he
      about: the fisherman, who relies on the lighthouse for his safety
      wants: keep the lighthouse running
      at: the fisherman's lookout
      people: human
      takes_her_for: friend
  places:
    - name: the village's oldest storeroom
      about: >-
        The room's wooden shelves, stacked with old gear, echo with the scent of pine and salt.
      details:
        - A half-opened map of the fjords lies on a shelf, untouched for years.
    - name: the ship's main cabin
    - name: the village's central hearth
    - name: the fisherman's lookout
  things:
    - name: the silver key
      held_by: Atli
  openings:
    - place: the village's oldest storeroom
      people: [Atli, Leif]
      happening: >-
        Atli and Leif argue over the map, Atli insisting it's useless, Leif claiming it's a treasure
        map.
  consequences:
    - text: >-
        The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.
      wanted_by: [Atli, Saldis]
      goal: host a feast to unite the villagers and show solidarity
      steps:
        - goal: convince Leif to lend a boat to transport the feast supplies
          against: Leif
          way: social
    - text: >-
        Leif now leads the whaling fleet expansion, but the cost of the lighthouse rebuilding
        remains a burden on the village.
      wanted_by: [Leif]
      goal: let Leif sell some of his valuable whalebone to fund the expansion
      steps:
        - goal: ask Atli to accept a loan from Leif for the lighthouse repairs
          against: Atli
          way: social
    - text: >-
        The new lighthouse symbol shows the village's unity, but the cost is shared, easing the
        burden on the community.
      wanted_by: [Idunn]
      goal: arrange for the village's finest craftspeople to create a new lighthouse symbol
      steps:
        - goal: get the silver key away from Atli
          against: Atli
          way: fighting
          effects: [Atli gives the silver key]
  spare_names: [Katla, Orm, Brukka, Wurzel, Dova, Ulla]
  premise: a whaling village where a troll secretly keeps the lighthouse
  unwritten:
    Atli: ''
    Leif: ''
    Idunn: ''
    Saldis: ''
    the village's oldest storeroom: ''
    the ship's main cabin: ''
    the village's central hearth: ''
    the fisherman's lookout: ''
