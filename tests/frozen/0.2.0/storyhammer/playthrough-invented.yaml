game: storyhammer
seed: 4
until: ending
expect: {ended: yes}
