id: 18mt
name: 18MT
aliases: ["18MT: Big Sky Barons"]
designer: R. Ryan Driskel
include: [../presets/site.yaml]
source: site
summary: Montana, USA.

players: {min: 3, max: 5}
currency: "${}"
starting_cash: {"3": 450, "4": 350, "5": 300}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 13, "4": 11, "5": 9}
certificate_limit_exempt: colored_zones
sale_price_drop:
  per: share
  direction: down
  except: A sale of one share by anyone but the president leaves the price alone.
sell_just_bought: forbidden
float_percent: 50
capitalisation: incremental
private_buy_in: {from: "3"}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "7": {starts_on: E, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
bank_break_in_or: this_set
top_of_market: this_round
bank_size: 8000
last_phase_end: nothing
trains:
  value:
    "2":
      price: 100
      count: 6
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 180
      count: 4
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 300
      count: 3
      rusts_on: E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 500
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 720
      count: 1
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "7":
      price: 850
      count: 1
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 7, visit: 7}]
    E: {price: 1000, count: unlimited, reach: unlimited}
  note: The counts are for 4 players.
market:
  rows:
    - [70, 80, 90, 100, 115, 130, 150, 175, 205, 240, 275, 310, 350, 390, 435, 485]
    - [60, 65, 75, 85, 100, 115, 135, 160, 185, 215, 245, 270, 310, 345, 385, 425]
    - [50, 55, 65, 75, 90, 105, 125, 145, 170, 195, 220, 245, 275, 305, 335, 370]
    - [40, 45, 55, 65, 80, 90, 105, 125, 145, 170, 195, 215, 240, 265, 290, 320]
    - [35, 40, 50, 60, 70, 85, 100, 115, 130, 150, 170, 185, 205]
    - [30, 35, 45, 55, 65, 75, 85, 100, 115, 130]
    - [25, 30, 40, 50, 60, 70, 80, 90]
    - [25, 30, 35, 45, 55, 65, 75]
    - [20, 25, 30, 40, 50, 60]
    - [15, 20, 25, 35, 45, 55]
    - [10, 15, 20, 30, 40]
    - [10, 10, 15, 25, 35]
    - [10, 10, 10, 20, 30]
  zones:
    ends_game: [[0, 13, 15], [1, 14, 15], [2, 15, 15]]
    par: [[1, 6, 6], [2, 5, 6], [3, 4, 5], [4, 3, 4], [5, 2, 3], [6, 2, 2]]
    yellow: [[6, 3, 6], [7, 1, 6], [8, 2, 5], [9, 3, 5], [10, 4, 4]]
    brown: [[7, 0, 0], [8, 0, 1], [9, 0, 2], [10, 0, 3], [11, 0, 4], [12, 0, 4]]
home_token_timing: first_turn
town_counting:
  state: described
  note: Towns are free, except that one at either end of a route uses a stop.
route_bonuses: {between_areas: true}
treasury_dividends: treasury
dividend_move:
  one_space: any
  except: A payout of twice the price or more moves it right and then up.
company_sales: allowed
company_purchases:
  own_shares: operating_round
  other_shares: true
  privates: true
  companies: true
acquisition: {target: any, by: majority}
features:
  corporate_holdings: >-
    Each turn a company may buy shares of one other company, from the pool or from its own
    president.
stock_round_end: {priority: pass_order}
buys_per_turn: {multi_buy: pool, otherwise: 1}
tile_lays: {tiles: 2, upgrades: alone, until: "5"}
must_own_train: always
forced_train: {from_company: never}
