id: 1876-30-v2
name: 1876-30 v2
designer: Peter Jacobi
source: list
summary: Trinidad, Marflow Games edition (2019).

players: {min: 2, max: 6}
starting_cash:
  value: {"2": 780, "3": 520, "4": 390, "5": 310, "6": 260}
  note: "Cipero Tramroad variant: 1040, 695, 520, 415, 345 and 300 for 2 to 7 players."
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit:
  value: {"2": 14, "3": 9, "4": 7, "5": 6, "6": 5}
  note: "Cipero Tramroad variant: 18, 12, 9, 7, 6 and 5 for 2 to 7 players."
holding_limit: {by_player_count: {"2": 70}, otherwise: 60}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: permissive
town_upgrades: never
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {like: rest}
final_train_available:
  state: disputed
  readings:
    - {value: sold_out, source: {work: list, at: "9.6"}, basis: rest}
    - {value: after_first, source: {work: list, at: "12"}}
  assume: after_first
bank_trains_per_turn: {limit: 1}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use: {state: not_applicable}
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
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 4500
trains:
  "2": {count: 3, rusts_on: "4"}
  "3": {count: 2, rusts_on: "6"}
  "4": {count: 1, rusts_on: D}
  "5": {count: 1}
  "6": {count: 1}
  D: {count: 4, available_from_phase: "6"}
