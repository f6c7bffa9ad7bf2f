# The trains and market of 1822's regional scenarios, designed by Simon Cutforth.
trains:
  source: site
  replace: true
  L:
    price: 50
    count: 14
    rusts_on: "3"
    reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
    local: true
    exclusive: [city]
    avoids: [P43]
    turns_into: {train: "2", price: 80, by_phase: {"2": 70}}
  "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
  "3": {price: 200, count: 7, rusts_on: "6", reach: 3}
  "4": {price: 300, count: 4, rusts_on: ["7", E], reach: 4}
  "5": {price: 500, count: 2, reach: 5}
  "6": {price: 600, count: 3, reach: 6}
  "7": {price: 750, count: unlimited, reach: 7}
  E:
    price: 1000
    same_card_as: "7"
    reach: unlimited
    multiplier: 2
    paid_at: [station]
    ends: [[station], [station]]
    track_class: express
    most_owned: 1
  2P: {price: 0, count: 2, reserve: 2, reach: 2, outside_limit: permanent, own_dividend: true}
  LP:
    price: 0
    count: 1
    reserve: 1
    reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
    local: true
    exclusive: [city]
    avoids: [P43]
    outside_limit: permanent
    own_dividend: true
  5P: {price: 500, count: 1, reserve: 1, reach: 5}
  P+: {price: 0, count: 2, reserve: 2, car: adds_towns, outside_limit: Pullman}

market:
  value:
    rows:
      - [null, null, null, null, null, null, null, null, null, null, null, null, null, 330, 360,
          400, 450, 500, 550, 600]
      - [null, null, null, null, null, null, null, null, null, 200, 220, 245, 270, 300, 330, 360,
          400, 450, 500, 550]
      - [70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 450,
          500]
      - [60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400,
          450]
      - [50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330]
      - [45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245]
      - [40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180]
      - [35, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135]
      - [30, 35, 40, 45, 50, 60, 70, 80, 90, 100]
      - [25, 30, 35, 40, 45, 50, 60, 70, 80]
      - [20, 25, 30, 35, 40, 45, 50, 60]
      - [15, 20, 25, 30, 35, 40, 45]
      - [10, 15, 20, 25, 30, 35]
      - [5, 10, 15, 20, 25]
    zones:
      ends_game: [[0, 17, 19], [1, 18, 19], [2, 19, 19]]
      par_1: [[3, 4, 4], [4, 4, 4], [5, 4, 4], [6, 4, 4], [7, 4, 4]]
      par: [[3, 4, 4], [4, 4, 4], [5, 4, 4], [6, 4, 4], [7, 4, 4], [8, 4, 4]]
      yellow: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 0, 3], [9, 0, 4], [10, 0, 7], [11, 0, 6],
          [12, 0, 5], [13, 0, 4]]
  source: site
  replace: true
