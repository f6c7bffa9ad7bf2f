id: 1846-2p
name: 1846 2p Variant
designer: Thomas Lehmann
include:
  - ../presets/plain.yaml
  - ../maps/1846.yaml
  - ../components/1846-rounds.yaml
  - ../components/1846.yaml
source: site
summary: Midwestern USA. 18xx.games lists it as a variant of 1846.

players: {min: 2, max: 2}
currency: "${}"
starting_cash: 600
first_round_sales: president_only
stock_turn_order: sell_buy
first_sale: president_until_operated
pool_limit: 50
certificate_limit: 19
certificate_limit_changes: {counts: companies, table: {"4": {"2": 16}, "5": {"2": 19}}}
sale_price_drop: {per: block, direction: left, seller: president}
sell_just_bought: forbidden
float_percent: {like: "1846"}
capitalisation: {like: "1846"}
privates_close: "5"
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
bank_size: 7000
last_phase_end: nothing
last_train_end: next_set
trains:
  value:
    "2": {price: 80, count: 5, rusts_on: "6", obsolete_on: "5", reach: 2}
    "4": {price: 180, count: 5, obsolete_on: "6", reach: 4}
    3/5:
      price: 160
      same_card_as: "4"
      obsolete_on: "6"
      reach: [{kinds: [city, offboard], pay: 3, visit: 5}]
    "5": {price: 500, count: 3, reach: 5}
    4/6: {price: 450, same_card_as: "5", reach: [{kinds: [city, offboard], pay: 4, visit: 6}]}
    "6": {price: 800, count: 4, reach: 6}
    7/8: {price: 900, same_card_as: "6", reach: [{kinds: [city, offboard], pay: 7, visit: 8}]}
  note: The counts are for 2 players.
market:
  rows:
    - [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 112, 124, 137, 150, 165, 180, 195, 212, 230, 250,
        270, 295, 320, 345, 375, 405, 440, 475, 510, 550]
  zones: {closes: [[0, 0, 0]], par: [[0, 4, 14]]}
features:
  track_cost: Every tile costs at least 20, and tiles and the station may be placed in any order.
  issuing: >-
    A company may issue shares at one space below its price, or redeem them at one space above, and
    the price does not move.
  minors: >-
    Two privates are small railways with a 2-train, which pay half to their owner until a company
    buys them.
  phased_out: An outdated train makes one last run, and does not count towards the train limit.
  closing: A company whose price falls to 0 closes.
  removals: With fewer than five players, some privates and companies are removed at random.
acquisition: {like: "1846"}
receivership: {like: "1846"}
sold_out_move: {like: "1846"}
company_sales: {like: "1846"}
company_purchases: {like: "1846"}
starting_price: {like: "1846"}
operating_order: {like: "1846"}
tile_lay_reach: {like: "1846"}
tile_lays: {like: "1846"}
upgrade_rule: {like: "1846"}
town_upgrades: {like: "1846"}
tokens_per_turn: {like: "1846"}
route_restrictions: {like: "1846"}
train_distance: {like: "1846"}
route_bonuses: {like: "1846"}
special_trains: {like: "1846"}
same_hex_twice: {like: "1846"}
town_counting: {like: "1846"}
end_at_town: {like: "1846"}
route_min_stops: {like: "1846"}
end_in_blocked_city: {like: "1846"}
pass_blocked_city: {like: "1846"}
double_heading: {like: "1846"}
dividend_move: {like: "1846"}
treasury_dividends: {like: "1846"}
withhold_move: {like: "1846"}
partial_payout: {like: "1846"}
train_trading: {min_price: 1, last_train: while_bank_has_trains}
must_own_train: {like: "1846"}
forced_train: {like: "1846"}
minor_must_own_train: {like: "1846"}
private_buy_in: {like: "1846"}
private_player_trade: {like: "1846"}
presidency_in_pool: {like: "1846"}
bankruptcy: {like: "1846"}
bank_break_in_sr: {like: "1846"}
train_export: {like: "1846"}
buys_per_turn: {like: "1846"}
pool_limit_exceptions: {like: "1846"}
advance_bids: {state: not_applicable, note: The privates are drafted.}
stack_arrival: bottom
best_revenue_required: not_required
stock_round_end: {like: "1846"}
token_costs: {like: "1846"}
token_reach: {like: "1846"}
home_token_timing: {like: "1846"}
unsold_private: {like: "1846"}
holding_limit: 70
draft:
  of: privates
  hidden: false
  order: reverse
  blanks: false
  paid: at_once
  last_discount: 10
  all_pass: operate
  first_must_pick: true
removals:
  source: site
  track: {privates: [LSL, MC, O&I, LM], count: 2}
  revenue: {privates: [SC, MPC, TBC, BT], count: 2}
  north:
    corporations: [ERIE, GT, NYC, PRR]
    count: 1
    home_station: true
    second_stations:
      ERIE: {hex: D20}
      GT: {hex: D14, when: green}
      NYC: {hex: E17, when: green}
      PRR: {hex: E11, when: green}
  south:
    corporations: [B&O, C&O, IC]
    count: 1
    home_station: true
    second_stations:
      B&O: {hex: H12, when: green}
      C&O: {hex: H12, when: green}
      IC: {hex: G7, when: green}

options:
  first-ed:
    name: First edition privates
    summary: Boomtown and Little Miami are left out, and one private fewer is removed from each group.
    privates: {BT: {delete: true}, LM: {delete: true}}
    removals:
      track: {privates: [LSL, MC, O&I], count: 1}
      revenue: {privates: [SC, MPC, TBC], count: 1}
  second-ed-co:
    name: Second edition privates and the C&O
    summary: Boomtown, Little Miami and the C&O are never among those removed.
    excludes: [first-ed]
    removals:
      track: {privates: [LSL, MC, O&I]}
      revenue: {privates: [SC, MPC, TBC]}
      south: {corporations: [B&O, IC]}
