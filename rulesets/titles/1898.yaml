id: "1898"
name: "1898"
source: list
summary: France.

players: {min: 2, max: 6}
starting_cash: {"2": 1680, "3": 1120, "4": 840, "5": 672, "6": 560}
unsold_private: {state: not_applicable}
first_round_sales: forbidden
advance_bids: sealed
stock_turn_order: sell_buy
buys_per_turn: {at_launch: 40, otherwise: 1}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions: {emergency: true}
certificate_limit: {"2": 31, "3": 21, "4": 16, "5": 13, "6": 11}
holding_limit: {value: 60, note: All the shares that a player controls count together.}
holding_limit_exceptions: {exchange: true, sell_down: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: down}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: operating_round, other_shares: true}
  note: Up to five certificates of others, or one of its own a turn from the pool.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {minor: 40}, otherwise: 20}
capitalisation: incremental
starting_price: chosen_no_par
operating_order: {like: rest}
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: per_station, upgrades: any, placement: different_hexes}
  except: >-
    Majors are held to two from the first 3-train. Minors place only one until the first 4-train.
upgrade_rule: permissive
town_upgrades: {single: city_or_plain, double: city}
token_costs:
  value: {kind: prepaid}
  note: 50 each for a historical company; otherwise 25 to 200, by remoteness.
tokens_per_turn: {value: 1, note: Acquiring another company's station is outside this limit.}
token_reach: {like: rest}
home_token_timing: {value: president_bought, note: It is also reported as placed on floating.}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {minor_stops: true}
  note: The company's station on the route must be in a city, not a pass.
same_hex_twice:
  state: disputed
  readings:
    - {value: allowed, source: list}
    - {value: only_named_hexes, source: list, note: "Only on YY tiles, which begin as two towns."}
  note: Both answers are reported.
  assume: allowed
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {value: 2, source: {work: list, at: "7.3"}}
dividend_move:
  value: {one_space: 100, must_exceed: all}
  note: The measure is the price of a 10% share, or a 20% share of a minor.
treasury_dividends: treasury
withhold_move: {like: rest}
train_trading: {min_price: 1, from: "3"}
must_own_train: if_route
train_return: {like: rest}
forced_train:
  value: {choice: cheapest, from_company: up_to_face}
  except: A deal with another company comes before any share sales.
minor_must_own_train: always
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: "4"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale:
  value: true
  except: For a historic company, this is allowed only once a 4-train is bought.
presidency_tie:
  value: left_of_seller
  note: >-
    Players come first, then companies from the highest share price. When a company sells, start
    from the player with priority.
phases:
  "2": {train_limit: {major: 4, minor: 2}, tile_colors: [yellow]}
  "3":
    starts_on: "3"
    train_limit: {major: 4, minor: 2}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {major: 3, minor: 2}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: {major: 3, minor: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "6":
    starts_on: "6"
    train_limit: {major: 2, minor: 1}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "7":
    starts_on: "7"
    train_limit: {major: 2, minor: 1}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 4
  "8":
    starts_on: "8"
    train_limit: {major: 2, minor: 1}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 4
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 15520
trains:
  value:
    "2": {count: 8, rusts_on: "4"}
    "3": {count: 7, rusts_on: "5"}
    "4": {count: 6, rusts_on: "7"}
    "5": {count: 3, rusts_on: "8"}
    "6": {}
    "7": {count: 2}
    "8": {}
  note: There are two or three 6 trains, and eight or nine 8 trains.
