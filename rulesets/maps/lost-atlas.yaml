# Ready-made maps for Railways of the Lost Atlas, one for each size of game.
premade_maps:
  source: Ready-made maps laid out for this project.
  basis: assumed
  note: These are our own layouts. Those on the publisher's sheet of introductory maps are unknown.
  long:
    tiles:
      C17: {tile: "7", rotation: 5}
      C21: {tile: "16", rotation: 5}
      E9: {tile: "28", rotation: 5}
      E13: {tile: "15", rotation: 1}
      E21: {tile: "2", rotation: 5}
      F12: {tile: "22", rotation: 0}
      F16: {tile: "10", rotation: 5}
      F18: {tile: "21", rotation: 2}
      G5: {tile: "23", rotation: 0}
      G11: {tile: "6", rotation: 4}
      G19: {tile: "12", rotation: 0}
      G25: {tile: "3", rotation: 4}
      H12: {tile: "14", rotation: 5}
      H14: {tile: "19", rotation: 0}
      H18: {tile: "16", rotation: 5}
      H26: {tile: "13", rotation: 5}
      I9: {tile: "18", rotation: 3}
      I21: {tile: "11", rotation: 1}
      J4: {tile: "27", rotation: 1}
      J18: {tile: "20", rotation: 0}
      K7: {tile: "12", rotation: 1}
      K11: {tile: "9", rotation: 2}
      K15: {tile: "15", rotation: 2}
      K17: {tile: "13", rotation: 5}
      K23: {tile: "17", rotation: 2}
      K27: {tile: "24", rotation: 3}
      L14: {tile: "8", rotation: 3}
      L22: {tile: "14", rotation: 3}
      M9: {tile: "25", rotation: 2}
      M15: {tile: "4", rotation: 4}
      M19: {tile: "5", rotation: 0}
      M25: {tile: "26", rotation: 3}
      N18: {tile: "1", rotation: 3}
    capitals: [K15, K23, L12]
  short:
    tiles:
      C21: {tile: "24", rotation: 4}
      D16: {tile: "4", rotation: 3}
      D18: {tile: "5", rotation: 5}
      E11: {tile: "23", rotation: 5}
      F6: {tile: "18", rotation: 0}
      F16: {tile: "16", rotation: 3}
      G11: {tile: "15", rotation: 4}
      G17: {tile: "16", rotation: 4}
      G19: {tile: "1", rotation: 2}
      H4: {tile: "7", rotation: 1}
      H14: {tile: "13", rotation: 3}
      H22: {tile: "27", rotation: 4}
      I9: {tile: "17", rotation: 3}
      I11: {tile: "2", rotation: 0}
      I17: {tile: "12", rotation: 1}
      J14: {tile: "6", rotation: 1}
      J22: {tile: "22", rotation: 4}
      K9: {tile: "19", rotation: 2}
      K19: {tile: "14", rotation: 3}
      L10: {tile: "20", rotation: 1}
      L14: {tile: "3", rotation: 2}
      L16: {tile: "15", rotation: 5}
      L18: {tile: "8", rotation: 0}
      M7: {tile: "25", rotation: 1}
      N12: {tile: "28", rotation: 2}
    capitals: [G17, L14]
  micro-3:
    tiles:
      C13: {tile: "28", rotation: 5}
      C17: {tile: "14", rotation: 5}
      D10: {tile: "21", rotation: 4}
      E5: {tile: "8", rotation: 1}
      E17: {tile: "4", rotation: 4}
      F8: {tile: "11", rotation: 4}
      F12: {tile: "2", rotation: 2}
      F14: {tile: "17", rotation: 5}
      G3: {tile: "22", rotation: 1}
      G11: {tile: "3", rotation: 3}
      H8: {tile: "16", rotation: 4}
      H12: {tile: "18", rotation: 4}
      I3: {tile: "23", rotation: 1}
      I13: {tile: "15", rotation: 1}
      J10: {tile: "14", rotation: 3}
      J14: {tile: "12", rotation: 4}
    capitals: [G11]
  micro-2:
    tiles:
      C7: {tile: "25", rotation: 5}
      C11: {tile: "28", rotation: 5}
      D14: {tile: "20", rotation: 1}
      E7: {tile: "3", rotation: 0}
      E13: {tile: "8", rotation: 4}
      E17: {tile: "17", rotation: 4}
      F4: {tile: "14", rotation: 1}
      F14: {tile: "22", rotation: 5}
      G5: {tile: "6", rotation: 4}
      G9: {tile: "15", rotation: 1}
      H8: {tile: "5", rotation: 3}
    capitals: [G9]
