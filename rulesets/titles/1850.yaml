id: "1850"
name: "1850"
aliases: ["1850: The MidWest"]
designer: Bill Dixon
include:
  - ../presets/plain.yaml
  - ../maps/1850.yaml
  - ../components/1850.yaml
  - ../components/classic-rounds.yaml
source: list
summary: The American Midwest.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"2": 1050, "3": 700, "4": 525, "5": 420, "6": 350}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {multi_buy: pool, otherwise: 1}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 24, "3": 17, "4": 14, "5": 11, "6": 9}
certificate_limit_changes:
  counts: companies
  table:
    "8": {"2": 21, "3": 15, "4": 12, "5": 9, "6": 8}
    "9": {"2": 24, "3": 17, "4": 14, "5": 11, "6": 9}
certificate_limit_exempt: {value: colored_zones, source: site}
holding_limit: 60
holding_limit_exceptions: {market_zone: true, price_protection: true}
sale_price_drop:
  value: {per: share, direction: down, ledge: stops_last_step}
  note: The price changes only after the turn and any price protection.
sold_out_move: {move: up, at_top: down_right, pool_penalty: {value: none, source: site}}
sell_just_bought: allowed
company_purchases: {own_shares: stock_round, privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order:
  groups: [{by: price}]
  ties: [rightmost, top_of_stack]
  note: >-
    The rules say only price order; John Tamplin has confirmed that it is the usual dynamic order.
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, turns: first}
upgrade_rule:
  state: disputed
  readings:
    - value: restrictive_except_cities
      source: list
      note: This is also called semi-restrictive, though no stop need change its value.
    - {value: semi_restrictive, source: site}
  assume: semi_restrictive
town_upgrades: {single: town, double: never, value_rises: true}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions: {value: {rights: true}, note: The Mesabi Range needs a token.}
train_distance: {value: stops, source: records}
route_bonuses: {value: {markers: true}, note: An edge token doubles its off-board area.}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_shareholder_points_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any, half_payout: stays}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {limit: 1}
private_player_trade:
  state: disputed
  readings: [{value: {when: buyer_turn}, source: list}, {value: never, source: site}]
  assume: never
private_buy_in:
  value: {from: "3", min_percent: 50, max_percent: 200}
  note: >-
    The bridge and mining companies may be bought earlier, at half to full face value. The Union
    Pacific may pay triple for Credit Mobilier.
private_blocks_hex: true
privates_close: {value: "5", note: Some privates last until the first 6-train.}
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
    "8":
      starts_on: "8"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
    "10":
      starts_on: "10"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
    "12":
      starts_on: "12"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: secret
deals_visible: {value: train_prices_secret, note: Deals in privates are not covered.}
bank_cash_visible: open
bank_size: 12000
idle_end:
  state: unspecified
  assume: 20
  note: Every floated company can close, and no source says how such a game ends.
  source: site
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 80, count: 6, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: "8", reach: 4}
    "5": {price: 450, count: 3, rusts_on: "12", reach: 5}
    "6": {price: 630, count: 3, reach: 6}
    "8": {price: 800, count: 3, reach: 8}
    "10": {price: 950, count: 2, reach: 10}
    "12": {price: 1100, count: unlimited, reach: 12}
  source: site
market:
  value:
    rows:
      - [64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350,
          375, 400]
      - [60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325,
          350, 375]
      - [55, 60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325,
          350]
      - [50, 55, 60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300,
          325]
      - [40, 50, 55, 60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180]
      - [30, 40, 50, 55, 60, 64, 68, 72, 76, 82, 90, 100, 110]
      - [20, 30, 40, 50, 55, 60, 64, 68, 72, 76, 82]
      - [10, 20, 30, 40, 50, 55, 60, 64, 68, 72]
      - [0, 10, 20, 30, 40, 50, 55, 60, 64]
      - [0, 0, 10, 20, 30, 40, 50]
      - [0, 0, 0, 10, 20, 30, 40]
    zones:
      yellow: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 1, 3], [4, 2, 3], [5, 3, 4], [6, 4, 4],
          [7, 4, 5], [8, 5, 6], [9, 6, 6]]
      par: [[0, 6, 6], [1, 6, 6], [2, 6, 6], [3, 6, 6], [4, 6, 6], [5, 6, 6]]
      ignore_one_sale: [[2, 16, 20], [3, 13, 20], [4, 11, 15], [5, 10, 12], [6, 9, 10], [7, 8, 9],
          [8, 7, 8]]
      orange: [[3, 0, 0], [4, 0, 1], [5, 1, 2], [6, 2, 3], [7, 3, 3], [8, 4, 4], [9, 5, 5],
          [10, 6, 6]]
      brown: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 1, 3], [9, 2, 4], [10, 3, 5]]
      closes: [[8, 0, 0], [9, 0, 1], [10, 0, 2]]
  source: site
company_sales: {value: none, source: site}
train_export: {value: none, source: site}
features:
  source: site
  closing: A company whose price falls into the closing zone is removed from the game.
  mesabi: Only a company that has bought one of four rights may run to the Mesabi Range.
  edge_tokens: Six companies may pay 50 to double one off-board area for themselves.
price_protection:
  buys: whole_block
  barred: seller
  over_holding_limit: true
  play_resumes: after_protector
  forced_sales: other_companies
  source: site

# How 18xx.games plays what the Rules Difference List does not ask.
bids_commit_cash: {value: all, source: site}
split_sales: {value: false, source: site}
certificates: {value: {major: {share: 10, president: 20}}, source: site}
emergency_sales: {value: {keep_presidency: buyer, once_per_company: true}, source: site}
closing_company: {value: {trains: removed}, source: site}
bank_breaks_at: {value: below_zero, source: site}
redeeming:
  value: {at_once: 1, most_held: 40, from_players: president, first_turn: false, stock_turn: whole}
  source: site
reissuing: {value: {percent: 75}, source: site}
own_home_tile: {value: keeps_city, source: site}
barred_rotations: {value: {"128": [2]}, source: site}

options:
  reduced-tokens:
    name: Fewer stations
    summary: The CBQ and RI have three stations instead of four.
    source: site
    corporations: {CBQ: {stations: 3}, RI: {stations: 3}}
