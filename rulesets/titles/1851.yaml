id: "1851"
name: "1851"
source: list
summary: Tennessee and Kentucky.

players: {min: 3, max: 5}
starting_cash: {"3": 500, "4": 430, "5": 400}
unsold_private: dealt
first_round_sales: forbidden
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 15, "4": 12, "5": 10}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: operating_round}
  except: It may own at most half of itself.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: incremental
starting_price: chosen_no_par
operating_order: {like: rest}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, from: "3"}
upgrade_rule: semi_restrictive
town_upgrades: {state: not_applicable}
token_costs: {value: {kind: prepaid}, note: 100 for four.}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {between_areas: true}
  note: A route between two off-board areas earns 10 more for each stop.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading: {min_price: 1, from: "3"}
must_own_train: if_route
train_return: {like: rest}
forced_train:
  value: {choice: cheapest, pool: true}
  except: A deal with another company comes after any share sales.
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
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
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 8040
trains:
  "2": {count: 5, rusts_on: "4"}
  "3": {count: 4, rusts_on: "6"}
  "4": {count: 3, rusts_on: "8"}
  "5": {count: 2}
  "6": {count: 2}
  "8": {count: unlimited}
