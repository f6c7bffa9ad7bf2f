summary: A made-up position on the 1889 map. Only the laid tiles and the tokens are listed.
title: "1889"
phase: "5"
company: IR
trains: ["3", "4"]
hexes:
  E2: {tile: 15, rotation: 4, tokens: [IR, UR]}
  F3: {tile: 611, rotation: 5, tokens: [IR]}
  G4: {tile: 6, rotation: 2}
  H3: {tile: 9, rotation: 1}
  I2: {tile: 15, rotation: 4, tokens: [SR]}
  D3: {tile: 9, rotation: 1}
  C4: {tile: 14, rotation: 1}
  B5: {tile: 8, rotation: 4}
  B7: {tokens: [UR]}
claimed:
  - {train: "3", stops: [F1, E2, C4]}
  - {train: "4", stops: [E2, F3, G4, I2]}
