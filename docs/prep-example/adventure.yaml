format: 1
game: trollbabe
title: The Drowned Ferry
pitch: >-
  Una wants the ferry to run, but Hedda wants to ruin it. Donal casts a spell to confuse the ferry.
  The town's baker worries. The drowned wait for their chance.
setting: Fjordhaven
stakes: >-
  The ferry town is quiet today. The ferry stands unused. The drowned are absent. Una fears the
  ferry will fail. The town's baker worries. The witch's influence is questioned. If nobody acts,
  the ferry will fail. The town will lose bread. The witch will gain power. The drowned will vote.
  Una wants to keep the ferry running. Hedda wants to cast a spell to silence the drowned's vote.
  Donal wants to cast a spell to confuse the ferry's navigation.
people:
  - name: Una
    pronoun: she
    about: the leader of the town who fears the drowned's vote
    wants: keep the ferry running
    voice: angry and dismissive
    says:
      - >-
        Look, stranger, the ferry's engine needs a fresh coat of oil. You can help me find it.
      - Hedda's power is a shadow over us all. Her spellbinding is real.
      - We were once lovers, but our paths diverged.
    at: the town square
    ties:
      - to: Hedda
        how: and Hedda were once lovers
      - to: Saldis
        how: and Saldis were neighbors
    secret:
      truth: Una once helped a drowned to escape.
      cover: It's a charm to ward off the sea's fury.
      tell: Una always carries an old locket.
    deeds:
      - does: starts chanting an old ritual to calm the waters
        stop: explain the danger of the ritual
        way: social
      - does: raises her hands to call upon the drowned
        stop: block her path to the waters
        way: fighting
    people: human
    takes_her_for: foe
  - name: Hedda
    pronoun: she
    about: the witch who claims the drowned vote on her life and her power over the town
    wants: cast a spell to silence the drowned's vote
    voice: mysterious and cold, her voice dripping with power
    says:
      - >-
        Come closer, stranger, to the forest glade. I have a spell that could help you, but it's
        not for the faint of heart.
      - I see through her lies, as I see through the sea.
      - We were once lovers, like the sea and sky.
    at: the forest glade
    ties:
      - to: Una
        how: claims that Una is the reason for her power
      - to: Saldis
        how: claims that Saldis is a source of her magic
    secret:
      truth: Hedda once pretended to drown, to get a kiss.
      cover: It's a talisman to show the drowned's reflection.
      tell: Hedda always carries a small, ornate mirror.
    deeds:
      - does: begins to chant a spell to bind the ferry's helm
        stop: explain the danger of the chant
        way: social
      - does: summons the drowned to bind the ferry's course
        stop: block her path to the waters
        way: fighting
    people: human
    takes_her_for: friend
  - name: Donal
    pronoun: he
    about: the fisherman who has a secret with both Una and Hedda
    wants: cast a spell to confuse the ferry's navigation
    voice: confident and calm
    says:
      - Trust me, I'm the only one who can stop the ritual.
      - I know all her secrets, better than she does.
      - We once shared a secret that cost me dearly.
    at: the old mill
    ties:
      - to: Una
        how: and Una were once friends
      - to: Saldis
        how: and Saldis were once business partners
    deeds:
      - does: begins to chant a spell to disrupt the ritual
        stop: explain the danger of the chant
        way: social
      - does: summons the drowned to bind the ritual's force
        stop: block his path to the ritual's heart
        way: fighting
    people: human
    takes_her_for: friend
  - name: Saldis
    pronoun: she
    about: the town baker who fears losing her bread business if the ferry fails
    wants: bake a special bread that might attract the drowned's attention
    voice: confident and stubborn
    says:
      - Trust me, I have the town's future in my hands.
      - Hedda's magic is a curse, not a gift.
      - Hedda's magic is a shadow that haunts me still.
    at: the abandoned bakery
    ties:
      - to: Hedda
        how: claims that Hedda is a rival in magic
      - to: Donal
        how: claims that Donal is a secret enemy of the town
    secret:
      truth: >-
        Saldis once secretly sold her bread recipes to the ferry's crew, so they would support
        her bakery.
      cover: It's a talisman to protect my bakery from the sea's wrath.
      tell: Saldis often wears a silver pendant in the shape of a ship.
    deeds:
      - does: begins to chant a spell to bind the mill's secrets
        stop: explain the danger of the chant
        way: social
    people: human
    takes_her_for: friend
places:
  - name: the town square
    about: >-
      The town square smells of salt and pine, with the sound of ferry's creaking wood.
    details:
      - A faded lantern lies on the cobblestones.
      - A broken lantern lies at the edge of the town square.
  - name: the forest glade
    about: The forest glade is damp with mist, and the scent of pine hangs heavy.
    details:
      - The ancient tree in the glade has a hollow where a candle can be placed.
      - A small stone with runes etched into it lies on the forest floor.
  - name: the old mill
    about: >-
      The old mill hums with the sound of its creaky gears, and the smell of damp wood fills the
      air.
    details:
      - A rusty lever is bent at the base of the old mill.
      - >-
        The old mill's windmill blades, still turning slowly, could be used to generate wind power.
  - name: the abandoned bakery
    about: >-
      The abandoned bakery smells of decay, and its creaky door groans in the wind, threatening
      to fall at any moment.
    details:
      - A key is hidden beneath the floorboards of the abandoned bakery.
      - A deep dent is in the door frame of the abandoned bakery.
things:
  - name: the ferry's map
    held_by: Una
openings:
  - place: the town square
    people: [Una, Hedda]
    happening: >-
      Una is arguing with Hedda. The stranger watches from the town square. Una tries to make
      the ferry run. Hedda plots to ruin it. The town's baker watches. The forest glade is silent.
  - place: the forest glade
    people: [Hedda, Saldis]
    happening: >-
      Hedda and Saldis are arguing over the mirror's significance in the ritual to bind the drowned's
      vote.
  - place: the old mill
    people: [Donal, Saldis]
    happening: >-
      Donal and Saldis are arguing over the old mill's history to find a hidden passage to the
      drowned's realm.
  - place: the abandoned bakery
    people: [Saldis]
    happening: >-
      Saldis is mixing ingredients for a special bread, adding a secret ingredient to attract
      the drowned.
consequences:
  - text: >-
      The ferry works again. The town's bread is safe. The witch's power wanes. The drowned wait.
      Donal hides his spell. Saldis thanks Una.
    wanted_by: [Una, Saldis]
    goal: cast a spell to make the ferry's engine work
    way: magic
    steps:
      - goal: >-
          make Hedda think the spell you cast for Una won't affect her control over the town
        against: Hedda
        way: social
        won: >-
          Hedda raises an eyebrow, then nods slowly, seeming to accept the spell's futility.
      - goal: explain the mirror's purpose
        against: Hedda
        way: social
        effects: [Hedda reveals a secret]
      - goal: reveal Una's secret to the town
        against: Donal
        way: magic
        won: >-
          Donal steps back, eyes widening in surprise, then quickly hides his spell in his pocket.
  - text: >-
      The spell works. The drowned's vote is silenced. Hedda's control grows. The town's baker
      is uneasy. Donal hides his spell. The ferry runs safe. The town remains divided.
    wanted_by: [Hedda]
    goal: promise to destroy any evidence of the spell if it fails
    way: magic
    steps:
      - goal: pretend to fear the drowned's vote
        against: Una
        way: social
        won: Una clenches her fists, then checks the ferry's map with a worried expression.
      - goal: explain the locket's purpose
        against: Una
        way: social
        effects: [Una reveals a secret]
      - goal: create a decoy spell to lure the drowned away from the ferry
        against: Saldis
        way: magic
        won: >-
          Saldis stares at the mill's secrets, then grabs the spellbook and hides it in the mill's
          hollow.
  - text: >-
      The spell works. The ferry's course is unclear. The town's baker is uneasy. The witch's
      power wanes. The leader worries. The ferry is unsteady. The town remains divided.
    wanted_by: [Donal]
    goal: cast a spell to confuse the ferry's navigation
    way: magic
    steps:
      - goal: get the ferry's map away from Una
        against: Una
        way: fighting
        effects: [Una gives the ferry's map]
        won: >-
          Una freezes, eyes widening in shock, then drops the map to the ground, spilling papers
          everywhere.
      - goal: reveal Donal's secret to the town
        against: Hedda
        way: magic
        won: >-
          Hedda's expression darkens, and she leans in, her voice taking on a threatening tone.
      - goal: explain how my bakery's secrets are tied to the ferry's fate
        against: Saldis
        way: social
        effects: [Saldis reveals a secret]
spare_names: [Kolfinna, Ingjald, Rukka, Argle, Varga, Jarna]
premise: a ferry town where the drowned come back once a year to vote
