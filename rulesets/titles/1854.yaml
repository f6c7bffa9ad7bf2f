id: "1854"
name: "1854"
designer: "Leonhard \"Lonny\" Orgler"
source: list
summary: Austria.

players: {min: 3, max: 6}
starting_cash: {"3": 860, "4": 650, "5": 525, "6": 450}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: {value: second_round, note: The president's certificate must have been bought.}
pool_limit: none
certificate_limit:
  value: {"3": 10, "4": 8, "5": 6, "6": 5}
  note: It is 32 divided by the number of players, rounded down.
certificate_limit_changes:
  value: {counts: split_companies}
  note: Each split major adds 5 to the 32 that the players share.
holding_limit: {certificates: 5}
sale_price_drop: {per: certificate, direction: down_left}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: {value: full, except: It gets more on splitting.}
starting_price: {like: rest}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: semi_restrictive
town_upgrades:
  value: {double: city}
  note: From the brown phase a large town may become a yellow city.
token_costs: [0, 50, 100, 150]
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: {value: except_named_hexes, note: "Not in Wien, Zürich or Sankt Pölten."}
double_heading: {like: rest}
town_counting: {value: by_train, note: "Towns are free for plus trains, and on the local map."}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: any, pool: true, from_company: up_to_face}
minor_must_own_train: never
final_train_available: {value: sold_out, note: The Orient Express follows the last 6-train.}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: false
closes_on_use: never
privates_close:
  value: "5"
  note: That closes the mountain railways; local railways may close, merge or go on.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: {major: 4, local: 2}, tile_colors: [yellow]}
  "3":
    starts_on: "3"
    train_limit: {major: 4, local: 2}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {major: 3, local: 1}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: 2
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
    note: "Phase 5: The limit is for majors and major locals."
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: this_round
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: secret
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 9672
trains:
  "2": {count: 6, rusts_on: "4", reach: 2}
  "3": {count: 5, rusts_on: "6", reach: 3}
  "4": {count: 4, rusts_on: "8", reach: 4}
  "5": {count: 3, reach: 5}
  "6": {count: 2, reach: 6}
  "8": {count: 5, reach: 8}
  OE: {count: 5}
  "1+":
    count: 6
    available_from_phase: "2"
    rusts_on: "4"
    reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 1, visit: 1}]
  "2+":
    count: 4
    available_from_phase: "3"
    rusts_on: "5"
    reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
  "3+":
    count: 3
    rusts_on: "6"
    reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
limited_items: {small mail contracts: 6, large mail contracts: 6}
features:
  source: {work: list, at: "16"}
  local_map: Two hexes of the main map open into a local map, on which local railways run.
  tunnels: Tunnels may be laid over ordinary tiles.
