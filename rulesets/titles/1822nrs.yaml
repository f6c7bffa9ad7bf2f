id: 1822nrs
name: 1822NRS
aliases: ["1822NRS: North Regional Scenario"]
designer: Simon Cutforth
include: [../presets/plain.yaml]
source: site
summary: Great Britain. 18xx.games lists it as a variant of 1822.

players: {min: 2, max: 7}
currency: "£{}"
starting_cash: {"2": 750, "3": 500, "4": 375, "5": 300, "6": 250, "7": 215}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: {value: after_operating, note: It must have finished a whole operating turn.}
pool_limit: 50
certificate_limit: {"2": 27, "3": 16, "4": 13, "5": 10, "6": 9, "7": 8}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
sell_just_bought: forbidden
float_percent: {like: "1822"}
capitalisation: {like: "1822"}
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
train_distance: {value: stops, source: records}
same_hex_twice: {value: forbidden, source: records}
town_counting: {value: counted, source: records}
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records, note: An L train may run a single city.}
phases:
  "1": {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
  "2":
    starts_on: ["2", "3"]
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow]
    operating_rounds: 2
  "3":
    starts_on: "3"
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: "6"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "7":
    starts_on: "7"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_set
top_of_market: {like: "1822"}
bank_size: 12000
last_phase_end: nothing
trains:
  value:
    L:
      price: 50
      count: 14
      rusts_on: "3"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
    "3": {price: 200, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: "7", reach: 4}
    "5": {price: 500, count: 2, reach: 5}
    "6": {price: 600, count: 3, reach: 6}
    "7": {price: 750, count: unlimited, reach: 7}
    E: {price: 1000, same_card_as: "7", multiplier: 2}
    2P: {price: 0, count: 2, reach: 2}
    LP:
      price: 0
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    5P: {price: 500, count: 1, reach: 5}
    P+: {price: 0, count: 2}
  note: The counts are for 4 players.
market:
  rows:
    - [null, null, null, null, null, null, null, null, null, null, null, null, null, 330, 360, 400,
        450, 500, 550, 600]
    - [null, null, null, null, null, null, null, null, null, 200, 220, 245, 270, 300, 330, 360, 400,
        450, 500, 550]
    - [70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 450,
        500]
    - [60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400,
        450]
    - [50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330]
    - [45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245]
    - [40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180]
    - [35, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135]
    - [30, 35, 40, 45, 50, 60, 70, 80, 90, 100]
    - [25, 30, 35, 40, 45, 50, 60, 70, 80]
    - [20, 25, 30, 35, 40, 45, 50, 60]
    - [15, 20, 25, 30, 35, 40, 45]
    - [10, 15, 20, 25, 30, 35]
    - [5, 10, 15, 20, 25]
  zones:
    ends_game: [[0, 17, 19], [1, 18, 19], [2, 19, 19]]
    par_1: [[3, 4, 4], [4, 4, 4], [5, 4, 4], [6, 4, 4], [7, 4, 4]]
    par: [[3, 4, 4], [4, 4, 4], [5, 4, 4], [6, 4, 4], [7, 4, 4], [8, 4, 4]]
    yellow: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 0, 3], [9, 0, 4], [10, 0, 7], [11, 0, 6],
        [12, 0, 5], [13, 0, 4]]
features:
  minors: >-
    A minor belongs to one player, who wins it in a bid box; it pays its owner half its revenue and
    builds no further than green.
  player_loans: >-
    A president who cannot pay for a train borrows the rest at 50% interest, added again after each
    stock round, and may not buy or bid until it is repaid.
  private_handover: >-
    Players hand privates to companies for nothing, and several of them become permanent trains.
  local_upgrade: An L-train may be turned into a 2-train by paying the bank.
  exchange_stations: Most of a major's stations come only from taking over minors.
bid_boxes: {like: "1822"}
concessions: {like: "1822"}
acquisition: {like: "1822"}
destinations: {like: "1822"}
sold_out_move: {like: "1822"}
company_purchases: {like: "1822"}
company_sales: {like: "1822"}
partial_payout: {like: "1822"}
stock_round_end: {like: "1822"}
unsold_private: {like: "1822"}
advance_bids: {like: "1822"}
buys_per_turn: {like: "1822"}
holding_limit: {like: "1822"}
holding_limit_exceptions: {like: "1822"}
operating_order: {like: "1822"}
stack_arrival: {like: "1822"}
tile_lay_reach: {like: "1822"}
tile_lays: {like: "1822"}
token_costs: {like: "1822"}
tokens_per_turn: {like: "1822"}
token_reach: {like: "1822"}
home_token_timing: {like: "1822"}
special_trains: {like: "1822"}
double_heading: {like: "1822"}
dividend_move: {like: "1822"}
treasury_dividends: {like: "1822"}
withhold_move: {like: "1822"}
train_trading: {like: "1822"}
must_own_train: {like: "1822"}
forced_train: {like: "1822"}
minor_must_own_train: {like: "1822"}
private_buy_in: {like: "1822"}
private_player_trade: {like: "1822"}
privates_close: {like: "1822"}
bankruptcy: {like: "1822"}
bank_break_in_sr: {like: "1822"}
end_precedence: {like: "1822"}
upgrade_rule: semi_restrictive
best_revenue_required: not_required
