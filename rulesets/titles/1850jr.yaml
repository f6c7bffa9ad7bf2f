id: 1850jr
name: 1850Jr
designer: Gabriele Callari, Fabio Pellegrino
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Sicily.

players: {min: 3, max: 6}
currency: "L.{}"
starting_cash: {"3": 680, "4": 510, "5": 408, "6": 340}
first_round_sales: forbidden
stock_turn_order: sell_buy_sell
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 10, "4": 8, "5": 6, "6": 5}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
float_percent: 60
capitalisation: full
private_buy_in: {from: "3"}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bank_break_in_or: this_set
top_of_market: nothing
bank_size: 6000
last_phase_end: nothing
trains:
  value:
    "2": {price: 80, count: 3, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 3, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 2, rusts_on: D, reach: 4}
    "5": {price: 450, count: 1, reach: 5}
    "6": {price: 630, count: 1, reach: 6}
    D: {price: 1100, count: 4, trade_in: {"4": 300, "5": 300, "6": 300}, reach: unlimited}
  note: The counts are for 4 players.
market:
  rows:
    - [60, 67, 71, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 225, 250, 275, 300, 325, 350]
    - [53, 60, 66, 70, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 220, 240, 260, 280, 300]
    - [46, 55, 60, 65, 70, 76, 82, 90, 100, 111, 125, 140, 155, 170, 185, 200]
    - [39, 48, 54, 60, 66, 71, 76, 82, 90, 100, 110, 120, 130]
    - [32, 41, 48, 55, 62, 67, 71, 76, 82, 90, 100]
    - [25, 34, 42, 50, 58, 65, 67, 71, 75, 80]
    - [18, 27, 36, 45, 54, 63, 67, 69, 70]
    - [10, 20, 30, 40, 50, 60, 67, 68]
    - [null, 10, 20, 30, 40, 50, 60]
    - [null, null, 10, 20, 30, 40, 50]
    - [null, null, null, 10, 20, 30, 40]
  zones:
    yellow: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 1, 3], [4, 2, 3], [5, 3, 4], [6, 4, 4], [7, 4, 5],
        [8, 5, 6], [9, 6, 6]]
    par: [[0, 6, 6], [1, 6, 6], [2, 6, 6], [3, 6, 6], [4, 6, 6], [5, 6, 6]]
    orange: [[3, 0, 0], [4, 0, 1], [5, 1, 2], [6, 2, 3], [7, 3, 3], [8, 4, 4], [9, 5, 5],
        [10, 6, 6]]
    brown: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 1, 3], [9, 2, 4], [10, 3, 5]]
treasury_dividends: pool
upgrade_rule: permissive
bank_trains_per_turn: {limit: 1}
features:
  ports: A port pays nothing itself, but adds half as much again to a route with two other stops.
