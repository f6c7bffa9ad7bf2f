id: 18gm
name: 18GM
source: list
summary: A kit for building games, here under its standard rules, The Aurora Limited.

players: {min: 2, max: 9}
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400, "7": 350, "8": 300, "9": 270}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit:
  state: described
  note: It depends on how many companies are chosen for the game.
certificate_limit_changes:
  counts: companies
  table:
    "4": {"2": 15, "3": 10}
    "5": {"2": 18, "3": 12, "4": 10, "5": 8}
    "6": {"2": 20, "3": 15, "4": 12, "5": 10, "6": 8}
    "7": {"2": 22, "3": 18, "4": 14, "5": 11, "6": 10, "7": 8}
    "8": {"2": 25, "3": 20, "4": 16, "5": 13, "6": 11, "7": 9, "8": 8}
    "9": {"3": 22, "4": 18, "5": 15, "6": 12, "7": 10, "8": 9, "9": 8}
    "10": {"3": 25, "4": 20, "5": 16, "6": 14, "7": 11, "8": 10, "9": 9}
    "11": {"4": 22, "5": 18, "6": 15, "7": 12, "8": 11, "9": 10}
    "12": {"4": 25, "5": 20, "6": 16, "7": 14, "8": 12, "9": 11}
certificate_limit_exempt: colored_zones
holding_limit: 60
holding_limit_exceptions: {market_zone: true, price_protection: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: other_certificates
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: {state: described, note: It depends on the type of train now on sale.}
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, upgrades: any}
  except: >-
    With two tiles, yellow ones must be on clear terrain, and upgrades must be to green or russet
    and not of cities.
upgrade_rule: semi_restrictive
town_upgrades: {single: city_or_plain, double: city, from: "6"}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  value: president_bought
  note: Until the company first operates, it only reserves the space.
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses: {value: {markers: true}, note: Markers on a route must be scored.}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: counted, note: Late in the game a town may become a city or plain track.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: company}
train_trading:
  state: disputed
  readings:
    - {value: {min_price: 1}, source: {work: list, at: "9.1"}}
    - {value: {min_price: 1, from: "3"}, source: {work: list, at: "12"}}
  assume: {min_price: 1, from: "3"}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: buyer_turn}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: {state: not_applicable}
closes_on_use:
  value: some
  note: Use closes privates 2, 3 and 5, and the tycoons. A company may choose to close private 4.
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
  "6":
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  Unlimited:
    starts_on: Unlimited
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy:
  state: described
  note: A bankruptcy does not end the game at once; what follows is not known.
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {value: secret, note: What is shown to one player must be shown to all.}
company_cash_visible: open
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    "2": {count: 7, rusts_on: "4"}
    "3": {count: 6, rusts_on: "6"}
    R3: {count: 3}
    "4": {count: 5, rusts_on: Unlimited}
    4R: {count: 2}
    "5": {count: 4}
    5R: {count: 1}
    "6": {count: 2}
    Unlimited: {available_from_phase: "6"}
  note: The number of Unlimited trains is not known. When the refurbished trains rust is not known.
mergers: {value: {}, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  margin: >-
    A player may buy one pool share for half its price, and settle the other half before the next
    stock round.
  refurbishing: A 2-train or a 3-train may be refurbished, to run further and last longer.
  built_map: The players build the map before the game begins.
