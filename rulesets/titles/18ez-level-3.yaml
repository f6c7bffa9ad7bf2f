id: 18ez-level-3
name: 18EZ Level 3
source: list
summary: A teaching game, third level.

players: {min: 2, max: 6}
starting_cash: {"2": 900, "3": 600, "4": 450, "5": 360, "6": 300}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 30, "3": 20, "4": 15, "5": 12, "6": 10}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: {value: forbidden, note: Shares bought in a stock round may not be sold in it.}
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: full
starting_price: {value: chosen_par, except: The Black Line's price is fixed.}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: permissive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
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
dividend_move: {one_space: any, half_payout: stays}
treasury_dividends:
  value: treasury
  note: Some early copies say that nothing is paid to the company.
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: company}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: cheapest, pool: true, from_company: below_bank}
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: any_time}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: false
closes_on_use: {value: some, note: Use closes the hotel and the transit authority.}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: {major: 3, minor: 2}, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: {major: 3, minor: 2}, tile_colors: [yellow, green]}
  "4": {starts_on: "4", train_limit: {major: 3, minor: 2}, tile_colors: [yellow, green]}
  "5":
    starts_on: "5"
    train_limit: {major: 3, minor: 2, system: 4}
    tile_colors: [yellow, green, brown]
  "6":
    starts_on: "6"
    train_limit: {major: 2, minor: 2, system: 3}
    tile_colors: [yellow, green, brown]
  "8":
    starts_on: "8"
    train_limit: {major: 2, minor: 2, system: 3}
    tile_colors: [yellow, green, brown, gray]
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {value: train_prices_secret, note: Deals in privates are not covered.}
bank_cash_visible: {like: rest}
bank_size: 6000
trains:
  "2": {count: 10, rusts_on: "4"}
  "3": {count: 5, rusts_on: "6"}
  "4": {count: 4, rusts_on: "8"}
  "5": {count: 3}
  "6": {count: 2}
  "8": {count: unlimited}
