# What release 1 said of 18tokaido, for rulesets of that time which extend it.
stock_turn_order: {value: either_order, source: site}
trains:
  replace: true
  value:
    '2':
      price: 80
      count: 8
      rusts_on: '4'
      reach: 2
      multiplier: 1
      local: false
      trade_in: {}
    '3':
      price: 180
      count: 5
      rusts_on: '6'
      reach: 3
      multiplier: 1
      local: false
      trade_in: {}
    '4':
      price: 300
      count: 4
      rusts_on: D
      reach: 4
      multiplier: 1
      local: false
      trade_in: {}
    '5':
      price: 500
      count: 3
      reach: 5
      multiplier: 1
      local: false
      trade_in: {}
    '6':
      price: 630
      count: 3
      reach: 6
      multiplier: 1
      local: false
      trade_in: {}
    D:
      price: 900
      count: 20
      available_from_phase: '6'
      trade_in: {'4': 200, '5': 200, '6': 200}
      reach: unlimited
      multiplier: 1
      local: false
  source: site
last_phase_end: {value: this_set, source: site}
