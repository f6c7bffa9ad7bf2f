# What release 1 said of 1849k2s, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    4H:
      price: 100
      count: 4
      rusts_on: 8H
      multiplier: 1
      local: false
      trade_in: {}
    6H:
      price: 200
      count: 4
      rusts_on: 10H
      multiplier: 1
      local: false
      trade_in: {}
    8H:
      price: 350
      count: 3
      rusts_on: 16H
      multiplier: 1
      local: false
      trade_in: {}
    10H:
      price: 550
      count: 2
      multiplier: 1
      local: false
      trade_in: {}
    12H:
      price: 800
      count: 1
      multiplier: 1
      local: false
      trade_in: {}
    16H:
      price: 1100
      count: 6
      multiplier: 1
      local: false
      trade_in: {}
    R6H:
      price: 600
      count: 2
      available_from_phase: 16H
      multiplier: 1
      local: false
      trade_in: {}
  source: site
