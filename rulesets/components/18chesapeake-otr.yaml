# The market and trains of 18Chesapeake: Off the Rails, designed by Scott Petersen.
market:
  source: site
  replace: true
  rows:
    - [76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 225, 250, 275, 300]
    - [70, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 220, 240, 260]
    - [65, 70, 76, 82, 90, 100, 111, 125, 140, 155, 170, 185]
    - [60, 66, 71, 76, 82, 90, 100, 110, 120, 130]
    - [55, 62, 67, 71, 76, 82, 90, 100]
    - [50, 58, 65, 67, 71, 75, 80]
    - [45, 54, 63, 67, 69, 70]
    - [40, 50, 60, 67, 68]
    - [30, 40, 50, 60]
    - [20, 30, 40, 50]
    - [10, 20, 30, 40]
  zones:
    par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3]]
    ends_game: [[0, 13, 13]]
    yellow: [[3, 0, 0], [4, 0, 0], [5, 0, 1], [6, 1, 1], [7, 1, 2], [8, 2, 3], [9, 3, 3]]
    orange: [[6, 0, 0], [7, 0, 0], [8, 1, 1], [9, 2, 2], [10, 3, 3]]
    brown: [[8, 0, 0], [9, 0, 1], [10, 0, 2]]

trains:
  source: site
  replace: true
  "2": {price: 80, count: 5, rusts_on: "4", reach: 2}
  "3": {price: 180, count: 4, rusts_on: "6", reach: 3}
  "4": {price: 300, count: 3, rusts_on: D, reach: 4}
  "5": {price: 500, count: 2, reach: 5}
  "6": {price: 630, count: 2, reach: 6}
  D:
    price: 1100
    count: unlimited
    available_from_phase: "6"
    trade_in: {"4": 300, "5": 300, "6": 300}
    reach: unlimited
