# For a Narrator that invents an adventure: the abilities for a Goal won by talk and by force,
# and the plain words by which it is offered each of them.
talk: communicate
force: labor
ways: {talk: communicate, force: labor, speed or stealth: move, tools or weapons: operate,
  thought: think, sharp eyes: sense, nerve: will}
# What an ending may do to someone.
fates: [dies, leaves]
