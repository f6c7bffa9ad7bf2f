# What release 1 said of 18mex, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2':
      price: 100
      count: 9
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
      price: 180
      count: 4
      rusts_on: '6'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 3
        visit: 3
      multiplier: 1
      local: false
      trade_in: {}
    3':
      price: 180
      count: 2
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
      count: 3
      obsolete_on: 6'
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 4
        visit: 4
      multiplier: 1
      local: false
      trade_in: {}
    '5':
      price: 450
      count: 2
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
      count: 1
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 6
        visit: 6
      multiplier: 1
      local: false
      trade_in: {}
    6':
      price: 600
      count: 1
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 6
        visit: 6
      multiplier: 1
      local: false
      trade_in: {}
    4D:
      price: 700
      count: 7
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 4
        visit: 4
      multiplier: 2
      local: false
      trade_in: {}
  source: list
  basis: assumed
train_trading:
  replace: true
  value: {min_price: 1, max_price: none, from: start, other_president: same_terms, last_train: free}
  source: list
private_player_trade:
  replace: true
  value: {when: either_turn, first_round: true, emergency: false}
  source: list
closes_on_use: {value: with_company, source: list}
