id: 18sj
name: 18SJ
aliases: ["18SJ: Railways in the Frozen North"]
designer: Örjan Wennman
include: [../presets/site.yaml]
source: site
summary: Sweden.

players: {min: 2, max: 6}
currency: "{} kr"
starting_cash: {"2": 800, "3": 800, "4": 600, "5": 480, "6": 400}
first_round_sales: forbidden
stock_turn_order: sell_buy_sell
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 26, "3": 26, "4": 20, "5": 16, "6": 13}
certificate_limit_changes:
  counts: companies
  table:
    "7": {"2": 17, "3": 17, "4": 13, "5": 11, "6": 9}
    "8": {"2": 20, "3": 20, "4": 15, "5": 12, "6": 10}
    "9": {"2": 23, "3": 23, "4": 18, "5": 14, "6": 12}
    "10": {"2": 26, "3": 26, "4": 20, "5": 16, "6": 13}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
float_percent: 60
capitalisation:
  value: incremental
  except: >-
    A company with no share sold when the first 5-train is bought gets all its capital on floating.
private_buy_in: {from: "3"}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6":
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
  E: {starts_on: E, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: this_set
top_of_market: this_round
bank_size: 10000
last_phase_end: nothing
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: D, reach: 4}
    "5": {price: 530, count: 3, reach: 5}
    "6": {price: 630, count: 2, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 300, "5": 300, "6": 300}
      reach: unlimited
    E: {price: 1300, same_card_as: D}
  note: The counts are for 4 players.
market:
  rows:
    - [82, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350, 375, 400]
    - [76, 82, 90, 100, 110, 125, 140, 160, 180, 200, 220, 240, 260, 280, 300]
    - [71, 76, 82, 90, 100, 110, 125, 140, 155, 170, 185, 200]
    - [67, 71, 76, 82, 90, 100, 110, 120, 140]
    - [65, 67, 71, 76, 82, 90, 100]
    - [63, 65, 67, 71, 76, 82]
    - [60, 63, 65, 67, 71]
    - [50, 60, 63, 65]
    - [40, 50, 60]
    - [30, 40, 50]
    - [20, 30, 40]
  zones:
    max_price: [[0, 0, 0], [1, 1, 1], [2, 2, 2], [3, 3, 3], [4, 4, 4]]
    par: [[0, 2, 2], [1, 2, 2], [2, 2, 2], [3, 2, 2], [4, 2, 2], [5, 2, 2]]
    ends_game: [[0, 15, 16]]
    yellow: [[5, 0, 0], [6, 0, 1], [7, 1, 2], [8, 2, 2]]
    orange: [[7, 0, 0], [8, 1, 1], [9, 2, 2]]
    brown: [[8, 0, 0], [9, 0, 1], [10, 0, 2]]
home_token_timing: first_turn
operating_order: {groups: [{kinds: [minor], by: number}, {by: price}]}
route_bonuses: {between_areas: true, named_stops: true}
dividend_move:
  one_space: 100
  two_spaces: 200
  except: The price rises two spaces only from a price of 90 or more.
tile_lays: {value: 1, except: A second tile is allowed if one of the two builds a main line.}
company_purchases: {own_shares: operating_round, privates: true}
nationalisation:
  railway: SJ
  absorbs: dearest_trainless
  compensation: market_price
  price_drop: 2
  run_by: nobody
  except: This happens at the first 4-train, the first 6-train and the first D or E.
features:
  cheap_redemption: A company low on the market redeems its shares at half price, or even free.
  automatic_player: >-
    Two players are joined by an automatic third, whose companies the richer player runs.
