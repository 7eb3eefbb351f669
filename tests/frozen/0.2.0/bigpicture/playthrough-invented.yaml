game: bigpicture
seed: 4
until: ending
expect: {ended: yes}
