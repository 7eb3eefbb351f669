# For a Referee that invents an adventure: the skills for a Goal won by talk and by force,
# and the plain words by which it is offered each of them.
talk: talk
force: feat
ways: {talk: talk, strength or speed: feat, making something: craft}

# What an ending may do to someone. In most worlds nobody dies.
fates: [leaves]
# What is said of an invented world wherever the Referee has not been asked, or has not answered.
world:
  reproduction: New {folk} turn up at {home} now and then, and nobody has seen how.
  morality: A good {one} does a fair share, and does not go on about it.
  movement: By walking, after a fashion.
  dimensions: The usual three.
  physics: Things fall down, mostly.
  resources: "{Material}, and whatever can be made from it."
  gift: "{Leader} gives the hunters {gift} to carry."
  trek: The hunters set out from {home} for {site}.
  encounter: "{Foes} are waiting at {site}, between the hunters and the {food}."
  harvest: The {food} are gathered up and carried home.
  passing: "The hunters leave {gift} behind at {site}, in fair exchange."
