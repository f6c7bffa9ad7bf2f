id: 18ez-level-1
name: 18EZ Level 1
aliases: [18EZ]
source: list
summary: A teaching game, first level.

players: {min: 2, max: 6}
starting_cash:
  value: 170
  note: Players are also said to hold no cash or shares of their own at this level.
unsold_private: {state: not_applicable}
first_round_sales: {state: not_applicable}
advance_bids: {state: not_applicable}
stock_turn_order: {state: not_applicable}
buys_per_turn: {state: not_applicable}
first_sale: {state: not_applicable}
pool_limit: {state: not_applicable}
certificate_limit: {state: not_applicable}
holding_limit: {state: not_applicable}
sale_price_drop: {state: not_applicable}
sold_out_move: {state: not_applicable}
sell_just_bought: {state: not_applicable}
company_purchases: {state: not_applicable}
stock_round_end: {state: not_applicable}
float_percent: {state: not_applicable}
capitalisation: {state: not_applicable}
starting_price: {state: not_applicable}
operating_order: {groups: [{by: seat}]}
stack_arrival: {state: not_applicable}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: permissive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {state: not_applicable}
tokens_per_turn: {state: not_applicable}
token_reach: {state: not_applicable}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions: none
route_treasury_income: false
revenue_basis: routes
train_distance: stops
route_network: independent
route_bonuses: none
special_trains: none
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {state: not_applicable}
withhold_move: {state: not_applicable}
partial_payout: none
train_trading: never
must_own_train: never
train_return: {like: rest}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn:
  value: {limit: 1, per_type: true}
  except: A company may own only one of each type.
private_player_trade: {like: rest}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: {state: not_applicable}
presidency_swap_on_sale: {state: not_applicable}
presidency_tie: {state: not_applicable}
phases:
  value:
    "2": {train_limit: 1, tile_colors: [yellow]}
    "3": {starts_on: "3", train_limit: 1, tile_colors: [yellow, green]}
    "4": {starts_on: "4", train_limit: 1, tile_colors: [yellow, green]}
    "5": {starts_on: "5", train_limit: 1, tile_colors: [yellow, green, brown]}
  note: The limit is for each type of train.
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: {value: no_effect, note: The bank issues IOUs.}
top_of_market: {state: not_applicable}
bank_break_in_sr: {value: no_effect, note: The bank issues IOUs.}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: not_applicable}
bank_cash_visible: {like: rest}
bank_size: 5870
trains:
  value: {"2": {count: 4, rusts_on: "5"}, "3": {count: 4}, "4": {count: 4}, "5": {count: 4}}
  note: The counts are for 4 players, and change with the number of players.
by_players:
  "2": {trains: {"2": {count: 2}, "3": {count: 2}, "4": {count: 2}, "5": {count: 2}}}
  "3": {trains: {"2": {count: 3}, "3": {count: 3}, "4": {count: 3}, "5": {count: 3}}}
  "5": {trains: {"2": {count: 5}, "3": {count: 5}, "4": {count: 5}, "5": {count: 5}}}
  "6": {trains: {"2": {count: 6}, "3": {count: 6}, "4": {count: 6}, "5": {count: 6}}}
