id: 18zoo-map-a
name: 18ZOO Map A
designer: Paolo Russo
include: [../presets/site.yaml]
source: site
summary: 18xx.games lists it as a variant of 18ZOO.

players: {min: 2, max: 5}
currency: "{}$N"
starting_cash: {"2": 40, "3": 28, "4": 27, "5": 22}
first_round_sales: allowed
stock_turn_order: sell_buy
first_sale: any_time
pool_limit: 80
certificate_limit: {"2": 10, "3": 7, "4": 5, "5": 6}
sale_price_drop: {per: share, direction: down}
sell_just_bought: forbidden
float_percent: {value: 20, basis: assumed, note: Special rules may override this general setting.}
capitalisation:
  value: incremental
  basis: assumed
  note: Special rules may override this general setting.
phases:
  2S: {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  3S: {starts_on: 3S, train_limit: 4, tile_colors: [yellow, green]}
  4S: {starts_on: 4S, train_limit: 3, tile_colors: [yellow, green]}
  4S Perm: {starts_on: 4S Perm, train_limit: 3, tile_colors: [yellow, green, brown]}
  5S: {starts_on: 5S, train_limit: 2, tile_colors: [yellow, green, brown]}
  4J: {starts_on: 4J, train_limit: 2, tile_colors: [yellow, green, brown, gray]}
bank_break_in_or: no_effect
top_of_market: this_round
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: nothing
trains:
  value:
    2S: {price: 7, count: 4, rusts_on: 4S, reach: 2}
    3S: {price: 12, count: 3, rusts_on: 5S, reach: 3}
    3S Long: {price: 12, count: 1, obsolete_on: 4J, reach: 3}
    4S: {price: 20, count: 2, obsolete_on: 4J, reach: 4}
    4S Perm: {price: 20, count: 1, reach: 4}
    5S: {price: 30, count: 2, reach: 5}
    4J: {price: 47, count: unlimited, multiplier: 2}
    2J: {price: 37, same_card_as: 4J, multiplier: 2}
    1S: {price: 0, count: 1, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 1, visit: 1}]}
  note: The counts are for 4 players.
market:
  rows:
    - [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 20, 24]
    - [6, 7, 8, 9, 10, 11, 12, 13, 14]
    - [5, 6, 7, 8, 9, 10, 11]
    - [4, 5, 6, 7, 8]
    - [3, 4, 5]
    - [2, 3]
  zones: {safe_par: [[0, 3, 8]], ends_game: [[0, 11, 11]], par_1: [[1, 1, 1], [2, 1, 1], [3, 1, 1]],
      par_2: [[1, 3, 3]], par_3: [[1, 6, 6]]}
home_token_timing: president_bought
town_counting: {value: free, note: J trains count towns.}
route_min_stops: {value: 2, note: An S train needs two cities or off-board areas.}
route_treasury_income: true
unsold_private: {state: not_applicable, note: There is no opening auction.}
advance_bids: none
stock_round_end: {priority: cash, except: The player with the most cash goes first.}
holding_limit: 80
holding_limit_exceptions: {pool: true}
tile_lays: {tiles: 2, upgrades: one, placement: different_hexes}
dividend_move:
  state: described
  note: Each market space shows a threshold, and a payout that meets it raises the price one space.
must_own_train: always
forced_train:
  state: described
  note: The bank covers what a president cannot pay, and the player loses twice that at the end.
bankruptcy: debt
features:
  fixed_length: The game lasts three stock rounds and seven operating rounds.
  fixed_dividends: "Revenue is not money: the market space sets the dividend that each share gets."
  train_rise: A company's first new train of a turn moves its price one space right.
  tickets: >-
    Each player has tickets, which may be cashed at any time and rise in value round by round.
by_players:
  "2": {trains: {2S: {count: 2}}}
  "3": {trains: {2S: {count: 3}}}
  "5": {trains: {2S: {count: 5}}}
