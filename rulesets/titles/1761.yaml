id: "1761"
name: "1761"
source: list
summary: England.

players: {min: 3, max: 6}
starting_cash: {"3": 300, "4": 225, "5": 180, "6": 160}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: none
certificate_limit: {"3": 15, "4": 11, "5": 9, "6": 7}
certificate_limit_changes:
  counts: ten_share_companies
  table:
    "0": {"3": 15, "4": 11, "5": 9, "6": 7}
    "1": {"3": 15, "4": 11, "5": 9, "6": 7}
    "2": {"3": 15, "4": 11, "5": 9, "6": 7}
    "3": {"3": 18, "4": 13, "5": 11, "6": 9}
    "4": {"3": 18, "4": 13, "5": 11, "6": 9}
    "5": {"3": 18, "4": 13, "5": 11, "6": 9}
    "6": {"3": 21, "4": 16, "5": 13, "6": 11}
    "7": {"3": 21, "4": 16, "5": 13, "6": 11}
    "8": {"3": 21, "4": 16, "5": 13, "6": 11}
holding_limit: 60
sale_price_drop: {per: block, direction: down, seller: president}
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: {privates: true, companies: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, fees: [0, 10]}
  except: From the first 4-train, a third tile costs 10 more.
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [10], measured: straight}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  state: described
  note: All public companies' home stations are placed when phase 2 starts.
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting:
  value: by_train
  note: Towns are free for 2+ and 3+ trains; 4, 5 and 6 trains may skip them.
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: 100, two_spaces: 200, jumps_for: large}
  note: The payout is reckoned as ten times the dividend per share.
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: never
train_return: {like: rest}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 0, max_percent: 100}
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Use closes the stagecoach companies.}
privates_close:
  value: "5"
  note: >-
    That closes the Foss Dyke Canal. A stagecoach closes when used, or when rail joins its two
    cities.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  A: {tile_colors: [yellow]}
  B: {tile_colors: [yellow, green], note: "Phase B: Starts once there are 16 boats."}
  C: {tile_colors: [yellow, green], note: "Phase C: Starts once there are 28 boats."}
  "2":
    train_limit: {5-share: 3, 10-share: 4}
    tile_colors: [yellow, green]
    note: "Phase 2: Starts with the first public company."
  "3+": {starts_on: "3+", train_limit: {5-share: 3, 10-share: 4}, tile_colors: [yellow, green]}
  "4": {starts_on: "4", train_limit: {5-share: 2, 10-share: 3}, tile_colors: [yellow, green, brown]}
  "5": {starts_on: "5", train_limit: {5-share: 2, 10-share: 3}, tile_colors: [yellow, green, brown]}
  "6":
    starts_on: "6"
    train_limit: {5-share: 1, 10-share: 2}
    tile_colors: [yellow, green, brown, gray]
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: no_effect
top_of_market:
  state: described
  note: The top itself does nothing, but the end is triggered by passing a line two spaces below it.
bank_break_in_sr: no_effect
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: {value: unlimited, note: "The box holds 12,000, and more is added if needed."}
trains:
  "2+":
    count: unlimited
    obsolete_on: "4"
    reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
  "3+":
    count: 5
    obsolete_on: "6"
    reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
  "4":
    count: 4
    reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
  "5":
    count: 3
    reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
  "6":
    count: unlimited
    reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 6, visit: 6}]
unlimited_tiles: yellow
limited_items: {income markers: 48}
