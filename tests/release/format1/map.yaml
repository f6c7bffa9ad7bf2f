# A map tile is given by the place of its first hex, and turned clockwise about that hex.
titles: ["lost-atlas"]
requires: {mode: ["micro"], players: [2]}
includes: [custom-map]

map_layout:
  tiles:
    D8: {tile: "1", rotation: 1}  # Expansive, mountain, blank
    E13: {tile: "11", rotation: 3}  # water, blank, Spacious
    F4: {tile: "26", rotation: 1}  # border, blank, destination-26
    F8: {tile: "20", rotation: 2}  # city, mountain, city
    F10: {tile: "15", rotation: 0}  # city, blank, mountain
    G7: {tile: "13", rotation: 0}  # blank, water, water
    I9: {tile: "3", rotation: 1}  # city, Agricultural, blank
    I13: {tile: "19", rotation: 2}  # city, city, blank
    J6: {tile: "24", rotation: 1}  # border, water, blank
    J16: {tile: "9", rotation: 3}  # water, blank, Bridging
    K11: {tile: "18", rotation: 2}  # blank, city, water
  hexes: {}
  capitals: [F10]
