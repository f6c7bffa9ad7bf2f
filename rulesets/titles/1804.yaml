id: "1804"
name: "1804"
designer: Joe Clancy
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: American Political Landscape.

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
first_round_sales: forbidden
stock_turn_order: sell_buy_sell
first_sale: second_round
pool_limit: 40
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
float_percent: 60
capitalisation: full
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
train_distance: {value: stops, source: records}
same_hex_twice: {value: allowed, source: records}
town_counting: {value: counted, source: records}
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records}
private_buy_in: {from: "3"}
privates_close: "5"
phases:
  "2": {train_limit: 5, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 5, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
bank_break_in_or: this_set
top_of_market: nothing
bank_size: 12000
last_phase_end: nothing
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 5, rusts_on: D, reach: 4}
    "5": {price: 450, count: 4, reach: 5}
    "6": {price: 630, count: 3, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 300, "5": 300, "6": 300}
      reach: unlimited
  note: The counts are for 4 players.
market:
  rows:
    - [null, null, 129, 148, 165, 190, 215, 240, 275, 300, 325, 350, 375, 400]
    - [90, 100, 115, 129, 148, 165, 190, 215, 240, 275, 300, 325, 350, 375]
    - [82, 90, 100, 114, 128, 146, 165, 190, 215, 240, 275, 300, 325, 350]
    - [76, 82, 90, 100, 114, 128, 146, 160, 180, 200, 225, 250, 275, 300]
    - [71, 76, 82, 90, 100, 113, 127, 144, 160, 180, 200, 225, 250, 275]
    - [67, 71, 76, 82, 90, 100, 113, 126, 144, 160, 180, 200, 225, 250]
    - [60, 67, 71, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 220]
    - [53, 60, 66, 70, 76, 82, 90, 100, 112, 126, 142, 155, 170, 185]
    - [46, 55, 60, 65, 70, 76, 82, 90, 100, 111, 125, 140, 155, 170]
    - [39, 48, 54, 60, 66, 71, 76, 82, 90, 100, 110, 120, 130]
    - [32, 41, 48, 55, 62, 67, 71, 76, 82, 90, 100]
    - [25, 34, 42, 50, 58, 65, 67, 71, 75, 80]
    - [18, 27, 36, 45, 54, 63, 67]
    - [10, 20, 30, 40, 50, 60, 67]
    - [null, 10, 20, 30, 40, 50, 60]
    - [null, null, 10, 20, 30, 40, 50]
    - [null, null, null, 10, 20, 30, 40]
  zones:
    yellow: [[1, 0, 0], [2, 0, 0], [3, 0, 1], [4, 0, 1], [5, 0, 2], [6, 0, 2], [7, 0, 3], [8, 0, 3],
        [9, 1, 4], [10, 1, 4], [11, 2, 5], [12, 3, 5], [13, 4, 5], [14, 5, 6], [15, 6, 6]]
    par: [[1, 1, 1], [3, 2, 2], [5, 3, 3], [7, 4, 4], [9, 5, 5], [11, 6, 6]]
    brown: [[9, 0, 0], [10, 0, 0], [11, 0, 1], [12, 0, 2], [13, 0, 3], [14, 1, 4], [15, 2, 5],
        [16, 3, 6]]
treasury_dividends: pool
holding_limit: 70
upgrade_rule: permissive
private_player_trade: {when: buyer_turn, first_round: false}
buys_per_turn: {multi_buy: any, otherwise: 1}
features:
  train_deals: >-
    Every train bought moves the buyer's price up a row, and a company that sells one moves down a
    row.
  seed_money: >-
    In each operating round the bank pays its par price to every company that has one and has not
    floated.
