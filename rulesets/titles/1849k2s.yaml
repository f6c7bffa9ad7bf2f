id: 1849k2s
name: 1849K2S
aliases: ["1849: Kingdom of the Two Sicilies"]
designer: Scott Petersen (Based on 1849 by Federico Vellani)
include: [../presets/site.yaml]
source: site
summary: Southern Italy.

players: {min: 4, max: 6}
currency: "L.{}"
starting_cash: {"4": 375, "5": 330, "6": 300}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: after_operating
pool_limit: 50
certificate_limit: {"4": 14, "5": 12, "6": 10}
sale_price_drop: {like: "1849"}
sell_just_bought: forbidden
float_percent: {like: "1849"}
capitalisation: {like: "1849"}
private_buy_in: {from: 6H}
privates_close: 12H
phases:
  4H: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  6H: {starts_on: 6H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  8H: {starts_on: 8H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  10H: {starts_on: 10H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  12H: {starts_on: 12H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  16H: {starts_on: 16H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bank_break_in_or: this_set
bank_size: 7760
last_phase_end: nothing
trains:
  value:
    4H: {price: 100, count: 4, rusts_on: 8H}
    6H: {price: 200, count: 4, rusts_on: 10H}
    8H: {price: 350, count: 3, rusts_on: 16H}
    10H: {price: 550, count: 2}
    12H: {price: 800, count: 1}
    16H: {price: 1100, count: 6}
    R6H: {price: 600, count: 2, available_from_phase: 16H}
  note: The counts are for 4 players.
market:
  rows:
    - [72, 83, 95, 107, 120, 133, 147, 164, 182, 202, 224, 248, 276, 306, 340, 377]
    - [63, 72, 82, 93, 104, 116, 128, 142, 158, 175, 195, 216, 240, 266, 295, 328]
    - [57, 66, 75, 84, 95, 105, 117, 129, 144, 159, 177, 196, 218, 242, 269, 298]
    - [54, 62, 71, 80, 90, 100, 111, 123, 137, 152, 169, 187, 208, 230]
    - [52, 59, 68, 77, 86, 95, 106, 117, 130, 145, 160, 178, 198]
    - [47, 54, 62, 70, 78, 87, 96, 107, 118, 131, 146, 162]
    - [41, 47, 54, 61, 68, 75, 84, 93, 103, 114, 127]
    - [34, 39, 45, 50, 57, 63, 70, 77, 86, 95]
    - [27, 31, 36, 40, 45, 50, 56]
    - [0, 24, 27, 31]
  zones: {phase_limited: [[0, 13, 14], [1, 13, 15], [2, 13, 15]], ends_game: [[0, 15, 15]],
      par_2: [[1, 11, 11]], par_1: [[2, 8, 8]], par: [[3, 5, 5], [4, 2, 2]], closes: [[9, 0, 0]]}
sold_out_move: {like: "1849"}
company_purchases: {like: "1849"}
starting_price: {like: "1849"}
train_distance: {like: "1849"}
town_counting: {like: "1849"}
treasury_dividends: {like: "1849"}
token_costs: {like: "1849"}
home_token_timing: {like: "1849"}
buys_per_turn: {like: "1849"}
dividend_move: {one_space: 100}
company_sales: sell_or_buy
split_sales: false
bankruptcy: {value: player_out, note: The company closes.}
features:
  gauges: >-
    Narrow gauge costs a quarter of the terrain to build, but counts double towards the reach of
    most trains.
  start_order: >-
    The eight companies start in an order drawn at random, and each pays a fee for its stations.
  earthquake: The first 12H brings an earthquake, which cuts Avezzano off from Rome.
operating_order: {like: "1849"}
forced_train: {like: "1849"}
same_hex_twice: {like: "1849"}
by_players:
  5-6: {trains: {8H: {count: 4}, 10H: {count: 3}}}
