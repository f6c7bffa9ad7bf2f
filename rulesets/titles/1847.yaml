id: "1847"
name: "1847"
aliases: [1847 Basic Game]
source: list
summary: The Palatinate, basic game of version 10.1.

players: {min: 3, max: 5}
starting_cash: {"3": 490, "4": 370, "5": 300}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions: {last_block: true}
certificate_limit: {value: {"3": 13, "4": 10, "5": 8}, note: This is for the six-company game.}
certificate_limit_changes:
  counts: companies
  table: {"5": {"3": 11, "4": 9}, "6": {"3": 13, "4": 10, "5": 8}}
holding_limit: none
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_purchase, priority: after_last_buyer}
float_percent: 50
capitalisation: incremental
starting_price: fixed
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach:
  like: "1830"
  except: Certain companies may lay yellow tiles only on hexes of their own colour.
tile_lays: {tiles: 2, until: "4"}
upgrade_rule: {like: "1835", note: The restrictive reading is the likelier.}
town_upgrades: {single: town, double: town}
token_costs: [0, 100]
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: round_start
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_network: one_from_home
route_bonuses: {between_areas: true}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: plus_trains
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "4"}
must_own_train: always
train_return: {like: rest}
forced_train: {like: "1835"}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {value: {when: stock_round}, note: Each may be sold once a round.}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: "6"
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "3": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3+3": {starts_on: "3+3", train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "4+4": {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5+5": {starts_on: "5+5", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6+6":
    starts_on: "6+6"
    train_limit: 2
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: one_round
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 8000
trains:
  "3": {count: 4, rusts_on: "4+4"}
  "3+3": {count: 2, rusts_on: "5+5"}
  "4": {count: 3, rusts_on: "6+6"}
  "4+4": {count: 1}
  "5": {count: 1}
  "5+5": {count: 1}
  "6": {count: 2}
  "6+6": {count: 4}
