id: 18hiawatha
name: 18 Hiawatha
designer: Michael Carter, Anthony Fryer, & Nick Neylon
source: site
summary: Midwestern USA.

players: {min: 3, max: 6}
currency: "${}"
starting_cash: {"3": 435, "4": 325, "5": 260, "6": 220}
first_round_sales: allowed
stock_turn_order:
  state: unknown
  note: 18xx.games has the same general setting as for 1817, whose printed rule differs from it.
first_sale: any_time
pool_limit: none
certificate_limit: {"3": 15, "4": 12, "5": 10, "6": 8}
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
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: next_set
trains:
  value:
    "2": {price: 100, count: 31, rusts_on: "4", obsolete_on: "3", reach: 2}
    "2+": {price: 100, count: 3, obsolete_on: "4", reach: 2}
    "3": {price: 250, count: 10, reach: 3}
    "4": {price: 400, count: 8, reach: 4}
  note: The counts are for 4 players.
market:
  rows:
    - [0, 0, 0, 0, 45, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220,
        245, 270, 300, 330, 360, 400, 440, 490]
  zones: {liquidation: [[0, 0, 0]], acquisition: [[0, 1, 3]], par: [[0, 6, 20]]}
