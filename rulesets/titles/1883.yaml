id: "1883"
name: "1883"
source: list
summary: Northern Italy.

players: {min: 2, max: 4}
starting_cash: {"2": 800, "3": 550, "4": 400}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {value: {"2": 32, "3": 21, "4": 16}, note: This is with 8 companies available.}
certificate_limit_changes:
  counts: companies
  table: {"7": {"2": 28, "3": 19, "4": 14}, "8": {"2": 32, "3": 21, "4": 16}}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 20
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: The FSF and CCFR have exceptions.}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
special_trains: {value: {shared_track: true}, note: 2G trains.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in:
  value: {from: "3", min_percent: 50, max_percent: 200}
  except: The FRV may be bought earlier, for at most face value.
private_blocks_hex: false
closes_on_use: {value: some, note: Use closes the CNP and FSF.}
privates_close: {value: "5", except: They close sooner if the SEFTA forms by merger.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  3bis:
    starts_on: 3bis
    train_limit: 4
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
    note: "Phase 3bis: Brown tiles are reported both here and with the 5 train."
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "7":
    starts_on: "7"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: {value: nothing, except: "If the SARSA gets there, the game ends at once."}
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 11000
trains:
  value:
    "2": {count: 8, rusts_on: "4"}
    2G: {count: 6, rusts_on: "4"}
    "3": {count: 4, rusts_on: "5"}
    3bis: {count: 2, rusts_on: "6"}
    "4": {count: 4, rusts_on: "8"}
    "5": {count: 4}
    "6": {count: 2}
    "7": {count: 1}
    "8": {count: 4}
  note: At least one copy of the game holds nine 2 trains.
limited_items: {event cards: 31, political support cards: 24, FSF Anchor markers: 2,
    SV Anchor marker: 1, concession advancement tokens: 24, 10-sided die: 1}
mergers: {between: named, connected: true, decided_by: presidents, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  events: An event card is drawn in each operating round.
