id: 18nw
name: 18NW
source: list
summary: North-western USA.

players: {min: 2, max: 6}
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
unsold_private: forced_purchase
first_round_sales: forbidden
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"2": 24, "3": 20, "4": 17, "5": 14, "6": 12}
certificate_limit_changes:
  counts: receiverships
  table:
    "0": {"2": 24, "3": 20, "4": 17, "5": 14, "6": 12}
    "1": {"2": 21, "3": 18, "4": 15, "5": 13, "6": 11}
    "2": {"2": 19, "3": 16, "4": 13, "5": 12, "6": 10}
    "3": {"2": 17, "3": 14, "4": 11, "5": 10, "6": 9}
    "4": {"2": 15, "3": 12, "4": 10, "5": 9, "6": 8}
    "5": {"2": 12, "3": 10, "4": 9, "5": 8, "6": 7}
certificate_limit_exempt: colored_zones_and_privates
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, min_shares: 10}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: operating_round, privates: true}
  source: {work: list, at: 2.10 and 10.2}
  except: It may not do so in its first turn.
company_sales: sell_or_buy
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {5-share: 60, 10-share: 50}}
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: 2, turns: first}, except: The second tile must be yellow.}
upgrade_rule: restrictive
town_upgrades: {single: town, double: never}
token_costs: {kind: distance, rates: [20], measured: straight, from: nearest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {between_areas: true}
  note: Both ends gain 50 on a route from the east to Portland, Seattle, Vancouver or Alaska.
same_hex_twice: allowed
double_heading: {like: rest}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200, jumps_from_phase: "6"}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading:
  value: {min_price: 1, from: "3"}
  except: Trains are traded only between companies of the same type.
must_own_train: if_route
train_return: {like: rest}
forced_train:
  value: {choice: cheapest, pool: true}
  note: It takes the smallest loan that suffices.
minor_must_own_train: {state: unknown, note: "It has minor companies, but their rule is not known."}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: free
private_blocks_hex: {state: not_applicable}
closes_on_use: some
privates_close: "6"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: {5-share: 2, 10-share: 4}, tile_colors: [yellow], operating_rounds: 1}
  "3":
    starts_on: "3"
    train_limit: {5-share: 2, 10-share: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {5-share: 2, 10-share: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: {5-share: 1, 10-share: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  6D:
    starts_on: 6D
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: this_set
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    "2+2": {count: 6}
    "2": {count: 6, rusts_on: "4"}
    "3": {count: 5, rusts_on: "6"}
    "4": {count: 4, rusts_on: "8"}
    "5": {count: 3, rusts_on: 6D}
    "6": {count: 2}
    "8": {count: 2}
    6D: {count: unlimited, available_from_phase: "8"}
  note: The 2+2 trains are for the minors.
receivership: {cause: price, run_by: bank, ends: relaunch, source: {work: list, at: "16"}}
town_counting: {value: counted, basis: assumed, note: No rule of its own on towns is known.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
