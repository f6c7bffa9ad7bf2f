id: "1852"
name: "1852"
aliases: ["1852: Missouri", 18MO]
designer: Scott Petersen
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Missouri.

players: {min: 2, max: 5}
currency: "${}"
starting_cash: {"2": 600, "3": 400, "4": 400, "5": 385}
first_round_sales: president_only
stock_turn_order: sell_buy
first_sale: president_until_operated
pool_limit: 50
certificate_limit: {"2": 19, "3": 14, "4": 12, "5": 11}
certificate_limit_changes:
  counts: companies
  table:
    "4": {"2": 16, "3": 11, "4": 8, "5": 6}
    "5": {"2": 19, "3": 14, "4": 10, "5": 8}
    "6": {"4": 12, "5": 10}
    "7": {"5": 11}
sale_price_drop: {per: block, direction: left, seller: president}
sell_just_bought: forbidden
float_percent: {like: "1846"}
capitalisation: {like: "1846"}
privates_close: {like: "1846"}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: G3, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: 3E, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6": {starts_on: 5E, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "7":
    starts_on: "7"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_set
top_of_market: nothing
bank_size: {"2": 7000, "3": 6500, "4": 7500, "5": 9000}
last_phase_end: nothing
trains:
  value:
    Y2:
      price: 100
      count: 8
      obsolete_on: 3E
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 2, visit: 2}]
    Y3:
      price: 150
      same_card_as: Y2
      obsolete_on: 3E
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 3, visit: 3}]
    G3:
      price: 180
      count: 4
      obsolete_on: 5E
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 3, visit: 3}]
    G4:
      price: 220
      same_card_as: G3
      obsolete_on: 5E
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 4, visit: 4}]
    3E: {price: 300, count: 1, obsolete_on: 5E, reach: [{kinds: [city, town, offboard], pay: 3}]}
    "5":
      price: 450
      count: 4
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 540
      same_card_as: "5"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 6, visit: 6}]
    5E: {price: 700, count: 1, reach: [{kinds: [city, town, offboard], pay: 5}]}
    "7":
      price: 700
      count: 8
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 7, visit: 7}]
    "8":
      price: 800
      same_card_as: "7"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 8, visit: 8}]
  note: The counts are for 4 players.
market:
  rows:
    - [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 112, 124, 137, 150, 165, 180, 195, 212, 230, 250,
        270, 295, 320, 345, 375, 405, 440, 475, 510, 550]
  zones: {closes: [[0, 0, 0]], par: [[0, 4, 14]]}
sold_out_move: {like: "1846"}
company_sales: {like: "1846"}
company_purchases: {like: "1846"}
starting_price: {like: "1846"}
dividend_move: {like: "1846"}
treasury_dividends: {like: "1846"}
withhold_move: {like: "1846"}
partial_payout: {like: "1846"}
train_trading: {like: "1846"}
must_own_train: {like: "1846"}
forced_train: {like: "1846"}
presidency_in_pool: {like: "1846"}
bankruptcy: {like: "1846"}
receivership: {like: "1846"}
acquisition: {target: minor, by: purchase, when: operating_turn}
advance_bids: {state: not_applicable, note: The privates are not auctioned.}
same_hex_twice: forbidden
route_bonuses: {between_areas: true}
special_trains: {best_of: true}
features:
  issuing: >-
    A company may issue shares at one space below its price, or redeem them at one space above, and
    the price does not move.
  removals: >-
    Some privates and companies are removed at random, and a removed company leaves stations that
    block.
  private_row: >-
    The privates lie in a random row; a buyer pays 5 for each one skipped, and passing costs 10.
  two_lengths: Most train cards offer a choice of two lengths.
  minors: >-
    Two privates are small railways with a 2-train, which pay half to their owner until a company
    buys them.
  phased_out: An outdated train makes one last run, and does not count towards the train limit.
  closing: A company whose price falls to 0 closes.
operating_order:
  groups: [{kinds: [minor], by: number}, {by: price}]
  ties: [rightmost, top_of_stack]
tile_lays: {tiles: 2, upgrades: one, fees: [0, 20]}
town_counting: skippable
unsold_private: {replace: true, discount: 10, applies_to: first}
