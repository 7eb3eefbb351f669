format: 1
game: trollbabe
name: Ilka
number: 5
fighting: missile weapons
magic: human
social: perky
hair: white hair cropped with a knife
horns: heavy ram's horns
clothes: a sealskin coat cut for two men and let out
gear: three harpoons
human_keepsake: a cracked drinking horn won in a bet
troll_keepsake: a raven's skull on a sinew
relationships:
  - name: Ragna
    about: the toll-keeper's daughter, fifty years old and dressed for a funeral already
    pronoun: she
    kind: comrade
