id: "1830"
name: "1830"
aliases: [1830 v1, "1830: Railways & Robber Barons"]
designer: Francis Tresham
include:
  - ../presets/plain.yaml
  - ../maps/1830.yaml
  - ../components/1830.yaml
  - ../components/classic-rounds.yaml
source: list
summary: North-eastern USA, Avalon Hill edition (1986).

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order:
  state: disputed
  readings: [{value: either_order, source: list}, {value: sell_buy_sell, source: site}]
  assume: sell_buy_sell
  note: The designer meant to allow selling on both sides of a purchase, and many play so.
buys_per_turn: {multi_buy: pool, otherwise: 1}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
holding_limit: {value: 60, note: "Printed as five certificates, which with the president's is 60%."}
holding_limit_exceptions: {market_zone: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order:
  groups: [{by: price}]
  ties:
    - rightmost
    - value: highest_row
      basis: assumed
      source: list
      note: >-
        The rules do not separate the three 67 spaces in one column; players generally let the
        higher row go first.
    - top_of_stack
stack_arrival: {state: unspecified, assume: bottom, note: 18xx.games puts it underneath.}
tile_lay_reach: connected
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule:
  state: disputed
  readings:
    - {value: permissive, source: list, note: "Rule 18.1, and the computer game."}
    - {value: restrictive, source: list, note: If rule 18.0 governs upgrades too.}
    - {value: semi_restrictive, source: list, note: The publisher's clarification.}
    - {value: permissive, source: site}
  assume: permissive
town_upgrades: never
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_pointed_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading:
  state: disputed
  readings:
    - {value: {min_price: 1, other_president: no_minimum}, source: list}
    - {value: {min_price: 1}, source: site}
  assume: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train:
  state: disputed
  readings:
    - value: {choice: cheapest, from_company: up_to_face}
      source: list
      note: >-
        The printed rules, the designer and the computer game, which differ on whether the deal or
        the share sales come first.
    - {value: {choice: cheapest}, source: list, note: The publisher's clarification.}
    - {value: {choice: cheapest, pool: true, from_company: up_to_face}, source: site}
  assume: {choice: cheapest, pool: true, from_company: up_to_face}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade:
  state: disputed
  readings:
    - {value: {when: either_turn, emergency: true}, source: list}
    - {value: {when: buyer_turn, first_round: false}, source: site}
  assume: {when: buyer_turn, first_round: false}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use:
  value: some
  note: Use closes the M&H. The B&O private closes with its company's first train.
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  source: site
merger_round: {state: not_applicable}
merger_decision: {state: not_applicable}
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: secret
deals_visible: mostly_open
bank_cash_visible: {like: rest}
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 80, count: 6, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: D, reach: 4}
    "5": {price: 450, count: 3, reach: 5}
    "6": {price: 630, count: 2, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 300, "5": 300, "6": 300}
      reach: unlimited
  source: site
  note: The box holds six D trains, but the designer regards them as unlimited.

# How 18xx.games plays what the Rules Difference List does not ask.
bids_commit_cash: {value: all, source: site}
split_sales: {value: true, source: site}
company_sales: {value: none, source: site}
certificates: {value: {major: {share: 10, president: 20}}, source: site}
unsold_at_float: {value: stay, source: site}
special_tiles: {value: [], source: site}
emergency_sales: {value: {keep_presidency: buyer}, source: site}
train_export: {value: none, source: site}
events: {value: {}, source: site}
bank_breaks_at: {value: below_zero, source: site}
features:
  value: {}
  source: site

options:
  optional-6-train:
    name: Extra 6-train
    summary: There are three 6-trains instead of two.
    source: site
    trains: {"6": {count: 3}}
  multiple-brown-from-ipo:
    name: Several brown shares from the initial offering
    summary: The several brown-zone shares bought in one turn need not come from the pool.
    source: site
    buys_per_turn: {multi_buy: any, otherwise: 1}
