id: 18mw
name: 18MW
source: list
summary: The American Midwest.

players: {min: 3, max: 5}
starting_cash: {"3": 650, "4": 550, "5": 450}
unsold_private: {value: no_discount, note: The seven privates are auctioned side by side.}
first_round_sales: {like: rest}
advance_bids: {value: {opening_margin: 0, step: 5}, note: The first bid must be exactly face value.}
stock_turn_order: sell_buy_sell
buys_per_turn: {multi_buy: pool, otherwise: 1}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 20, "4": 16, "5": 13}
holding_limit: 60
holding_limit_exceptions: {market_zone: true, price_protection: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: allowed
company_purchases: {own_shares: stock_round}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone}
upgrade_rule: permissive
town_upgrades: {single: city_or_plain, double: city_or_plain, from: "8"}
token_costs: {kind: distance, rates: [10], base: 40, measured: straight, from: home}
tokens_per_turn: {value: 1, note: Certain private companies can add one.}
token_reach: {like: rest}
home_token_timing: {value: float, source: {work: list, at: "3.1"}}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: {value: counted, note: Late in the game a town may become a city or plain track.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: any}
  except: In the blue zone one space takes a 10% payout, and two take 30%.
treasury_dividends: treasury
withhold_move: {like: rest}
train_trading: {min_price: 1, other_president: never}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: cheapest, from_company: up_to_face, same_president: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: false
closes_on_use: {value: some, note: Each certificate says which.}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  "10":
    starts_on: "10"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 2}
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 12000
trains:
  "2": {count: 7, rusts_on: "4"}
  "3": {count: 6, rusts_on: "5"}
  "4": {count: 5, rusts_on: "6"}
  "5": {count: 4, rusts_on: "10"}
  "6": {count: 3, rusts_on: D}
  "8": {count: 3}
  "10": {count: 3}
  D: {count: unlimited}
mergers:
  between: two_companies
  decided_by: one_owner
  except: >-
    This is allowed only after the first 10-train, and one company must have no train and too little
    cash.
  source: {work: list, at: "16"}
