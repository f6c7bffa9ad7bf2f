# What release 1 said of 1882, for rulesets of that time which extend it.
operating_order:
  replace: true
  value:
    groups:
    - by: price
      kinds: []
    ties: [rightmost, top_of_stack]
    resort: each_turn
    first_round: normal
    first_after_floating: []
    one_company_per_price: false
  source: records
  basis: assumed
trains:
  replace: true
  value:
    '2':
      price: 80
      count: 6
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
      price: 450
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
      price: 1100
      count: unlimited
      available_from_phase: '6'
      trade_in: {'4': 300, '5': 300, '6': 300}
      reach: unlimited
      multiplier: 1
      local: false
  source: site
private_buy_in:
  replace: true
  value: {from: '3', privates: all, until: end}
  source: site
top_of_market: {value: this_round, source: site}
