id: 18esp
name: 18ESP
aliases: ["18ESP: Spain"]
designer: Lonny Orgler and Enrique Trigueros
include: [../presets/site.yaml]
source: site
summary: Spain.

players: {min: 3, max: 6}
currency: "₧{}"
starting_cash: {"3": 860, "4": 650, "5": 520, "6": 440}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 27, "4": 20, "5": 16, "6": 13}
sale_price_drop: {per: share}
sell_just_bought: forbidden
float_percent: {from_phase: {"5": 60}, otherwise: 40}
capitalisation:
  state: described
  note: >-
    A major floats with four times par, and earns one, two and three times par for its three goals.
    From the first 5-train it floats with ten times par.
privates_close: "5"
phases:
  "2": {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
  "3":
    starts_on: "3"
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "6":
    starts_on: "6"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "8":
    starts_on: "8"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end:
  state: described
  note: The second 8-train triggers the end, which comes with the next set of operating rounds.
trains:
  value:
    2P: {price: 0, count: 1, reach: 2}
    "2": {price: 100, count: 11, rusts_on: "4", reach: 2}
    "1+2":
      price: 100
      same_card_as: "2"
      rusts_on: "4"
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 1, visit: 1}]
    "3": {price: 200, count: 9, rusts_on: "6", reach: 3}
    "2+3":
      price: 200
      same_card_as: "3"
      rusts_on: "6"
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
    "4": {price: 300, count: 7, rusts_on: "8", reach: 4}
    "3+4":
      price: 300
      same_card_as: "4"
      rusts_on: "8"
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    "5": {price: 500, count: 5, reach: 5}
    "4+5":
      price: 500
      same_card_as: "5"
      reach: [{kinds: [town], pay: 5, visit: 5}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    "6": {price: 600, count: 3, reach: 6}
    "5+6":
      price: 600
      same_card_as: "6"
      reach: [{kinds: [town], pay: 6, visit: 6}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    "8": {price: 800, count: unlimited, reach: 8}
    "6+8":
      price: 800
      same_card_as: "8"
      reach: [{kinds: [town], pay: 8, visit: 8}, {kinds: [city, town, offboard], pay: 6, visit: 6}]
  note: The counts are for 4 players. Halts and passes are not shown in how far a train runs.
market:
  layout: zigzag
  rows:
    - [50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100, 105, 110, 115, 120, 126, 132, 138, 144, 151,
        158, 165, 172, 180, 188, 196, 204, 213, 222, 231, 240, 250, 260, 270, 280, 295, 310, 325,
        340, 360, 380, 400]
  zones: {par: [[0, 4, 10]]}
home_token_timing: first_turn
town_counting: plus_trains
same_hex_twice: only_named_hexes
special_trains: {gauges: true}
route_bonuses: {between_areas: true, markers: true}
route_treasury_income: true
unsold_private: {state: unknown}
advance_bids: none
stock_round_end: {priority: cash, except: The player with the most cash goes first.}
tile_lays:
  tiles: 2
  upgrades: one
  fees: [0, 20]
  companies: major
  except: >-
    Northern majors lay a second tile only from phase 3, and any company may add a yellow mine tile.
train_trading: {from: "3"}
must_own_train: always
bankruptcy: debt
train_export: {after: [cycle_ends]}
destinations: {companies: majors, capital: by_goal}
acquisition:
  target: minor
  by: exchange
  from_phase: "3"
  until_phase: "5"
  price: price_and_share
  except: Only a southern major may take over a minor.
features:
  two_maps: >-
    The north has narrow gauge and the south broad, and from phase 3 majors may open the mountain
    passes between them.
  joined_trains: >-
    A major may join a rusted train to one of its own, to run on both gauges across a pass.
