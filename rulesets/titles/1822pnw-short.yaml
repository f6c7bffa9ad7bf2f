id: 1822pnw-short
name: 1822PNW Short Scenario
designer: Ken Kuhn
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Pacific Northwest, USA. 18xx.games lists it as a variant of 1822PNW.

players: {min: 3, max: 5}
currency: "${}"
starting_cash: {"3": 500, "4": 375, "5": 300}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: {value: after_operating, note: It must have finished a whole operating turn.}
pool_limit: 50
certificate_limit: {"3": 18, "4": 14, "5": 11}
sale_price_drop: {per: share, direction: left, seller: others_per_block}
sell_just_bought: forbidden
float_percent:
  value: 50
  except: >-
    This holds only for a major that is started directly; one formed by a merger floats at once.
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
      price: 50
      count: 14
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
    P+: {price: 0, count: 1}
  note: The counts are for 4 players.
market:
  rows:
    - [40, 50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270,
        300, 330, 360, 400, 450, 500, 550, 600]
  zones: {par: [[0, 1, 1]], par_1: [[0, 2, 9]], ends_game: [[0, 25, 27]]}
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
dividend_move:
  one_space: 100
  two_spaces: 200
  minors: any_payout
  three_spaces: 300
  except: The price rises three spaces only from a price of 150 or less.
same_hex_twice: only_named_hexes
special_trains: {express: true, doubling: true, local: true, shared_track: true}
bid_boxes:
  settled: round_end
  minors: 4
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
  associated_minors: >-
    Each major is tied to one minor, and is formed by merging that minor with an ordinary one.
  regionals: >-
    Regional railways are bid for like minors, but only hold a station and pay 10 a round until a
    major buys them.
  timber: Each timber hex on a route adds 10, and is never upgraded.
  builder_cubes: >-
    A builder cube may be placed in place of a yellow tile, and takes 40 off that hex's terrain
    cost.
  ready_pair: The first minor lot is a major's own minor together with a partner, for at least 200.
  private_handover: >-
    Players hand privates to companies for nothing, and several of them become permanent trains.
  local_upgrade: An L-train may be turned into a 2-train by paying the bank.
  exchange_stations: Most of a major's stations come only from taking over minors.
mergers:
  between: two_minors
  when: merger_round
  from_phase: "2"
  connected: true
  decided_by: one_owner
  price: chosen
conversion: {grows: minor_to_major, when: stock_round, from_phase: "5"}
end_precedence: {like: 1822pnw}
