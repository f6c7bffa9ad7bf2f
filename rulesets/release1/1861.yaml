# What release 1 said of 1861, for rulesets of that time which extend it.
holding_limit: {value: 60, source: list}
tile_lays:
  replace: true
  value: {tiles: 2, upgrades: one, fees: charged, placement: different_hexes, companies: all, turns: all,
    first_turn_extra: 0, from: start, until: end}
  source: list
home_token_timing: {value: float, source: list}
trains:
  replace: true
  value:
    '2':
      price: 100
      count: 10
      rusts_on: '4'
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, town, offboard]
        pay: 2
        visit: 2
      multiplier: 1
      local: false
      trade_in: {}
    '3':
      price: 225
      count: 7
      rusts_on: '6'
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, town, offboard]
        pay: 3
        visit: 3
      multiplier: 1
      local: false
      trade_in: {}
    '4':
      price: 350
      count: 4
      rusts_on: '8'
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, town, offboard]
        pay: 4
        visit: 4
      multiplier: 1
      local: false
      trade_in: {}
    '5':
      price: 550
      count: 4
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, town, offboard]
        pay: 5
        visit: 5
      multiplier: 1
      local: false
      trade_in: {}
    '6':
      price: 650
      count: 2
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, town, offboard]
        pay: 6
        visit: 6
      multiplier: 1
      local: false
      trade_in: {}
    '7':
      price: 800
      count: 2
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, town, offboard]
        pay: 7
        visit: 7
      multiplier: 1
      local: false
      trade_in: {}
    '8':
      price: 1000
      count: unlimited
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, town, offboard]
        pay: 8
        visit: 8
      multiplier: 1
      local: false
      trade_in: {}
    2+2:
      price: 600
      count: unlimited
      available_from_phase: '8'
      multiplier: 2
      reach:
      - kinds: [town]
        pay: 0
      - kinds: [city, town, offboard]
        pay: 2
        visit: 2
      local: false
      trade_in: {}
    5+5E:
      price: 1500
      count: unlimited
      available_from_phase: '8'
      multiplier: 2
      local: false
      trade_in: {}
  source: list
  basis: assumed
forced_train:
  replace: true
  value: {choice: any, pool: true, from_company: never, same_president: false}
  source: list
minor_must_own_train: {value: always, source: list}
privates_close: {value: '6', source: list}
bank_break_in_sr: {value: three_rounds, source: list, basis: assumed}
