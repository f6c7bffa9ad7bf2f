id: system18
name: System18
designer: Scott Petersen
include: [../presets/site.yaml]
source: site
summary: Various.

players: {min: 1, max: 5}
currency: "${}"
starting_cash:
  "1": 1000
  "2": 800
  "3": 500
  "4": 400
  "5": 300
  except: These figures are placeholders, and each map has its own.
first_round_sales: forbidden
stock_turn_order:
  state: described
  note: >-
    On the full-capital maps a player may sell before and after buying; on the others, only before.
first_sale: second_round
pool_limit: 50
certificate_limit: {"1": 20, "2": 20, "3": 15, "4": 10, "5": 8}
certificate_limit_exempt: colored_zones
sale_price_drop:
  state: described
  note: >-
    On the full-capital maps a row for each share; on the others one space, and only if the
    president sells.
float_percent:
  state: described
  note: >-
    It depends on the map: 60% on the full-capital maps, and the president's certificate on the
    others.
capitalisation:
  state: described
  note: >-
    It depends on the map: some give all the capital on floating, and the others pay share by share.
phases:
  "2": {train_limit: 3, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 2}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: next_set
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 5, rusts_on: ["8", D], reach: 4}
    "5": {price: 500, count: 4, reach: 5}
    "6": {price: 630, count: 3, reach: 6}
    "8": {price: 800, count: 5, reach: 8}
    D: {price: 900, count: 5, trade_in: {"4": 200, "5": 200, "6": 200}, reach: unlimited}
  note: The counts are for 4 players.
market:
  rows:
    - [75, 80, 90, 100, 110, 125, 140, 160, 180, 200, 220, 250, 275]
    - [70, 75, 80, 90, 100, 110, 125, 140, 160, 180, 200, 220, 250]
    - [65, 70, 75, 80, 90, 100, 110, 125, 140, 160, 180, 200, 220]
    - [60, 65, 70, 75, 80, 90, 100, 110, 125, 140]
    - [55, 60, 65, 70, 75, 80, 90, 100]
    - [50, 60, 65, 65, 70, 75, 80]
    - [45, 55, 60, 65, 65, 70]
    - [40, 50, 60, 65, 65]
    - [30, 40, 50, 60]
    - [20, 30, 40, 50]
  zones:
    par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3]]
    yellow: [[2, 0, 0], [3, 0, 0], [4, 0, 1], [5, 1, 1], [6, 1, 2], [7, 2, 3], [8, 3, 3]]
    orange: [[5, 0, 0], [6, 0, 0], [7, 1, 1], [8, 2, 2], [9, 3, 3]]
    brown: [[7, 0, 0], [8, 0, 1], [9, 0, 2]]
holding_limit: {otherwise: 60, by_player_count: {"2": 70}}
forced_train: {from_company: never}
dividend_move:
  state: described
  note: >-
    On the full-capital maps any payout raises the price; on most others it takes the share price,
    and twice that raises it two spaces.
partial_payout: {state: described, note: Most of the maps that pay share by share allow half pay.}
bankruptcy:
  state: described
  note: >-
    On the full-capital maps it ends the game; on the others the player is out and the company is
    reset.
unsold_private: {state: unknown}
advance_bids: {state: unknown}
features:
  maps: >-
    It is one small kit with 14 maps, each with rules of its own; the cash, trains and market shown
    are placeholders that match no map.
