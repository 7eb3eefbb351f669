format: 1
game: storyhammer
name: Brannoch
about: a ferryman who used to be a soldier
will: 3
labor: 4
move: 3
correl: 2
focal: 1
marvel: 1
natural: 1
