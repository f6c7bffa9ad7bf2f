id: 18co
name: 18CO
aliases: ["18CO: Rock & Stock"]
designer: R. Ryan Driskel
include: [../presets/site.yaml]
source: site
summary: Colorado, USA.

players: {min: 3, max: 6}
currency: "${}"
starting_cash: {"3": 500, "4": 375, "5": 300, "6": 250}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 17, "4": 14, "5": 12, "6": 10}
sale_price_drop:
  per: share
  direction: down
  except: A sale of one share by anyone but the president leaves the price alone.
sell_just_bought: forbidden
float_percent:
  state: described
  note: "The par price sets it: 40% for a par up to 75, 50% up to 110, and 60% above that."
capitalisation: incremental
private_buy_in: {from: "3"}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  5b: {starts_on: 4D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  6b: {starts_on: [5D, E], train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "7": {starts_on: E, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
bank_break_in_or: this_set
top_of_market: nothing
bank_size: 10000
last_phase_end: nothing
trains:
  value:
    2P: {price: 0, count: 1, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]}
    "2":
      price: 100
      count: 6
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 180
      count: 5
      rusts_on: 4D
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 280
      count: 4
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 500
      count: 2
      rusts_on: E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    4D:
      price: 650
      count: 3
      available_from_phase: "5"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 4, visit: 4}]
      multiplier: 2
    "6":
      price: 720
      count: 10
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    5D:
      price: 850
      count: 2
      available_from_phase: "6"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
      multiplier: 2
    E:
      price: 1000
      count: 1
      available_from_phase: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard]}]
  note: The counts are for 4 players.
market:
  rows:
    - [140, 145, 150, 155, 165, 175, 190, 205, 225, 250, 280, 315, 355, 395, 440, 485]
    - [110, 115, 120, 125, 135, 145, 160, 175, 195, 220, 250, 280, 315, 350, 385, 425]
    - [85, 90, 95, 100, 110, 120, 135, 150, 170, 195, 220, 245, 275, 305, 335, 370]
    - [65, 70, 75, 80, 90, 100, 115, 130, 150, 170, 195, 215, 240, 265, 290, 320]
    - [50, 55, 60, 65, 75, 85, 100, 115, 130, 150, 170, 185, 205]
    - [40, 45, 50, 55, 65, 75, 85, 100, 115, 130]
    - [30, 35, 40, 45, 55, 65, 75, 85]
    - [25, 30, 35, 40, 45, 55, 65]
    - [20, 25, 30, 35, 40, 45]
    - [15, 20, 25, 30, 35, 40]
    - [10, 15, 20, 25, 30]
    - [10, 10, 15, 20, 20]
    - [10, 10, 10, 15, 15]
  zones:
    par_2: [[1, 5, 6], [2, 5, 6]]
    par_1: [[2, 3, 4], [3, 3, 4]]
    par: [[3, 2, 2], [4, 2, 2], [5, 2, 2], [6, 2, 2]]
    acquisition: [[10, 0, 0], [11, 0, 1], [12, 0, 4]]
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
  acquisition_zone: >-
    A company in the market's acquisition zone is auctioned to other players' companies before a
    stock round, and closes if nobody bids.
  mines: >-
    A company claims a mine by laying a tile on it, and each pays its treasury 10 a run until the
    first 6-train.
unsold_private:
  state: described
  note: Companies may later buy unsold privates at half their value.
advance_bids: {replace: true, step: 5, multiples: true}
sold_out_move: {move: up, at_top: right}
tile_lays: {tiles: 2, upgrades: one, placement: different_hexes, until: E}
