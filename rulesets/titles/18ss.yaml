id: 18ss
name: 18SS
source: list
summary: A fictional setting.

players: {min: 3, max: 6}
starting_cash: {"3": 600, "4": 450, "5": 360, "6": 300}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: none
holding_limit: none
sale_price_drop: none
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: chosen_no_par
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach:
  like: "1830"
  except: A tile on an A hex must join the city in the P hex beside it.
tile_lays: {tiles: 2, upgrades: any, placement: different_hexes}
upgrade_rule: semi_restrictive
town_upgrades: {state: not_applicable}
token_costs: [0]
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: allowed
special_trains: {value: {shared_track: true}, note: 8-trains.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: "1830", note: "It follows 1830, whose editions and readings differ."}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn, emergency: true}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: {state: not_applicable}
closes_on_use:
  value: some
  note: Use closes privates A, B and C. D, E and F close with the first trains of Yuu, Ai and Ha.
privates_close: "6"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "3": {train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: player_out
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: secret
deals_visible: mostly_open
bank_cash_visible: {like: rest}
bank_size: 8000
trains:
  value:
    "3": {count: 7, rusts_on: "6"}
    "4": {count: 6, rusts_on: "8"}
    "6": {count: 8}
    "8": {count: 15}
  note: The rules give six 4 trains, and the box holds seven.
features:
  source: {work: list, at: "16"}
  five_stock_rounds: >-
    There are only five stock rounds, after which operating rounds go on until the bank breaks.
