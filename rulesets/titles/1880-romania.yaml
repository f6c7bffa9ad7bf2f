id: 1880-romania
name: 1880 Romania
designer: Lonny Orgler
include: [../presets/site.yaml]
source: site
summary: Romania.

players: {min: 3, max: 6}
currency: "L{}"
starting_cash: {"3": 600, "4": 480, "5": 400, "6": 340}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: {like: "1880"}
certificate_limit: {"3": 20, "4": 16, "5": 14, "6": 12}
sale_price_drop: {like: "1880"}
sell_just_bought: forbidden
float_percent:
  state: described
  note: >-
    A company floats at 20% at first, 30% from the first 3-train, 40% from the 4 and 60% from the 6.
capitalisation: {like: "1880"}
phases:
  A1: {train_limit: 4, tile_colors: [yellow]}
  A2: {starts_on: "2+2", train_limit: 4, tile_colors: [yellow]}
  B1: {starts_on: "3", train_limit: 4, tile_colors: [yellow, green]}
  B2: {starts_on: "3+3", train_limit: 3, tile_colors: [yellow, green]}
  C1: {starts_on: "4", train_limit: 3, tile_colors: [yellow, green, brown]}
  C2: {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green, brown]}
  D1: {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown, gray]}
  D2: {starts_on: 6E, train_limit: 2, tile_colors: [yellow, green, brown, gray]}
  D3: {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, brown, gray]}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end:
  value: three_rounds
  except: The count starts when the last 6E is bought or removed.
trains:
  value:
    "2": {price: 100, count: 10, rusts_on: "4", reach: 2}
    "2+2":
      price: 180
      count: 5
      rusts_on: "4+4"
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
    "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
    "3+3":
      price: 300
      count: 5
      rusts_on: 6E
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    "4": {price: 300, count: 5, rusts_on: "8", reach: 4}
    "4+4":
      price: 600
      count: 5
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    "6": {price: 600, count: 3, reach: 6}
    6E: {price: 700, count: 2, reach: [{kinds: [city, town, offboard], pay: 6}]}
    "8": {price: 800, count: 2, reach: 8}
    8E: {price: 900, count: unlimited, reach: [{kinds: [city, town, offboard], pay: 8}]}
    2R: {price: 250, count: 10, available_from_phase: C2, reach: 2}
  note: The counts are for 4 players.
market:
  rows:
    - [null, null, 100, 105, 110, 115, 120, 125, 130, 140, 150, 160, 180, 200]
    - [null, 85, 95, 100, 105, 110, 115, 120, 125, 135, 145, 155, 170, 190]
    - [70, 80, 90, 95, 100, 105, 110, 115, 120, 130, 140, 150, 165, 180]
    - [65, 75, 85, 90, 95, 100, 105, 110, 115, 125, 135, 145]
    - [60, 70, 80, 85, 90, 95, 100, 105, 110, 120]
    - [55, 65, 75, 80, 85, 90, 95, 100]
    - [50, 60, 70, 75, 80, 85, 90]
    - [45, 55, 65, 70, 75, 80]
    - [40, 50, 60, 65, 70]
  zones:
    pays_bonus: [[0, 5, 7], [1, 5, 7], [2, 5, 7], [3, 5, 7], [4, 5, 7], [5, 5, 7], [6, 5, 6],
        [7, 5, 5]]
    pays_bonus_1: [[0, 8, 9], [1, 8, 9], [2, 8, 9], [3, 8, 9], [4, 8, 9]]
    pays_bonus_2: [[0, 10, 11], [1, 10, 11], [2, 10, 11], [3, 10, 11]]
    pays_bonus_3: [[0, 12, 12], [1, 12, 13], [2, 12, 13]]
    pays_bonus_4: [[0, 13, 13]]
    par: [[1, 3, 3], [3, 3, 3], [5, 3, 3], [7, 3, 3]]
operating_order: {like: "1880"}
holding_limit: {like: "1880"}
unsold_private: {like: "1880"}
advance_bids: {like: "1880"}
company_purchases: {like: "1880"}
special_trains: {like: "1880"}
town_counting: {like: "1880"}
treasury_dividends: {like: "1880"}
must_own_train: {like: "1880"}
forced_train: {like: "1880"}
bankruptcy: {like: "1880"}
train_export: {like: "1880"}
train_trading: {like: "1880"}
tile_lays: {like: "1880"}
draft: {of: investors}
features:
  stock_rounds: >-
    A stock round interrupts play whenever the last train of a type is bought or removed.
  permits: A company builds only in the phases that its permit covers.
  communism: From the first 3+3 to the first 4+4, prices freeze and presidents cannot sell.
  borders: At first only the companies of one private's owner may build across the inner borders.
  investors: Foreign investors run before the companies, with a train borrowed from the bank.
