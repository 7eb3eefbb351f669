scenario: scenario-written.yaml
characters: [character.yaml]
seed: 4
until: ending
expect: {ended: yes}
