# What release 1 said of 1846, for rulesets of that time which extend it.
best_revenue_required: {value: required, source: list}
sold_out_move:
  replace: true
  value: {move: up, at_top: stay, min_shares: any, pool_penalty: none}
  source: list
company_sales: {value: allowed, source: list}
dividend_move:
  replace: true
  value: {one_space: 100, two_spaces: 200, three_spaces: 300, four_spaces: never, five_spaces: never,
    must_exceed: none, jumps_for: all, minors: same, half_payout: same}
  source: list
trains:
  replace: true
  value:
    '2':
      price: 80
      count: 8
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
      count: 4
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
      count: 9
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
  source: list
  basis: assumed
forced_train:
  replace: true
  value: {choice: any, from_company: never, same_president: false}
  source: list
by_players:
  '3':
    trains:
      replace: true
      value:
        '2':
          price: 80
          count: 5
          rusts_on: '6'
          obsolete_on: '5'
          reach: 2
          multiplier: 1
          local: false
          trade_in: {}
        '4':
          price: 180
          count: 4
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
          count: unlimited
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
      source: list
      basis: assumed
  '5':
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
          count: 6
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
          count: 5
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
          count: unlimited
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
      source: list
      basis: assumed
