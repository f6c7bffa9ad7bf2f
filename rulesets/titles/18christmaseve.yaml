id: 18christmaseve
name: 18ChristmasEve
aliases: [Uncle Lachlan's 18 Christmas Eve]
designer: Lachlan Kingsford
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
first_round_sales: forbidden
stock_turn_order: sell_buy_sell
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 20, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
float_percent: 60
capitalisation: full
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
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: this_set
top_of_market: nothing
bank_size: 12000
last_phase_end: next_set
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 5, rusts_on: D, reach: 4}
    "5": {price: 500, count: 3, reach: 5}
    "6": {price: 630, count: 2, reach: 6}
    D:
      price: 900
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 200, "5": 200, "6": 200}
      reach: unlimited
  note: The counts are for 4 players.
market:
  rows:
    - [80, 85, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350, 375]
    - [75, 80, 85, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350]
    - [70, 75, 80, 85, 95, 105, 115, 130, 145, 160, 180, 200]
    - [65, 70, 75, 80, 85, 95, 105, 115, 130, 145]
    - [60, 65, 70, 75, 80, 85, 95, 105]
    - [55, 60, 65, 70, 75, 80]
    - [50, 55, 60, 65]
    - [40, 45, 50]
  zones: {par: [[2, 4, 4], [3, 3, 3], [4, 2, 2]], yellow: [[5, 0, 0], [6, 0, 1], [7, 0, 2]]}
treasury_dividends: pool
home_token_timing: first_turn
train_export: {like: 18chesapeake}
advance_bids: {like: 18chesapeake}
upgrade_rule: {like: 18chesapeake}
features:
  gifts: >-
    From the second stock round a president may give a share, or even the presidency, to a player
    who holds none of that company.
  random_presidency: One private brings the presidency of a company drawn at random.
  rooms: >-
    The map is the rooms of a house, and one private adds 10 for each room that a train stops in.
operating_order: {like: 18chesapeake}
