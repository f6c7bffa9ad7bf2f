id: 18chesapeake-otr
name: "18Chesapeake: Off the Rails"
aliases: [OTR]
designer: Scott Petersen
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: 18xx.games lists it as a variant of 18Chesapeake.

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
first_round_sales: forbidden
stock_turn_order: sell_buy_sell
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 20, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
float_percent: 50
capitalisation: full
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
train_distance: {value: stops, source: records}
same_hex_twice: {value: allowed, source: records}
town_counting: {value: counted, source: records}
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: this_set
top_of_market: {value: this_round, note: "It ends with the round in progress, of whatever kind."}
bank_size: 12000
last_phase_end: nothing
trains:
  value:
    "2": {price: 80, count: 5, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 4, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 3, rusts_on: D, reach: 4}
    "5": {price: 500, count: 2, reach: 5}
    "6": {price: 630, count: 2, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 300, "5": 300, "6": 300}
      reach: unlimited
  note: The counts are for 4 players.
market:
  rows:
    - [76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 225, 250, 275, 300]
    - [70, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 220, 240, 260]
    - [65, 70, 76, 82, 90, 100, 111, 125, 140, 155, 170, 185]
    - [60, 66, 71, 76, 82, 90, 100, 110, 120, 130]
    - [55, 62, 67, 71, 76, 82, 90, 100]
    - [50, 58, 65, 67, 71, 75, 80]
    - [45, 54, 63, 67, 69, 70]
    - [40, 50, 60, 67, 68]
    - [30, 40, 50, 60]
    - [20, 30, 40, 50]
    - [10, 20, 30, 40]
  zones:
    par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3]]
    ends_game: [[0, 13, 13]]
    yellow: [[3, 0, 0], [4, 0, 0], [5, 0, 1], [6, 1, 1], [7, 1, 2], [8, 2, 3], [9, 3, 3]]
    orange: [[6, 0, 0], [7, 0, 0], [8, 1, 1], [9, 2, 2], [10, 3, 3]]
    brown: [[8, 0, 0], [9, 0, 1], [10, 0, 2]]
treasury_dividends: pool
starting_price: chosen_par
company_purchases: {privates: true}
private_player_trade: never
train_trading: {min_price: 1}
home_token_timing: first_turn
tile_lay_reach: connected
upgrade_rule: semi_restrictive
bank_break_in_sr: next_set
train_export: none
bank_trains_per_turn: unlimited
buys_per_turn: {multi_buy: any, otherwise: 1}
advance_bids: {multiples: true}
features:
  random_presidency: One private brings the presidency of a company drawn at random.
