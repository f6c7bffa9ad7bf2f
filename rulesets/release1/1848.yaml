# What release 1 said of 1848, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2':
      price: 100
      count: 6
      rusts_on: '4'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 2
        visit: 2
      multiplier: 1
      local: false
      trade_in: {}
    2+:
      price: 120
      same_card_as: '2'
      rusts_on: '4'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 2
        visit: 2
      multiplier: 1
      local: false
      trade_in: {}
    '3':
      price: 200
      count: 5
      rusts_on: '6'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 3
        visit: 3
      multiplier: 1
      local: false
      trade_in: {}
    3+:
      price: 230
      same_card_as: '3'
      rusts_on: '6'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 3
        visit: 3
      multiplier: 1
      local: false
      trade_in: {}
    '4':
      price: 300
      count: 4
      rusts_on: '8'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 4
        visit: 4
      multiplier: 1
      local: false
      trade_in: {}
    4+:
      price: 340
      same_card_as: '4'
      rusts_on: '8'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 4
        visit: 4
      multiplier: 1
      local: false
      trade_in: {}
    '5':
      price: 500
      count: 3
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 5
        visit: 5
      multiplier: 1
      local: false
      trade_in: {}
    5+:
      price: 550
      same_card_as: '5'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 5
        visit: 5
      multiplier: 1
      local: false
      trade_in: {}
    '6':
      price: 600
      count: 2
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 6
        visit: 6
      multiplier: 1
      local: false
      trade_in: {}
    6+:
      price: 660
      same_card_as: '6'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 6
        visit: 6
      multiplier: 1
      local: false
      trade_in: {}
    '8':
      price: 800
      count: unlimited
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 8
        visit: 8
      multiplier: 1
      local: false
      trade_in: {}
    D:
      price: 1100
      same_card_as: '8'
      reach: unlimited
      multiplier: 1
      local: false
      trade_in: {}
    2E:
      price: 200
      count: unlimited
      available_from_phase: '5'
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, offboard]
        pay: 2
      multiplier: 1
      local: false
      trade_in: {}
  source: list
  basis: assumed
