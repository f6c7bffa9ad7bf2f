id: 1824-cisleithania
name: 1824 Cisleithania
aliases: ["1824 Cisleithania: Austrian-Hungarian Railway"]
designer: Leonhard Orgler & Helmut Ohley
include: [../presets/site.yaml]
source: site
summary: Austria-Hungary. 18xx.games lists it as a variant of 1824.

players: {min: 2, max: 3}
currency: "{}G"
starting_cash:
  state: disputed
  readings:
    - {value: {"2": 830, "3": 680}, source: list}
    - {value: {"2": 830, "3": 700}, source: site}
  assume: {"2": 830, "3": 700}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: after_operating
pool_limit:
  value: 50
  except: "With three players there is no pool: sold shares go back among the unsold ones."
certificate_limit: {value: {"2": 14, "3": 16}, source: list}
sale_price_drop: {per: block, direction: down}
sell_just_bought: forbidden
float_percent: {like: "1824"}
capitalisation: {like: "1824"}
phases:
  state: disputed
  note: The sources differ on the operating rounds of phase 5.
  readings:
    - value:
        "2": {tile_colors: [yellow], operating_rounds: 1}
        "3": {starts_on: "3", tile_colors: [yellow, green], operating_rounds: 2}
        "4":
          starts_on: "4"
          train_limit: {major: 3, national: 4}
          tile_colors: [yellow, green]
          operating_rounds: 2
        "5":
          starts_on: "5"
          train_limit: {major: 3, national: 4}
          tile_colors: [yellow, green, brown]
          operating_rounds: 2
        "6":
          starts_on: "6"
          train_limit: {major: 2, national: 3}
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "8":
          starts_on: "8"
          train_limit: {major: 2, national: 3}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
        "10":
          starts_on: "10"
          train_limit: {major: 2, national: 3}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: list
    - value:
        "2":
          train_limit: {coal: 2, minor: 2, major: 4}
          tile_colors: [yellow]
          operating_rounds: 1
        "3":
          starts_on: "3"
          train_limit: {coal: 2, minor: 2, major: 4}
          tile_colors: [yellow, green]
          operating_rounds: 2
        "4":
          starts_on: "4"
          train_limit: {coal: 2, minor: 2, major: 3, national: 4}
          tile_colors: [yellow, green]
          operating_rounds: 2
        "5":
          starts_on: "5"
          train_limit: {minor: 2, major: 3, national: 4}
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "6":
          starts_on: "6"
          train_limit: {minor: 2, major: 2, national: 3}
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "8":
          starts_on: "8"
          train_limit: {minor: 2, major: 2, national: 3}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
        "10":
          starts_on: "10"
          train_limit: {minor: 2, major: 2, national: 3}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: site
  assume:
    "2": {train_limit: {coal: 2, minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
    "3":
      starts_on: "3"
      train_limit: {coal: 2, minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {coal: 2, minor: 2, major: 3, national: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {minor: 2, major: 3, national: 4}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "6":
      starts_on: "6"
      train_limit: {minor: 2, major: 2, national: 3}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "8":
      starts_on: "8"
      train_limit: {minor: 2, major: 2, national: 3}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
    "10":
      starts_on: "10"
      train_limit: {minor: 2, major: 2, national: 3}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
bank_break_in_or: this_set
top_of_market: nothing
bank_size: {value: {"2": 4000, "3": 9000}, source: list}
last_phase_end: nothing
trains:
  value:
    "2": {price: 80, count: 8, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 6, rusts_on: "6", trade_in: {"2": 40}, reach: 3}
    "4": {price: 280, count: 4, rusts_on: "8", trade_in: {"3": 90}, reach: 4}
    "5": {price: 400, count: 3, rusts_on: "10", trade_in: {"4": 140}, reach: 5}
    "6": {price: 600, count: 3, trade_in: {"5": 200}, reach: 6}
    "8": {price: 800, count: 2, trade_in: {"6": 300}, reach: 8}
    "10":
      price: 1000
      count: unlimited
      trade_in: {"8": 400}
      reach: 10
      note: "Train 10: The printed supply is unlimited, and 18xx.games stocks 20."
    1g:
      price: 120
      count: 5
      rusts_on: [3g, 4g, 5g]
      available_from_phase: "2"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    2g:
      price: 240
      count: 4
      rusts_on: [4g, 5g]
      available_from_phase: "3"
      trade_in: {1g: 60}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    3g:
      price: 360
      count: 3
      rusts_on: 5g
      available_from_phase: "4"
      trade_in: {2g: 120}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    4g:
      price: 600
      count: 2
      available_from_phase: "6"
      trade_in: {3g: 180}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    5g:
      price: 800
      count: 2
      available_from_phase: "8"
      trade_in: {4g: 300}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
  note: The counts are for 3 players, and change with the number of players.
train_export:
  value: {after: [cycle_ends], trains: ["2", "3", "4", "5", "6", "8", "10"]}
  source: {work: list, at: "16"}
  except: Exports begin once a 2-train has been bought. Goods trains are never exported.
market:
  rows:
    - [100, 110, 120, 130, 140, 155, 170, 190, 210, 235, 260, 290, 320, 350]
    - [90, 100, 110, 120, 130, 145, 160, 180, 200, 225, 250, 280, 310, 340]
    - [80, 90, 100, 110, 120, 135, 150, 170, 190, 215, 240, 270, 300, 330]
    - [70, 80, 90, 100, 110, 125, 140, 160, 180, 200, 220]
    - [60, 70, 80, 90, 100, 115, 130, 150, 170]
    - [50, 60, 70, 80, 90, 105, 120]
    - [40, 50, 60, 70, 80]
  zones: {par: [[2, 2, 2], [3, 2, 2], [4, 2, 2], [5, 2, 2], [6, 2, 2]]}
unsold_private: {like: "1824"}
advance_bids: {like: "1824"}
operating_order: {like: "1824"}
company_purchases: {like: "1824"}
route_restrictions: {like: "1824"}
route_treasury_income: {like: "1824"}
special_trains: {like: "1824"}
same_hex_twice: {like: "1824"}
treasury_dividends: {like: "1824"}
train_trading: {like: "1824"}
must_own_train: {like: "1824"}
forced_train: {like: "1824"}
bankruptcy: {like: "1824"}
private_buy_in: {like: "1824"}
train_return: {like: "1824"}
features:
  bukovina: A route from Vienna or Prague to Bukovina earns 50 more.
  construction_railways: >-
    With two players, two small railways only lay track, free of cost, and one company pays out its
    own price every turn.
  player_loans: A president who cannot pay for a train borrows the rest at 50% interest.
  exchanges: >-
    A coal railway is exchanged for the presidency of a regional railway, and a mountain railway for
    one of its shares.
partial_payout: {like: "1824"}
by_players:
  "2":
    trains:
      "2": {count: 6}
      "3": {count: 5}
      "5": {count: 2}
      "6": {count: 2}
      "8": {count: 1}
      1g: {count: 3}
      2g: {count: 2}
      3g: {count: 2}
      4g: {count: 1}
      source: list
