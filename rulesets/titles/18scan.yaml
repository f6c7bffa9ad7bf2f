id: 18scan
name: 18Scan
aliases: ["18Scan: Railroading under the Northern Lights"]
designer: David G.D. Hecht
source: list
summary: Scandinavia.

players: {min: 2, max: 4}
starting_cash: {"2": 900, "3": 600, "4": 450}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: {value: none, note: Players bid in fives for the right to buy next.}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions: {emergency: true}
certificate_limit: {"2": 18, "3": 12, "4": 9}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {value: phase_number, note: From two shares in phase 2 to five in phase 5.}
capitalisation: {full_from_phase: "5", otherwise: incremental}
starting_price: {like: rest}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {value: connected, note: Off-board areas with a free space take stations too.}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {rights: true}
  note: An off-board area with a station space needs the company's station.
special_trains: {express: true}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {value: by_train, note: Express and high-speed trains ignore towns.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: 1}
  note: The president may add cash for a company with none, but may not sell shares to do so.
train_return: {like: rest}
forced_train:
  value: {choice: any, pool: true, from_company: up_to_face}
  except: Shares may not be sold to buy from another company.
minor_must_own_train: never
final_train_available:
  value: after_first
  note: The first 5-train releases the 5E, and the first 5E the 4D.
bank_trains_per_turn: {limit: 1, per_type: true}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use:
  value: some
  note: >-
    Use closes the mine, when its bonus token is bought. The SJ closes with the DSB's first train.
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: {major: 4, minor: 2}, tile_colors: [yellow]}
  "3": {starts_on: ["3", "2+2"], train_limit: {major: 4, minor: 2}, tile_colors: [yellow, green]}
  "4": {starts_on: ["4", "3+3"], train_limit: {major: 3, minor: 1}, tile_colors: [yellow, green]}
  "5": {starts_on: ["5", "4+4"], train_limit: {national: 3, major: 2}, tile_colors: [yellow, green, brown]}
  5E: {starts_on: 5E, train_limit: {national: 3, major: 2}, tile_colors: [yellow, green, brown]}
  4D: {starts_on: 4D, train_limit: {national: 3, major: 2}, tile_colors: [yellow, green, brown]}
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 6000
trains:
  "2": {count: 6, rusts_on: "4", reach: 2}
  "1+1": {same_card_as: "2", rusts_on: "4"}
  "3": {count: 4, rusts_on: "5", reach: 3}
  "2+2": {same_card_as: "3", rusts_on: "5"}
  "4": {count: 3, rusts_on: 4D, reach: 4}
  "3+3": {same_card_as: "4", rusts_on: 4D}
  "5": {count: 2, reach: 5}
  "4+4": {same_card_as: "5"}
  5E: {count: 2, available_from_phase: "5"}
  4D: {count: 6, available_from_phase: 5E}
destinations:
  companies: minors
  extra_run: true
  station: optional
  source: {work: list, at: "16"}
