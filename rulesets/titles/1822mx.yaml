id: 1822mx
name: 1822MX
aliases: ["1822MX: The Railways of Mexico"]
designer: Scott Peterson
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Mexico.

players: {min: 2, max: 5}
currency: "${}"
starting_cash: {"2": 750, "3": 500, "4": 375, "5": 300}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: {value: after_operating, note: It must have finished a whole operating turn.}
pool_limit: 50
certificate_limit: {"2": 27, "3": 16, "4": 13, "5": 10}
certificate_limit_exempt: colored_zones
sale_price_drop:
  per: share
  direction: left
  seller: others_per_block
  except: With two players, only a president's sale moves the price.
sell_just_bought: forbidden
float_percent: {from_phase: {"5": 50}, otherwise: 20}
capitalisation: {like: "1822"}
phases:
  "1": {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
  "2":
    starts_on: ["2", "3"]
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow]
    operating_rounds: 2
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
    starts_on: "5"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: "6"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "7":
    starts_on: "7"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_set
top_of_market: {like: "1822"}
bank_size: 12000
last_phase_end: nothing
trains:
  value:
    L:
      price: 60
      count: 22
      rusts_on: "3"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
    "3": {price: 200, count: 7, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: "7", reach: 4}
    "5": {price: 500, count: 2, reach: 5}
    "6": {price: 600, count: 3, reach: 6}
    "7": {price: 750, count: unlimited, reach: 7}
    E: {price: 1000, same_card_as: "7", multiplier: 2}
    2P: {price: 0, count: 1, reach: 2}
    LP:
      price: 0
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    5P: {price: 500, count: 1, reach: 5}
    P+: {price: 0, count: 2}
    3/2P: {price: 0, count: 1, reach: 3}
  note: The counts are for 4 players.
market:
  rows:
    - [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180,
        200, 220, 245, 270, 300, 330, 360, 400, 450, 500, 550, 600]
  zones: {yellow: [[0, 0, 8]], par: [[0, 9, 14]], par_1: [[0, 10, 14]], ends_game: [[0, 32, 32]]}
company_purchases: {like: "1822"}
company_sales: {like: "1822"}
partial_payout: {like: "1822"}
stock_round_end: {like: "1822"}
unsold_private: {like: "1822"}
advance_bids: {like: "1822"}
holding_limit_exceptions: {like: "1822"}
tile_lays: {like: "1822"}
token_costs: {like: "1822"}
home_token_timing: {like: "1822"}
treasury_dividends: {like: "1822"}
train_trading: {like: "1822"}
must_own_train: {like: "1822"}
minor_must_own_train: {like: "1822"}
private_buy_in: {like: "1822"}
private_player_trade: {like: "1822"}
bankruptcy: {like: "1822"}
operating_order:
  like: "1822"
  groups: [{kinds: [private]}, {kinds: [minor], by: price}, {by: price}, {kinds: [national]}]
forced_train: {from_company: never}
dividend_move: {one_space: 100, two_spaces: 200, minors: any_payout}
same_hex_twice: only_named_hexes
special_trains: {express: true, doubling: true, local: true, shared_track: true}
bid_boxes:
  settled: round_end
  minors: 4
  concessions: 3
  privates: 3
  bids_per_turn: 3
  min_bid: 100
  step: 5
  unsold_minor: feeds_national
acquisition:
  target: minor
  by: purchase
  when: operating_turn
  connected: true
  price: twice_price
  per_turn: 1
destinations:
  reached_by: open_track
  companies: majors
  station: compulsory
  bonus: doubled_from_home
features:
  minors: >-
    A minor belongs to one player, who wins it in a bid box; it pays its owner half its revenue and
    builds no further than green.
  player_loans: >-
    A president who cannot pay for a train borrows the rest at 50% interest, added again after each
    stock round, and may not buy or bid until it is repaid.
  ndem: >-
    The NdeM has no president: each shareholder may lay track for it, and it always pays in full.
  privatisation: >-
    After the first 7 or E train the NdeM's shares are cashed, and its stations are auctioned to the
    majors.
  builder_cubes: >-
    A builder cube may be placed in place of a yellow tile, and lowers that hex's terrain cost.
  first_concession: The winner of the first concession also gets minor 18, with 100 in cash.
  private_handover: >-
    Players hand privates to companies for nothing, and several of them become permanent trains.
  local_upgrade: An L-train may be turned into a 2-train by paying the bank.
  exchange_stations: Most of a major's stations come only from taking over minors.
concessions: {starts: named_major, credit: 100, from_phase: "2", until_phase: "5"}
nationalisation: {railway: NdeM, absorbs: unsold_minors, run_by: automatic}
split_sales: false
