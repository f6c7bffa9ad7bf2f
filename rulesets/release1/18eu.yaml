# What release 1 said of 18eu, for rulesets of that time which extend it.
same_hex_twice: {value: forbidden, source: list}
best_revenue_required: {value: required, source: list}
capitalisation:
  replace: true
  value:
    full_from_phase: '5'
    otherwise: incremental
    full_for: []
  source: list
token_costs:
  replace: true
  value: {kind: prepaid}
  source: list
trains:
  replace: true
  value:
    '2':
      price: 100
      count: 15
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
    P:
      price: 100
      count: 5
      available_from_phase: '3'
      multiplier: 1
      local: false
      trade_in: {}
  source: site
must_own_train: {value: always, source: list}
train_return:
  replace: true
  value: {kind: discard, trains: some}
  source: list
forced_train:
  replace: true
  value: {choice: cheapest, pool: true, from_company: never, same_president: false}
  source: list
