id: 18cle
name: 18CLE
source: list
summary: Cleveland.

players: {min: 3, max: 6}
starting_cash: {"3": 700, "4": 550, "5": 500, "6": 450}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: allowed
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order:
  value: either_order
  note: Selling, buying and starting a company come in any order, each once a turn.
buys_per_turn: {value: 2, note: Two only by starting a company and then buying.}
first_sale: any_time
pool_limit: 50
certificate_limit: {"3": 21, "4": 18, "5": 15, "6": 12}
certificate_limit_changes:
  value: {counts: merged_companies}
  note: It falls by one for each company merged into the RTA, or for every two with 5 or 6 players.
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: share, direction: down, ledge: absorbs_one_step}
sold_out_move: {move: up, at_top: right}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_company: {CSC: 20}, otherwise: 60}
capitalisation: full
starting_price: {like: rest}
operating_order:
  groups: [{by: price}]
  ties: [rightmost, top_of_stack]
  first_after_floating: [SHR]
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: 2, upgrades: alone, until: "3"}, except: This holds in phase 2 only.}
upgrade_rule:
  value: semi_restrictive
  except: Only a company with a station there may upgrade a city from green to brown.
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  value: first_turn
  note: It lies face down from the purchase of the president's certificate.
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: free
end_at_town:
  value: false
  source: {work: list, at: "7.3"}
  note: A route that can include only one city may end at a town.
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {state: unspecified, assume: {choice: cheapest, pool: true}}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use:
  value: some
  note: >-
    Use closes most of them. The CP&AR closes with the CPE's first dividend, and the C&BSR with the
    CSC's first train.
privates_close: {value: "6", except: The ANS stays open until it is used.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8": {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, gray], operating_rounds: 3,
      note: "Phase 8: Brown tiles on the map turn gray."}
  "10": {starts_on: "10", train_limit: 2, tile_colors: [yellow, green, gray], operating_rounds: 3}
  6D:
    starts_on: 6D
    train_limit: 2
    tile_colors: [yellow, green, gray]
    operating_rounds: 3
    note: "Phase 6D: The trigger is reported as a 12 train, which the roster lacks."
bankruptcy: player_out
bank_break_in_or: this_round
top_of_market: {value: this_turn, except: A rise as a stock round closes ends it at once.}
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  "2": {count: 9, rusts_on: "4"}
  "3": {count: 6, rusts_on: "6"}
  "4": {count: 4, rusts_on: "8"}
  "5": {count: 3, rusts_on: "10"}
  "6": {count: 3, rusts_on: 6D}
  "8": {count: 4}
  "10": {count: 4}
  6D: {count: 9}
nationalisation:
  railway: Cleveland RTA
  absorbs: trainless
  run_by: priority_player
  source: {work: list, at: "16"}
features:
  source: {work: list, at: "16"}
  depression: Brown tiles are worth less than green ones, and some have fewer station spaces.
