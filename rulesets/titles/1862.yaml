id: "1862"
name: "1862"
designer: Helmut Ohley
source: list
summary: North America.
notice: >-
  This is the North American 1862. The East Anglian game, which 18xx.games calls 1862, is 1862EA.

players: {min: 4, max: 7}
starting_cash: {"4": 600, "5": 500, "6": 440, "7": 400}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: {certificates: 5}
pool_limit_exceptions: {bankruptcy: true}
certificate_limit: {"4": 22, "5": 18, "6": 15, "7": 13}
certificate_limit_changes:
  value: {counts: closed_companies}
  note: The number of players still in the game matters too.
holding_limit:
  value: {by_player_count: {"3": 70, "4": 70}, otherwise: 60}
  note: Only solvent players are counted.
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {groups: [{by: price}], resort: round_start}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, from: "3"}
upgrade_rule: permissive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {value: [0, 40, 100], except: "Across the Canadian border, stations cost 60 and 150."}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses: {destination: true}
special_trains: {express: true}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: redeemed
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: any, pool: true, from_company: up_to_face}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
closes_on_use: always
privates_close: owner_choice
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6":
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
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
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: {value: this_set, except: "The trigger is a price above 379, not the top itself."}
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 22000
trains:
  "2": {count: 7, rusts_on: "4"}
  "3": {count: 6, rusts_on: "6"}
  "4": {count: 5, rusts_on: "8"}
  "5": {count: 4}
  5E: {count: 1}
  "6": {count: 3}
  6E: {count: 1}
  "8": {count: 2}
  8E: {count: 1}
  "10": {count: 1}
  10E: {count: unlimited}
