id: 18nl
name: 18NL
designer: Helmut Ohley
include: [../presets/plain.yaml]
source: list
summary: The Netherlands.

players: {value: {min: 3, max: 6}, source: site}
currency: {value: "ƒ{}", source: site}
starting_cash: {"3": 800, "4": 600, "5": 480, "6": 400}
unsold_private: {discount: 5, applies_to: first_two}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order:
  state: disputed
  readings: [{value: either_order, source: list}, {value: sell_buy_sell, source: site}]
  assume: sell_buy_sell
buys_per_turn: {multi_buy: pool, otherwise: 1}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 22, "4": 18, "5": 14, "6": 12}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: {value: none, source: site}}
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
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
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
best_revenue_required: not_required
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: any, pool: true, from_company: up_to_face}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {value: {when: either_turn, first_round: false}, note: Not the HSM or SZB.}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use:
  value: some
  note: Use closes the DV. The HSM and SZB privates close with their companies' first trains.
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
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of D trains.
  readings:
    - value:
        "2": {count: 6, rusts_on: "4"}
        "3": {count: 5, rusts_on: "6"}
        "4": {count: 5, rusts_on: D}
        "5": {count: 3}
        "6": {count: 3}
        D: {count: 8, available_from_phase: "6"}
      source: list
    - value:
        "2": {price: 80, count: 6, rusts_on: "4", reach: 2}
        "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
        "4": {price: 300, count: 5, rusts_on: D, reach: 4}
        "5": {price: 450, count: 3, reach: 5}
        "6": {price: 630, count: 3, reach: 6}
        D:
          price: 1100
          count: unlimited
          available_from_phase: "6"
          trade_in: {"4": 300, "5": 300, "6": 300}
          reach: unlimited
      source: site
  assume:
    "2": {price: 80, count: 6, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 5, rusts_on: D, reach: 4}
    "5": {price: 450, count: 3, reach: 5}
    "6": {price: 630, count: 3, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 300, "5": 300, "6": 300}
      reach: unlimited
market:
  value:
    rows:
      - [60, 67, 71, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 225, 250, 275, 300, 325, 350]
      - [53, 60, 66, 70, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 220, 240, 260, 280, 300]
      - [46, 55, 60, 65, 70, 76, 82, 90, 100, 111, 125, 140, 155, 170, 185, 200]
      - [39, 48, 54, 60, 66, 71, 76, 82, 90, 100, 110, 120, 130]
      - [32, 41, 48, 55, 62, 67, 71, 76, 82, 90, 100]
      - [25, 34, 42, 50, 58, 65, 67, 71, 75, 80]
      - [18, 27, 36, 45, 54, 63, 67, 69, 70]
      - [10, 20, 30, 40, 50, 60, 67, 68]
      - [null, 10, 20, 30, 40, 50, 60]
      - [null, null, 10, 20, 30, 40, 50]
      - [null, null, null, 10, 20, 30, 40]
    zones:
      yellow: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 1, 3], [4, 2, 3], [5, 3, 4], [6, 4, 4],
          [7, 4, 5], [8, 5, 6], [9, 6, 6]]
      par: [[0, 6, 6], [1, 6, 6], [2, 6, 6], [3, 6, 6], [4, 6, 6], [5, 6, 6]]
      orange: [[3, 0, 0], [4, 0, 1], [5, 1, 2], [6, 2, 3], [7, 3, 3], [8, 4, 4], [9, 5, 5],
          [10, 6, 6]]
      brown: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 1, 3], [9, 2, 4], [10, 3, 5]]
  source: site
features:
  source: site
  large_presidency: One company has a 30% president's certificate.
company_sales: {value: none, source: site}
train_export: {value: none, source: site}
