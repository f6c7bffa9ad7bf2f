id: 18texas
name: 18Texas
designer: Scott Petersen
include:
  - ../presets/site.yaml
  - ../presets/plain.yaml
  - ../maps/18texas.yaml
  - ../components/18texas.yaml
  - ../components/classic-rounds.yaml
source: site
summary: Texas, USA.

players: {min: 3, max: 5}
currency: "${}"
starting_cash: {"3": 500, "4": 430, "5": 400}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 15, "4": 12, "5": 10}
sale_price_drop: {per: share, direction: down}
sell_just_bought: forbidden
float_percent: 50
float_move: up
capitalisation: incremental
starting_price: chosen_no_par
certificates: {major: {share: 10, president: 20}}
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
train_distance: {value: stops, source: records}
same_hex_twice: {value: allowed, source: records}
town_counting: {value: counted, source: records}
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bank_break_in_or: this_set
top_of_market: nothing
bank_size: 8000
last_phase_end: nothing
trains:
  value:
    "2": {price: 100, count: 5, rusts_on: "4", reach: 2}
    "3": {price: 200, count: 4, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 3, rusts_on: "8", reach: 4}
    "5": {price: 500, count: 2, reach: 5}
    "6": {price: 600, count: 2, reach: 6}
    "8": {price: 800, count: 4, reach: 8}
market:
  rows:
    - [82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400]
    - [75, 82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 220, 245, 270]
    - [70, 75, 82, 90, 100, 110, 122, 135, 150, 165, 180]
    - [65, 70, 75, 82, 90, 100, 110, 122]
    - [60, 65, 70, 75, 82, 90]
    - [50, 60, 65, 70, 75]
    - [40, 50, 60, 65]
  zones: {par: [[2, 4, 4], [3, 3, 4], [4, 2, 3]]}
unsold_private: {state: not_applicable, note: Every player must win one private.}
advance_bids: {state: not_applicable}
opening_auction: {lots: one_each, multiples: false}
treasury_dividends: treasury
company_purchases: {own_shares: operating_round}
company_sales: sell_or_buy
issuing: {price: market, drop: per_share, most: pool_limit, first_turn: false}
redeeming: {price: market, most_held: 50}
private_buy_in: never
private_player_trade: never
home_token_timing: float
token_costs: {kind: prepaid, fee: {T&P: 140, SP: 140, MP: 100, MKT: 100, SSW: 60, SAA: 60}}
tile_lays: {tiles: 2, upgrades: alone}
upgrade_rule: semi_restrictive
dividend_move: {one_space: 100}
partial_payout: {percent: 50, rounding: holders}
train_export: none
train_trading: {min_price: 1}
forced_train: {from_company: never}
emergency_sales: {buyer_has_operated: true}
discarded_trains: removed
bank_break_in_sr: next_set
tile_lay_reach: connected
token_reach: connected
rounds:
  auction: {steps: [lot_auction]}
  operating: {steps: [home_stations, track, station, routes, dividend, trains, issue_or_redeem], anytime: [powers]}
features:
  one_private_each: >-
    There are as many privates as players, and the auction ends when each player leads on one.
  player_powers: Privates stay with the players, whose companies use their powers in phases 3 and 4.
