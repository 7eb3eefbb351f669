game: trollbabe
seed: 4
until: ending
expect: {ended: yes}
