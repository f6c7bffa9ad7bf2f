# What release 1 said of 18zoo-map-b, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    2S:
      price: 7
      count: 4
      rusts_on: 4S
      reach: 2
      multiplier: 1
      local: false
      trade_in: {}
    3S:
      price: 12
      count: 3
      rusts_on: 5S
      reach: 3
      multiplier: 1
      local: false
      trade_in: {}
    3S Long:
      price: 12
      count: 1
      obsolete_on: 4J
      reach: 3
      multiplier: 1
      local: false
      trade_in: {}
    4S:
      price: 20
      count: 2
      obsolete_on: 4J
      reach: 4
      multiplier: 1
      local: false
      trade_in: {}
    4S Perm:
      price: 20
      count: 1
      reach: 4
      multiplier: 1
      local: false
      trade_in: {}
    5S:
      price: 30
      count: 2
      reach: 5
      multiplier: 1
      local: false
      trade_in: {}
    4J:
      price: 47
      count: unlimited
      multiplier: 2
      local: false
      trade_in: {}
    2J:
      price: 37
      same_card_as: 4J
      multiplier: 2
      local: false
      trade_in: {}
    1S:
      price: 0
      count: 1
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 1
        visit: 1
      multiplier: 1
      local: false
      trade_in: {}
  source: site
