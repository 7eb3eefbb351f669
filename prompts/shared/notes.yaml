# In a GM's notes, the words of a heading over a list of people, and over a list of places.
people: [people, persons, characters, cast, NPC, NPCs, personae, folk, villains, allies, enemies,
  suspects, residents, crew]
places: [places, locations, locales, sites, rooms, areas, landmarks, map, gazetteer]
