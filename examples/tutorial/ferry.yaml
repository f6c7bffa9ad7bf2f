title: isle.yaml
phase: 2
company: NR
trains: [2]
hexes:
  B2: {tile: 57, rotation: 1, tokens: [NR]}
