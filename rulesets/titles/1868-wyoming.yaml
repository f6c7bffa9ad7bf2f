id: 1868-wyoming
name: 1868 Wyoming
aliases: ["1868: Boom and Bust in the Coal Mines and Oil Fields of Wyoming"]
designer: John Harres
include: [../presets/site.yaml]
source: site
summary: Wyoming, USA.

players: {min: 2, max: 5}
currency: "${}"
starting_cash: {"2": 1100, "3": 734, "4": 550, "5": 440}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 30, "3": 20, "4": 15, "5": 12}
sale_price_drop: {per: share, direction: down}
sell_just_bought: forbidden
float_percent: {from_phase: {"5": 60}, otherwise: 20}
capitalisation: {full_from_phase: "5", otherwise: incremental}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "7":
    starts_on: "7"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end:
  state: described
  note: Phase 7 triggers the end, which comes with the next set of operating rounds.
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "2+2":
      price: 120
      same_card_as: "2"
      rusts_on: "4"
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    "3+2":
      price: 220
      same_card_as: "3"
      rusts_on: "6"
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    "4": {price: 300, count: 5, rusts_on: "7", reach: 4}
    "4+3":
      price: 360
      same_card_as: "4"
      rusts_on: "7"
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    "5": {price: 500, count: 4, reach: 5}
    "5+4":
      price: 580
      same_card_as: "5"
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    "6": {price: 600, count: 3, reach: 6}
    "6+5":
      price: 700
      same_card_as: "6"
      reach: [{kinds: [town], pay: 5, visit: 5}, {kinds: [city, town, offboard], pay: 6, visit: 6}]
    "7": {price: 800, count: 2, reach: 7}
    "7+5":
      price: 900
      same_card_as: "7"
      reach: [{kinds: [town], pay: 5, visit: 5}, {kinds: [city, town, offboard], pay: 7, visit: 7}]
    "8": {price: 1000, count: unlimited, reach: 8}
    "8+5":
      price: 1100
      same_card_as: "8"
      reach: [{kinds: [town], pay: 5, visit: 5}, {kinds: [city, town, offboard], pay: 8, visit: 8}]
    "2+1":
      price: 0
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
  note: The counts are for 4 players.
market:
  rows:
    - [null, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350, 375, 400, 430,
        460, 490, 525, 560]
    - [72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350, 375, 400,
        430, 460, 490]
    - [68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350]
    - [64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225]
    - [60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140]
    - [55, 60, 64, 68, 72, 76, 82, 90, 100]
    - [50, 55, 60, 64, 68, 72, 76]
    - [40, 50, 55, 60, 64, 68]
  zones: {par_2: [[0, 4, 5]], par_1: [[1, 3, 4]], par: [[2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3]]}
double_heading:
  state: described
  note: Any two or more trains may be joined for a turn, adding up their reach.
town_counting: plus_trains
route_bonuses: {between_areas: true, markers: true, named_stops: true}
unsold_private:
  value: removed
  note: This is the usual fate of a cheapest private that everyone declines.
stock_round_end: {priority: pass_order}
dividend_move: {one_space: 100, two_spaces: 200, three_spaces: 300}
company_sales: sell_or_buy
tile_lays: {tiles: points}
must_own_train: always
train_export: {after: [cycle_ends]}
features:
  track_points: A company has 6 track points a turn; a yellow tile costs 2 and an upgrade 3.
  boom_and_bust: >-
    Players place coal and oil tokens that turn boomtowns into cities, which shrink again when the
    tokens go.
  credit_mobilier: >-
    Early track that pushes the line west from Omaha pays its terrain cost to the Union Pacific's
    shareholders.
  company_stacks: >-
    Until phase 5, only the Union Pacific and the top company of each of two random stacks may be
    started.
