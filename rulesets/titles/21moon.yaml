id: 21moon
name: 21Moon
designer: Jonas Jones and Scott Petersen
include: [../presets/site.yaml]
source: site
summary: The Moon.

players: {min: 2, max: 5}
currency: "₡{}"
starting_cash: {"2": 600, "3": 540, "4": 410, "5": 340}
first_round_sales: allowed
stock_turn_order: sell_buy
first_sale: any_time
pool_limit: 50
certificate_limit: {"2": 18, "3": 15, "4": 12, "5": 10}
sale_price_drop: {per: block, direction: down, only_after: operating}
sell_just_bought: forbidden
float_percent: {value: 50, basis: assumed, note: Special rules may override this general setting.}
capitalisation:
  value: incremental
  basis: assumed
  note: Special rules may override this general setting.
phases:
  "2": {train_limit: {LB: 2, SP: 2}, tile_colors: [yellow], operating_rounds: 2}
  "3":
    starts_on: "3"
    train_limit: {LB: 2, SP: 2}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {LB: 2, SP: 2}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: {LB: 2, SP: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: "6"
    train_limit: {LB: 2, SP: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "10":
    starts_on: "10"
    train_limit: {LB: 2, SP: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: 12000
last_phase_end: nothing
trains:
  value:
    "2": {price: 120, count: 5, rusts_on: "5", reach: 2}
    "3": {price: 150, count: 4, rusts_on: "6", reach: 3}
    "4": {price: 240, count: 3, rusts_on: "10", reach: 4}
    "5": {price: 500, count: 2, reach: 5}
    "6": {price: 540, count: 2, reach: 6}
    "10": {price: 730, count: unlimited, reach: 10}
  note: The counts are for 4 players.
market:
  rows:
    - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, 330, 360,
        395, 430]
    - [null, null, 100, 110, 120, 130, 140, 150, 160, 175, 195, 215, 240, 265, 295, 325, 360, 395]
    - [70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 175, 190, 215, 235, 260, 285, 315, 345]
    - [60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 175, 190, 200, 220, 250, 275, 300]
    - [50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 175, 190]
    - [40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150]
    - [0, 40, 50, 60, 70, 80, 90, 100, 110, 120]
  zones: {par: [[2, 2, 2], [3, 2, 2], [4, 2, 2], [5, 2, 2]], closes: [[6, 0, 0]]}
home_token_timing: first_turn
route_network:
  state: described
  note: >-
    Each train belongs to the company's own base or to the space port, and its route must join up
    with that base.
route_bonuses: {between_areas: true}
unsold_private: {discount: 10, applies_to: all}
holding_limit: {otherwise: 50, by_player_count: {"2": 60}}
sold_out_move: {move: up, pool_penalty: down, except: These moves come after the corporate round.}
dividend_move: {one_space: 50, two_spaces: 200}
partial_payout:
  state: described
  note: >-
    There is no choice: trains at the space port pay out, and trains at the company's own base
    withhold.
tile_lays: {tiles: 2, upgrades: any, placement: different_stations}
must_own_train: always
forced_train: {from_company: never}
bankruptcy: {value: player_out, note: The company closes.}
company_sales: allowed
company_purchases:
  own_shares: stock_round
  other_shares: true
  note: Companies trade in a corporate round after each stock round.
features:
  fixed_length: The game lasts five stock rounds and eleven operating rounds.
  two_bases: A company has two bases, with a limit of two trains at each.
  corner_markers: >-
    A run from east to west claims markers, each of which adds 50 to every share at the end.
