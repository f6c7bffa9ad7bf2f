id: 1822africa
name: 1822Africa
designer: Scott Petersen
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Africa.

players: {min: 2, max: 4}
currency: "A{}"
starting_cash: {"2": 500, "3": 375, "4": 300}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: {value: after_operating, note: It must have finished a whole operating turn.}
pool_limit: 50
certificate_limit: none
sale_price_drop: {per: share, direction: left, seller: others_per_block}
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
  "5":
    starts_on: 5/E
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: 6/E
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
bank_break_in_or: no_effect
top_of_market: this_round
bank_break_in_sr: no_effect
bank_size: unlimited
trains:
  value:
    L:
      price: 50
      count: 10
      rusts_on: "3"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    "2": {price: 100, same_card_as: L, rusts_on: 5/E, reach: 2}
    "3": {price: 160, count: 5, rusts_on: 6/E, reach: 3}
    5/E: {price: 350, count: 3, reach: 5}
    6/E: {price: 400, count: unlimited, reach: 6}
    2P: {price: 0, count: 2, reach: 2}
    LP:
      price: 0
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    P+: {price: 0, count: 1}
    LR:
      price: 50
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    2R: {price: 100, count: 1, reach: 2}
    3R: {price: 160, count: 1, reach: 3}
    S: {price: 0, count: 1}
  note: The counts are for 4 players.
market:
  rows: [[40, 50, 60, 70, 80, 95, 115, 140, 170, 205, 250, 300, 350, 400]]
  zones: {par: [[0, 1, 4]], par_1: [[0, 2, 4]], max_price: [[0, 5, 5]], ends_game: [[0, 12, 13]]}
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
operating_order: {like: "1822"}
forced_train: {from_company: never}
dividend_move: {one_space: 100, two_spaces: 200, minors: any_payout}
same_hex_twice: forbidden
special_trains: {express: true, doubling: true, local: true, shared_track: true}
bid_boxes: {settled: round_end, shared: 3, min_bid: 100, step: 5, unsold_minor: leaves}
acquisition:
  target: minor
  by: purchase
  when: operating_turn
  connected: true
  price: twice_price
  per_turn: 1
  unsold_minor_price: 100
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
    A president who cannot pay for a train borrows the rest at 50% interest, added again after every
    second stock round, and may not buy or bid until it is repaid.
  two_stock_rounds: Two stock rounds are played back to back.
  empty_boxes: The game ends with the current set once the three bid boxes cannot be refilled.
  game_reserves: A game reserve pays 20, uses no stop and ends the route.
  private_handover: >-
    Players hand privates to companies for nothing, and several of them become permanent trains.
  local_upgrade: An L-train may be turned into a 2-train by paying the bank.
  exchange_stations: Two of a major's stations come only from taking over minors.
concessions: {starts: named_major, credit: 100, from_phase: "2", until_phase: "5"}
