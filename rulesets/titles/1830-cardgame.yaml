id: 1830-cardgame
name: 1830 Cardgame
source: list

players: {min: 3, max: 6}
starting_cash: 60
unsold_private: {state: not_applicable}
first_round_sales: {like: rest}
advance_bids: {state: not_applicable}
stock_turn_order: {state: not_applicable}
buys_per_turn: {like: rest}
first_sale: {state: not_applicable}
pool_limit: no_pool
certificate_limit: {"3": 15, "4": 11, "5": 9, "6": 8}
holding_limit: none
sale_price_drop: {state: not_applicable}
sold_out_move: {move: none}
sell_just_bought: {state: not_applicable}
company_purchases: none
stock_round_end: {state: not_applicable}
float_percent: {state: described, note: One share floats a company.}
capitalisation: {state: not_applicable}
starting_price: {state: not_applicable}
operating_order: {state: not_applicable, note: There is no stock market.}
stack_arrival: {state: not_applicable}
tile_lay_reach: {state: not_applicable}
tile_lays: {state: not_applicable}
upgrade_rule: {state: not_applicable}
town_upgrades: {state: not_applicable}
token_costs: [0]
tokens_per_turn: 1
token_reach: {state: described, note: On one of the company's own spaces on the board.}
home_token_timing:
  state: described
  note: It is placed when the company is first chosen for a Build a Station card.
end_in_blocked_city: {state: not_applicable}
pass_blocked_city: {state: not_applicable}
same_hex_twice: {state: not_applicable}
double_heading: {state: not_applicable}
town_counting: {state: not_applicable}
end_at_town: {state: not_applicable}
best_revenue_required: {state: not_applicable}
route_min_stops: {state: not_applicable, source: {work: list, at: "7.1"}}
dividend_move: {state: not_applicable}
treasury_dividends: {state: not_applicable}
withhold_move: {state: not_applicable}
partial_payout: none
train_trading: never
must_own_train: never
train_return: {like: rest}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {limit: 1}
private_player_trade: {state: not_applicable}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {state: not_applicable}
presidency_tie: {state: not_applicable}
phases:
  "2": {train_limit: 4}
  "3": {starts_on: "3", train_limit: 3}
  "4": {starts_on: "4", train_limit: 3}
  "5": {starts_on: "5", train_limit: 2}
  "6": {starts_on: "6", train_limit: 2}
  "8": {starts_on: "8", train_limit: 2}
bankruptcy: impossible
bank_break_in_or: no_effect
top_of_market: {state: not_applicable}
bank_break_in_sr: no_effect
player_cash_visible: {state: unspecified}
company_cash_visible: {state: not_applicable}
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: {state: unspecified, assume: unlimited}
trains:
  "2": {count: 8, rusts_on: "4"}
  "3": {count: 6, rusts_on: "6"}
  "4": {count: 4, rusts_on: "8"}
  "5": {count: 3}
  "6": {count: 2}
  "8": {count: 6}
unlimited_tiles: {state: not_applicable}
limited_items: {Dividends Paid locomotive: 1, player cards: 48}
features:
  source: {work: list, at: "16"}
  taxes: At the end the richest player pays 20% in tax, the poorest nothing, and the others 10%.
