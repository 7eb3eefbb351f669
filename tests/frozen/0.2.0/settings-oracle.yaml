format: 1
gm: oracle
