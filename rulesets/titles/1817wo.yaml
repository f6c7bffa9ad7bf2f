id: 1817wo
name: 1817WO
designer: Mark Voyer & Brennan Sheremeto
source: site
summary: Earth.

players: {min: 2, max: 5}
currency: "${}"
starting_cash: {"2": 330, "3": 240, "4": 195, "5": 168}
first_round_sales: forbidden
stock_turn_order:
  state: unknown
  note: 18xx.games has the same general setting as for 1817, whose printed rule differs from it.
first_sale: {value: after_operating, note: "Strictly, after the stock round in which it floated."}
pool_limit: none
certificate_limit: {"2": 16, "3": 13, "4": 11, "5": 9}
sale_price_drop: none
float_percent:
  state: unknown
  note: 18xx.games has the same general setting as for 1817, whose printed rule differs from it.
capitalisation:
  value: incremental
  basis: assumed
  note: Special rules may override this general setting.
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "2+": {starts_on: "2+", train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "7":
    starts_on: "7"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: next_set
trains:
  value:
    "2": {price: 100, count: 48, rusts_on: "4", reach: 2}
    "2+": {price: 100, count: 2, obsolete_on: "4", reach: 2}
    "3": {price: 250, count: 7, rusts_on: "6", reach: 3}
    "4": {price: 400, count: 5, rusts_on: "8", reach: 4}
    "5": {price: 600, count: 3, reach: 5}
    "6": {price: 750, count: 2, reach: 6}
    "7": {price: 900, count: 2, reach: 7}
    "8": {price: 1100, count: unlimited, reach: 8}
  note: The counts are for 4 players.
market:
  rows:
    - [0, 0, 0, 0, 40, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220,
        245, 270, 300, 330, 360, 400, 440, 490, 540, 600]
  zones:
    liquidation: [[0, 0, 0]]
    acquisition: [[0, 1, 3]]
    par: [[0, 6, 6], [0, 8, 9], [0, 11, 14], [0, 16, 20]]
    safe_par: [[0, 7, 7], [0, 10, 10], [0, 15, 15]]
