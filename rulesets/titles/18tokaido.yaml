id: 18tokaido
name: 18Tokaido
designer: Douglas Triggs
include: [../presets/site.yaml]
source: site
summary: Central Japan.

players: {min: 2, max: 4}
currency: "¥{}"
starting_cash: {"2": 820, "3": 550, "4": 480}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 24, "3": 16, "4": 14}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
float_percent: 60
capitalisation: full
private_buy_in: {from: "3", max_percent: 100}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: 12000
last_phase_end:
  value: next_set
  except: The first D also cuts the current set short after that round.
trains:
  value:
    "2": {price: 80, count: 8, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: D, reach: 4}
    "5": {price: 500, count: 3, reach: 5}
    "6": {price: 630, count: 3, reach: 6}
    D:
      price: 900
      count: 20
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
unsold_private: {state: not_applicable, note: Privates are bought at face value in the stock round.}
advance_bids: none
train_export: {after: [cycle_ends]}
features:
  removal: With two or three players, one company is removed at random.
by_players:
  2-3: {trains: {"2": {count: 7}}}
