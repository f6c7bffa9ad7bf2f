# What release 1 said of 1846-2p, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2':
      price: 80
      count: 7
      rusts_on: '6'
      obsolete_on: '5'
      reach: 2
      multiplier: 1
      local: false
      trade_in: {}
    '4':
      price: 180
      count: 5
      obsolete_on: '6'
      reach: 4
      multiplier: 1
      local: false
      trade_in: {}
    3/5:
      price: 160
      same_card_as: '4'
      obsolete_on: '6'
      reach:
      - kinds: [city, offboard]
        pay: 3
        visit: 5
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
    4/6:
      price: 450
      same_card_as: '5'
      reach:
      - kinds: [city, offboard]
        pay: 4
        visit: 6
      multiplier: 1
      local: false
      trade_in: {}
    '6':
      price: 800
      count: 4
      reach: 6
      multiplier: 1
      local: false
      trade_in: {}
    7/8:
      price: 900
      same_card_as: '6'
      reach:
      - kinds: [city, offboard]
        pay: 7
        visit: 8
      multiplier: 1
      local: false
      trade_in: {}
  source: site
