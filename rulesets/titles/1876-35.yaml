id: "1876-35"
name: "1876-35"
designer: Peter Jacobi
source: list
summary: Trinidad, Xris Lawson edition (1996).

players: {min: 3, max: 7}
starting_cash: {"3": 520, "4": 390, "5": 310, "6": 260, "7": 220}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions: {last_block: true}
certificate_limit: {"3": 9, "4": 7, "5": 6, "6": 5, "7": 4}
holding_limit: 60
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: incremental
starting_price: fixed
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [20], measured: straight, from: home}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: plus_trains
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: always
train_return: {like: rest}
forced_train:
  state: disputed
  readings:
    - value: {choice: cheapest_new_or_any_used, pool: true, from_company: any_price}
      source: list
      note: The German rules.
    - {value: {choice: cheapest, pool: true}, source: list, note: One English translation.}
  assume: {choice: cheapest_new_or_any_used, pool: true, from_company: any_price}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {limit: 1}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: false
closes_on_use: {state: not_applicable}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "2+2": {starts_on: "2+2", train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "3+3": {starts_on: "3+3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "4+4": {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6+6":
      starts_on: "6+6"
      train_limit: 2
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
  note: A phase without effect is also reported for a 5+5 train, which the roster lacks.
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: one_round
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 4500
trains:
  "2": {count: 2, rusts_on: "4"}
  "2+2": {count: 1, rusts_on: "4+4"}
  "3": {count: 1, rusts_on: "6"}
  "3+3": {count: 1, rusts_on: "6+6"}
  "4": {count: 1}
  "4+4": {count: 1}
  "5": {count: 1}
  "6": {count: 1}
  "6+6": {count: 2}
