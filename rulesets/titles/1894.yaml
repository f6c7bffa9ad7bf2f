id: "1894"
name: "1894"
designer: Jan Kłos
include: [../presets/site.yaml]
source: site
summary: France and Belgium.

players: {min: 3, max: 4}
currency: "{} F"
starting_cash: {"3": 570, "4": 480}
first_round_sales: forbidden
stock_turn_order: sell_buy_sell
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 18, "4": 14}
sale_price_drop: {per: share, direction: down}
float_percent: 60
capitalisation: full
private_buy_in: {from: "3"}
privates_close: "6"
phases:
  Yellow: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  Green: {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  Blue: {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  Brown:
    starts_on: "5+1"
    train_limit: 3
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  Red: {starts_on: "6", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  Gray: {starts_on: "7", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  Purple: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: now
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: next_set
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 120, count: 5, rusts_on: "5+1", trade_in: {"2": 40}, reach: 3}
    "4": {price: 300, count: 4, rusts_on: "7", trade_in: {"3": 60}, reach: 4}
    "5+1":
      price: 400
      count: 5
      rusts_on: D
      trade_in: {"4": 150}
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    "6": {price: 600, count: 2, trade_in: {"5+1": 200}, reach: 6}
    "7": {price: 700, count: 3, trade_in: {"6": 300}, reach: 7}
    D: {price: 800, count: unlimited, trade_in: {"5+1": 200, "6": 300, "7": 350}, reach: unlimited}
  note: The counts are for 4 players.
market:
  rows:
    - [90, 99, 109, 115, 124, 132, 141, 151, 180, 215, 260, 310, 375, 450]
    - [82, 95, 100, 106, 113, 121, 130, 139, 165, 200, 240, 285, 345, 415]
    - [75, 82, 89, 95, 103, 111, 120, 130, 155, 185, 225, 270, 320]
    - [69, 75, 81, 87, 93, 100, 108, 116, 140, 170, 200, 235]
    - [64, 69, 74, 80, 85, 91, 97, 111, 130, 155, 185]
    - [59, 64, 68, 71, 76, 81, 90, 101, 120, 140]
    - [50, 56, 62, 66, 70, 75, 83, 93]
    - [40, 50, 55, 60, 64, 67, 75]
    - [30, 40, 50, 55, 60]
    - [20, 30, 40, 50, 55]
    - [10, 20, 30, 40, 50]
  zones:
    ends_game: [[0, 13, 13]]
    par: [[1, 1, 1], [3, 5, 5], [4, 3, 3], [7, 5, 5]]
    orange: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 0, 3], [9, 0, 4], [10, 0, 4]]
treasury_dividends: treasury
stock_round_end: {priority: pass_order}
holding_limit_exceptions: {market_zone: true}
sold_out_move:
  move: up
  except: >-
    It rises once more in the market's special zone, and once more if the president's and redeemed
    shares make 80%.
tile_lays: {tiles: 2, upgrades: one, placement: different_hexes}
company_purchases: {own_shares: operating_round, privates: true}
company_sales:
  state: described
  note: A company may reissue the shares that it has redeemed, for 100 each from the bank.
train_return: {kind: trade_in, percent: 50}
route_restrictions: {rights: true, single_visit: true}
route_bonuses: {between_areas: true, named_stops: true}
features:
  head_start: >-
    Every player is given one share of the Belge and one of a French company drawn at random.
  split_cities: A green city splits in two when it turns brown, which can cut routes.
  london: Only a company that has paid 80 for a ferry marker may run to London.
