id: 18losangeles
name: 18 Los Angeles
aliases: ["18 Los Angeles: Railroading in the City of Angels 1st Edition", 18 Los Angeles 1, 18LA_1]
designer: Anthony Fryer
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: LA County, California, USA. 18xx.games lists it as a variant of 18 Los Angeles 2.

players: {min: 2, max: 5}
currency: "${}"
starting_cash: {"2": 600, "3": 400, "4": 400, "5": 400}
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
  I: {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  II: {starts_on: "4", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  III: {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  IV:
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_set
top_of_market: nothing
bank_size: {"2": 7000, "3": 6500, "4": 7500, "5": 9000}
last_phase_end: nothing
trains:
  value:
    "2": {price: 80, count: 6, rusts_on: "6", obsolete_on: "5", reach: 2}
    "4": {price: 180, count: 5, obsolete_on: "6", reach: 4}
    3/5:
      price: 160
      same_card_as: "4"
      obsolete_on: "6"
      reach: [{kinds: [city, offboard], pay: 3, visit: 5}]
    "5": {price: 500, count: 4, reach: 5}
    4/6: {price: 450, same_card_as: "5", reach: [{kinds: [city, offboard], pay: 4, visit: 6}]}
    "6": {price: 800, count: 9, reach: 6}
    7/8: {price: 900, same_card_as: "6", reach: [{kinds: [city, offboard], pay: 7, visit: 8}]}
  note: The counts are for 4 players, and leave out the 2-train of each minor.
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
acquisition: {like: "1846"}
advance_bids: {state: not_applicable, note: The privates are not auctioned.}
same_hex_twice: forbidden
route_bonuses: {between_areas: true}
special_trains: {best_of: true, shared_track: true}
features:
  issuing: >-
    A company may issue shares at one space below its price, or redeem them at one space above, and
    the price does not move.
  removals: >-
    Some privates and companies are removed at random, and a removed company leaves stations that
    block.
  shared_track: A plain train may use the same track as a train that skips stops.
  minors: >-
    Two privates are small railways with a 2-train, which pay half to their owner until a company
    buys them.
  phased_out: An outdated train makes one last run, and does not count towards the train limit.
  closing: A company whose price falls to 0 closes.
  track_cost: Every tile costs at least 20, and tiles and the station may be placed in any order.
tile_lays: {like: "1846"}
town_counting: {like: "1846"}
end_at_town: {like: "1846"}
operating_order:
  groups: [{kinds: [minor], by: number}, {by: price}]
  first_round: lowest_price_first
  ties: [rightmost, top_of_stack]
draft: {of: privates, hidden: false, order: snake, all_pass: removed}
unsold_private: removed
stock_round_end: {priority: cash, except: The player with the least cash goes first.}
