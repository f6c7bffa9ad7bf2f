# What release 1 said of 18al, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2':
      price: 100
      count: 5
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
    '4':
      price: 300
      count: 3
      obsolete_on: '7'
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
      price: 630
      count: 1
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 6
        visit: 6
      multiplier: 1
      local: false
      trade_in: {}
    '7':
      price: 700
      count: 1
      reach:
      - kinds: [town]
      - kinds: [city, offboard]
        pay: 7
        visit: 7
      multiplier: 1
      local: false
      trade_in: {}
    4D:
      price: 800
      count: 5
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
forced_train:
  replace: true
  value: {choice: any, from_company: any_price, same_president: false}
  source: list
private_player_trade:
  replace: true
  value: {when: either_turn, first_round: true, emergency: false}
  source: list
