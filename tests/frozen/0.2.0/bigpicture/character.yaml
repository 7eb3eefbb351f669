format: 1
game: bigpicture
name: Cinnamon
traits: [musician]
skills: [gather, sing, commune]
heartened: a song
