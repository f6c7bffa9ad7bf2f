id: 1822africa
name: 1822Africa
designer: Scott Petersen
source: site
summary: Africa.

players: {min: 2, max: 4}
currency: "A{}"
starting_cash: {"2": 500, "3": 375, "4": 300}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: {value: after_operating, note: It must have finished a whole operating turn.}
pool_limit: 50
certificate_limit: none
sale_price_drop:
  state: unknown
  note: 18xx.games has the same general setting as for 1822CA, whose printed rule differs from it.
sell_just_bought: forbidden
float_percent:
  state: unknown
  note: 18xx.games has the same general setting as for 1822CA, whose printed rule differs from it.
capitalisation:
  state: unknown
  note: 18xx.games has the same general setting as for 1822CA, whose printed rule differs from it.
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
  "5":
    starts_on: 5/E
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: 6/E
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
bank_break_in_or: no_effect
top_of_market: this_round
bank_break_in_sr: no_effect
bank_size: unlimited
trains:
  value:
    L:
      price: 50
      count: 10
      rusts_on: "3"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    "2": {price: 100, same_card_as: L, rusts_on: 5/E, reach: 2}
    "3": {price: 160, count: 5, rusts_on: 6/E, reach: 3}
    5/E: {price: 350, count: 3, reach: 5}
    6/E: {price: 400, count: unlimited, reach: 6}
    2P: {price: 0, count: 2, reach: 2}
    LP:
      price: 0
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    P+: {price: 0, count: 1}
    LR:
      price: 50
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    2R: {price: 100, count: 1, reach: 2}
    3R: {price: 160, count: 1, reach: 3}
    S: {price: 0, count: 1}
  note: The counts are for 4 players.
market:
  rows: [[40, 50, 60, 70, 80, 95, 115, 140, 170, 205, 250, 300, 350, 400]]
  zones: {par: [[0, 1, 4]], par_1: [[0, 2, 4]], max_price: [[0, 5, 5]], ends_game: [[0, 12, 13]]}
