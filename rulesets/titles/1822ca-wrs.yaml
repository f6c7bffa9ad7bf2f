id: 1822ca-wrs
name: 1822CA WRS
aliases: ["1822CA: Western Regional Scenario"]
designer: Robert Lecuyer & Simon Cutforth
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Western Canada. 18xx.games lists it as a variant of 1822CA.

players: {min: 2, max: 5}
currency: "${}"
starting_cash:
  state: disputed
  readings:
    - {value: {"3": 700, "4": 525, "5": 420, "6": 350}, source: list}
    - {value: {"2": 750, "3": 500, "4": 375, "5": 300}, source: site}
  assume: {"2": 750, "3": 500, "4": 375, "5": 300}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: {value: after_operating, note: It must have finished a whole operating turn.}
pool_limit: 50
certificate_limit:
  state: disputed
  readings:
    - {value: {"3": 18, "4": 14, "5": 11, "6": 9}, source: list}
    - {value: {"2": 27, "3": 17, "4": 13, "5": 10}, source: site}
  assume: {"2": 27, "3": 17, "4": 13, "5": 10}
certificate_limit_exempt: {value: colored_zones, source: list}
sale_price_drop:
  per: share
  direction: left
  seller: others_per_block
  except: With two players, only a president's sale moves the price.
sell_just_bought: forbidden
float_percent: {like: 1822ca}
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
top_of_market: {like: 1822ca}
bank_size: 12000
last_phase_end:
  state: described
  source: {work: list, at: "16"}
  note: >-
    The first 7 or E train triggers the end: the set is finished and one more operating round is
    played.
trains:
  state: disputed
  note: The sources differ on the number of L and 6 trains. The rusting is that of 18xx.games.
  readings:
    - value:
        L: {count: 16, rusts_on: "3"}
        "2": {same_card_as: L, rusts_on: "4"}
        "3": {count: 6, rusts_on: "6"}
        "4": {count: 4, rusts_on: "7"}
        "5": {count: 2}
        "6": {count: 2}
        "7": {count: unlimited}
        E: {same_card_as: "7"}
      source: list
    - value:
        L:
          price: 50
          count: 14
          rusts_on: "3"
          reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
          local: true
        "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
        "3": {price: 200, count: 6, rusts_on: "6", reach: 3}
        "4": {price: 300, count: 4, rusts_on: "7", reach: 4}
        "5": {price: 500, count: 2, reach: 5}
        "6": {price: 600, count: 3, reach: 6}
        "7": {price: 750, count: 20, reach: 7}
        E: {price: 1000, same_card_as: "7", multiplier: 2}
        2P: {price: 0, count: 2, reach: 2}
        LP:
          price: 0
          count: 1
          reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
          local: true
        5P: {price: 500, count: 1, reach: 5}
        P: {price: 0, count: 2}
        G: {price: 0, count: 2}
      source: site
  assume:
    L:
      price: 50
      count: 14
      rusts_on: "3"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
    "3": {price: 200, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: "7", reach: 4}
    "5": {price: 500, count: 2, reach: 5}
    "6": {price: 600, count: 3, reach: 6}
    "7": {price: 750, count: unlimited, reach: 7}
    E: {price: 1000, same_card_as: "7", multiplier: 2}
    2P: {price: 0, count: 2, reach: 2}
    LP:
      price: 0
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    5P: {price: 500, count: 1, reach: 5}
    P: {price: 0, count: 2}
    G: {price: 0, count: 2}
market:
  rows:
    - [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180,
        200, 220, 245, 270, 300, 330, 360, 400, 450, 500, 550, 600]
  zones: {yellow: [[0, 0, 8]], par: [[0, 9, 14]], par_1: [[0, 10, 14]], ends_game: [[0, 30, 32]]}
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
operating_order: {like: 1822ca}
forced_train: {from_company: never}
dividend_move: {one_space: 100, two_spaces: 200, minors: any_payout}
same_hex_twice: only_named_hexes
special_trains: {express: true, doubling: true, local: true, shared_track: true, goods: true}
bid_boxes:
  settled: round_end
  minors: 4
  concessions: 3
  privates: 3
  bids_per_turn: 3
  min_bid: 100
  step: 5
  unsold_minor: removes_trains
  no_first_bid: play_on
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
  acquisition_lay: A major that takes over a minor at once gets one more lay or upgrade.
  small_mail: A small mail contract pays the treasury 20, 30 or 40 by phase.
  half_map: It is played on the western half of 1822CA, with 15 minors and six majors.
  grain: A major's train earns 10 for each grain elevator, and then 10 for a port on either coast.
  private_handover: >-
    Players hand privates to companies for nothing, and several of them become permanent trains.
  local_upgrade: An L-train may be turned into a 2-train by paying the bank.
  exchange_stations: Most of a major's stations come only from taking over minors.
concessions: {starts: named_major, credit: 100, from_phase: "2", until_phase: "5"}
upgrade_rule: permissive
