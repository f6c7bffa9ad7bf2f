# What release 1 said of 1817, for rulesets of that time which extend it.
best_revenue_required: {value: required, source: list}
holding_limit:
  replace: true
  value:
    by_kind: {2-share: 100}
    otherwise: 60
    by_player_count: {}
    certificates: any
  source: list
sold_out_move:
  replace: true
  value: {move: up, min_shares: 5, at_top: stay, pool_penalty: none}
  source: list
tile_lays:
  replace: true
  value: {tiles: 2, upgrades: one, fees: charged, placement: different_hexes, companies: all, turns: all,
    first_turn_extra: 0, from: start, until: end}
  source: list
upgrade_rule: {value: permissive, source: list}
token_costs:
  replace: true
  value: {kind: prepaid}
  source: list
dividend_move:
  replace: true
  value: {one_space: 100, two_spaces: 200, three_spaces: never, four_spaces: never, five_spaces: never,
    must_exceed: none, jumps_for: all, minors: same, half_payout: same}
  source: list
trains:
  replace: true
  value:
    '2':
      price: 100
      count: unlimited
      rusts_on: '4'
      reach: 2
      multiplier: 1
      local: false
      trade_in: {}
    2+:
      price: 100
      count: 4
      obsolete_on: '4'
      reach: 2
      multiplier: 1
      local: false
      trade_in: {}
    '3':
      price: 250
      count: 12
      rusts_on: '6'
      reach: 3
      multiplier: 1
      local: false
      trade_in: {}
    '4':
      price: 400
      count: 8
      rusts_on: '8'
      reach: 4
      multiplier: 1
      local: false
      trade_in: {}
    '5':
      price: 600
      count: 5
      reach: 5
      multiplier: 1
      local: false
      trade_in: {}
    '6':
      price: 750
      count: 4
      reach: 6
      multiplier: 1
      local: false
      trade_in: {}
    '7':
      price: 900
      count: 3
      reach: 7
      multiplier: 1
      local: false
      trade_in: {}
    '8':
      price: 1100
      count: unlimited
      reach: 8
      multiplier: 1
      local: false
      trade_in: {}
  source: site
closes_on_use: {value: never, source: list}
unlimited_tiles: {value: all, source: list}
