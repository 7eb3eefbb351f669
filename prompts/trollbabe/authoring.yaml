# For a GM that invents an adventure: the Action Types for a Goal won by talk and by force,
# and the plain words by which it is offered each of them.
talk: social
force: fighting
ways: {talk: social, force: fighting, magic: magic}
# What an ending may do to someone.
fates: [dies, leaves]
# Nobody whom the GM makes up may be one, unless the premise asks for it.
only_the_player: trollbabe
