id: 1877-stockholm
name: "1877: Stockholm Tramways"
designer: Love Brandefelt
include: [../presets/site.yaml]
source: site
summary: Stockholm, Sweden.

players: {min: 3, max: 6}
currency: "{}kr"
starting_cash: {"3": 600, "4": 450, "5": 360, "6": 300}
stock_turn_order: sell_buy
first_sale: after_round_bought
pool_limit: none
certificate_limit: {"3": 16, "4": 12, "5": 10, "6": 9}
sale_price_drop:
  per: twenty_percent
  direction: left
  except: An odd share counts as a whole step.
sell_just_bought: forbidden
float_percent: {value: 50, basis: assumed, note: Special rules may override this general setting.}
capitalisation:
  value: full
  basis: assumed
  note: Special rules may override this general setting.
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: 3H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: 4H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "6": {starts_on: 6H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8": {starts_on: 8H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "10": {starts_on: 10H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: any_round
bank_break_in_sr: no_effect
bank_size: unlimited
trains:
  value:
    2H: {price: 80, count: 6, rusts_on: 4H}
    3H: {price: 180, count: 5, rusts_on: 8H}
    4H: {price: 280, count: 4, rusts_on: 10H}
    6H: {price: 500, count: 2}
    8H: {price: 600, count: 2}
    10H: {price: 700, count: unlimited}
  note: The counts are for 4 players.
market:
  rows: [[35, 40, 45, 50, 60, 70, 80, 90, 100, 120, 140, 160, 180, 200, 240, 280, 320, 360, 400]]
  zones: {par: [[0, 3, 8]], ends_game: [[0, 18, 18]]}
unsold_private: {state: not_applicable, note: There are no privates.}
advance_bids: {state: not_applicable, note: There are no privates.}
train_distance: hexes
special_trains: {shared_track: true}
treasury_dividends: none
buys_per_turn: {at_launch: 50, otherwise: 1}
dividend_move: {one_space: 100, two_spaces: 200, three_spaces: 300}
train_trading:
  other_president: never
  except: The price must be a multiple of 5, and at least a fifth of face value.
must_own_train: if_affordable
forced_train:
  state: described
  note: >-
    Nobody sells shares for a train. If the company and its president cannot pay, it takes all the
    president's cash.
bankruptcy: impossible
acquisition: {target: any, by: exchange, when: operating_turn, connected: true, price: two_for_one}
features:
  start_auction: >-
    The right to start a company is auctioned, and the winner may buy up to half of it at once.
  shared_track: A company's trains may share track, but each stop pays only once a turn.
  last_set: >-
    After the first 10H comes one stock round in which prices do not drop, and then a set with only
    runs and dividends.
