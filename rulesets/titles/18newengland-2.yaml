id: 18newengland-2
name: 18NewEngland 2
aliases: ["18NewEngland 2: Northern States"]
designer: Scott Petersen
include: [../presets/site.yaml]
source: site
summary: New England, USA. 18xx.games lists it as a variant of 18NewEngland.

players: {min: 2, max: 4}
currency: "${}"
starting_cash: {"2": 520, "3": 400, "4": 280}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 16, "3": 12, "4": 10}
sale_price_drop: {per: share, direction: left, seller: president}
sell_just_bought: forbidden
float_percent:
  value: 20
  basis: assumed
  note: >-
    Some companies do not float by selling shares. Special rules may override this general setting.
capitalisation:
  value: incremental
  note: An unsold share costs the market price, and the company receives its par.
phases:
  "2": {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 2}
  "3":
    starts_on: "3"
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: 5E
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: 6E
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "8":
    starts_on: 8E
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_set
top_of_market: this_round
bank_size: 6000
last_phase_end: nothing
trains:
  value:
    "2": {price: 100, count: 10, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 7, rusts_on: 6E, reach: 3}
    "4": {price: 300, count: 1, rusts_on: 8E, reach: 4}
    5E: {price: 500, count: 4, reach: 5}
    6E: {price: 600, count: 3, reach: 6}
    8E: {price: 800, count: unlimited, reach: 8}
  note: The counts are for 4 players.
market:
  rows:
    - [null, null, null, 50, 55, 60, 65, 70, 80, 90, 100]
    - [null, null, null, 50, 55, 60, 65, 70, 80, 90, 100]
    - [35, 40, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 130, 145, 160, 180, 200, 220, 240,
        260, 280, 310, 340, 380, 420, 460, 500]
  zones: {repar: [[0, 3, 10], [1, 3, 10]], par: [[2, 10, 17]], ends_game: [[2, 27, 27]]}
operating_order: {groups: [{kinds: [minor], by: price}, {by: price}]}
home_token_timing: round_start
same_hex_twice: without_reentry
unsold_private: {state: not_applicable, note: There are no privates.}
advance_bids: {state: not_applicable, note: There are no privates.}
draft: {of: minors, hidden: false, order: snake}
dividend_move: {one_space: 100, two_spaces: 200, except: A minor's price never changes.}
partial_payout: {percent: 50}
treasury_dividends: treasury
sold_out_move: {move: none}
company_sales: sell_or_buy
company_purchases: {own_shares: operating_round}
tile_lays: {tiles: 2, upgrades: alone, companies: major}
must_own_train: always
forced_train: {from_company: never}
bankruptcy:
  state: described
  note: The player loses all their cash and every company that they run closes, but play goes on.
conversion:
  grows: minor_to_major
  when: merger_round
  from_phase: "3"
  price: 100
  share_offer: president
mergers:
  between: two_minors
  when: merger_round
  from_phase: "3"
  connected: true
  decided_by: one_owner
  price: sum
features:
  minors: >-
    A minor belongs to one player, starts with twice its price, and pays its owner half its revenue;
    majors come only from minors.
  express_trains: >-
    A company's E trains run as one, the shortest, whose revenue is multiplied by their number.
  idle_homes: >-
    After the opening round, the home of every minor that has not started goes on the map and can
    block.
