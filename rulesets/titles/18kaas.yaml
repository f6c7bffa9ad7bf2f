id: 18kaas
name: 18Kaas
source: list
summary: The Netherlands.

players: {min: 2, max: 6}
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
holding_limit: 60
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
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule: {like: "1830"}
town_upgrades: never
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {named_stops: true}
  note: >-
    The Ruhr uses a stop and is worth nothing, but doubles the other stops (or, as an option, adds
    20 or 30 to each).
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: 1, other_president: no_minimum}
  note: Most groups play a minimum of 1 throughout.
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: "1830", note: "It follows 1830, whose editions and readings differ."}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn, emergency: true}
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
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: secret
deals_visible: mostly_open
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    "2": {count: 6, rusts_on: "4"}
    "3": {count: 5, rusts_on: "6"}
    "4": {count: 4, rusts_on: D}
    "5": {count: 3}
    "6": {count: 2}
    D: {count: unlimited, available_from_phase: "6"}
  note: The box holds six D trains, but Francis Tresham regards them as unlimited.
features:
  source: {work: list, at: "16"}
  ruhr: The Ruhr has no value of its own, and doubles every other stop on the route.
