id: 1836jr56
name: 1836Jr56
designer: David G. D. Hecht
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Netherlands.

players: {min: 2, max: 4}
currency: "{} F"
starting_cash: {"2": 450, "3": 300, "4": 225}
first_round_sales: forbidden
stock_turn_order: sell_buy_sell
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 20, "3": 13, "4": 10}
certificate_limit_exempt: colored_zones
sale_price_drop:
  per: ten_percent
  direction: down
  except: The MESS's price is frozen until it owns a permanent train.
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
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6":
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray, black]
    operating_rounds: 3
    note: "Phase 8: Black may only select off-board values, as in 1856, rather than tiles."
bank_break_in_or: this_set
top_of_market: nothing
bank_size: 6000
last_phase_end: nothing
trains:
  value:
    "2": {price: 100, count: 5, rusts_on: "4", reach: 2}
    "3": {price: 225, count: 4, rusts_on: "6", reach: 3}
    "4": {price: 350, count: 3, rusts_on: "8", reach: 4}
    "5": {price: 550, count: 2, reach: 5}
    "6": {price: 700, count: 2, reach: 6}
    "8":
      price: 1000
      count: 5
      available_from_phase: "6"
      trade_in: {"4": 350, "5": 350, "6": 350}
      reach: 8
  note: The counts are for 4 players.
market:
  rows:
    - [70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275, 300, 325, 350, 375, 400, 425,
        450]
    - [65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275, 300, 325, 350, 375, 400,
        425]
    - [60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275]
    - [55, 60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200]
    - [50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 125]
    - [45, 50, 55, 60, 65, 70, 75, 80, 90]
    - [40, 45, 50, 55, 60, 65, 70]
    - [35, 40, 45, 50, 55, 60]
    - [30, 35, 40, 45, 50]
    - [0, 30, 35, 40, 45]
    - [0, 0, 30, 35, 40]
  zones:
    par: [[0, 4, 4], [1, 4, 4], [2, 4, 4], [3, 4, 4], [4, 4, 4], [5, 4, 4]]
    yellow: [[4, 0, 0], [5, 0, 1], [6, 1, 2], [7, 2, 3], [8, 3, 4], [9, 4, 4]]
    orange: [[6, 0, 0], [7, 0, 1], [8, 0, 2], [9, 1, 3], [10, 2, 4]]
    closes: [[9, 0, 0], [10, 0, 1]]
float_percent: {like: "1856"}
capitalisation: {like: "1856"}
treasury_dividends: {like: "1856"}
loans:
  amount: 100
  taken: by_choice
  limit: per_player_share
  per_turn: 1
  interest: 10
  interest_due: before_dividend
  price_move: none
  repayment: over_limit
  unpaid: president_pays
  until_phase: "6"
  at_end: 10
nationalisation:
  railway: MESS
  absorbs: debtors
  on_train: "6"
  compensation: two_for_one
  assets: national
  run_by: president
  frozen_until_permanent: true
destinations: {reached_by: track, companies: early, capital: escrow}
forced_train: {from_company: never}
bank_trains_per_turn: {limit: 1, per_type: true}
features:
  ports: >-
    A port pays once for each of the company's stations on the route, and needs two other stops.
operating_order: {like: "1856"}
