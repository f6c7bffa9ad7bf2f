# What release 1 said of 1822plus, for rulesets of that time which extend it.
best_revenue_required: {value: if_pointed_out, source: list}
company_purchases:
  replace: true
  value: {privates: true, companies: true, own_shares: never, other_shares: false}
  source: list
company_sales: {value: allowed, source: list}
upgrade_rule: {value: permissive, source: list}
town_upgrades:
  replace: true
  value: {single: town, double: town, value_rises: false, from: start}
  source: list
partial_payout:
  replace: true
  value: {percent: 50}
  source: list
phases:
  replace: true
  value:
    '1':
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow]
      operating_rounds: 1
    '2':
      starts_on: ['2', '3']
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow]
      operating_rounds: 2
    '3':
      starts_on: '3'
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    '4':
      starts_on: '4'
      train_limit: {minor: 1, major: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    '5':
      starts_on: '5'
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    '6':
      starts_on: '6'
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    '7':
      starts_on: '7'
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
trains:
  replace: true
  value:
    L:
      price: 60
      count: 22
      rusts_on: '3'
      reach:
      - kinds: [town]
        pay: 1
        visit: 1
      - kinds: [city]
        pay: 1
        visit: 1
      local: true
      multiplier: 1
      trade_in: {}
    '2':
      price: 120
      same_card_as: L
      rusts_on: '4'
      reach: 2
      multiplier: 1
      local: false
      trade_in: {}
    '3':
      price: 200
      count: 9
      rusts_on: '6'
      reach: 3
      multiplier: 1
      local: false
      trade_in: {}
    '4':
      price: 300
      count: 6
      rusts_on: '7'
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
      price: 600
      count: 3
      reach: 6
      multiplier: 1
      local: false
      trade_in: {}
    '7':
      price: 750
      count: unlimited
      reach: 7
      multiplier: 1
      local: false
      trade_in: {}
    E:
      price: 1000
      same_card_as: '7'
      multiplier: 2
      local: false
      trade_in: {}
    2P:
      price: 0
      count: 2
      reach: 2
      multiplier: 1
      local: false
      trade_in: {}
    LP:
      price: 0
      count: 1
      reach:
      - kinds: [town]
        pay: 1
        visit: 1
      - kinds: [city]
        pay: 1
        visit: 1
      local: true
      multiplier: 1
      trade_in: {}
    5P:
      price: 500
      count: 1
      reach: 5
      multiplier: 1
      local: false
      trade_in: {}
    P+:
      price: 0
      count: 2
      multiplier: 1
      local: false
      trade_in: {}
  source: list
  basis: assumed
