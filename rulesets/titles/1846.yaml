id: "1846"
name: "1846"
aliases: ["1846: The Race for the Midwest"]
designer: Thomas Lehmann
include:
  - ../presets/plain.yaml
  - ../maps/1846.yaml
  - ../components/1846-rounds.yaml
  - ../components/1846.yaml
source: list
summary: The American Midwest.

players: {value: {min: 3, max: 5}, source: site}
currency: {value: "${}", source: site}
starting_cash: 400
unsold_private:
  value: {discount: 10, applies_to: last}
  note: Privates are drafted; the last can end up free.
first_round_sales: president_only
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: president_until_operated
pool_limit: 50
pool_limit_exceptions: {bankruptcy: true}
certificate_limit: {"3": 14, "4": 12, "5": 11}
certificate_limit_changes:
  counts: companies
  table:
    "4": {"3": 11, "4": 8, "5": 6}
    "5": {"3": 14, "4": 10, "5": 8}
    "6": {"4": 12, "5": 10}
    "7": {"5": 11}
holding_limit: 60
sale_price_drop: {per: block, direction: left, seller: president}
sold_out_move:
  move: up
  at_top: {value: right, source: site}
  pool_penalty: {value: left, source: site}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round, privates: true}
company_sales: {value: sell_or_buy, source: site}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 20
capitalisation: {value: incremental, note: Shares that it issues to the pool bring money too.}
starting_price: chosen_no_par
operating_order:
  groups:
    - kinds: [minor]
      by: number
      basis: assumed
      source: records
      note: In recorded games the minors run first, by number.
    - {by: price}
  ties: [rightmost, top_of_stack]
  first_round:
    value: lowest_price_first
    basis: assumed
    source: records
    note: >-
      The first round is reversed. In recorded games only the prices are reversed, and the top of a
      stack still goes first.
stack_arrival: {value: bottom, source: site}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: one}
upgrade_rule: semi_restrictive
town_upgrades: {state: not_applicable}
token_costs:
  value: [0, 80]
  note: >-
    A reserved space has a price of its own. Unconnected, the PRR pays 100 for its space by the
    Rules Difference List and 60 on 18xx.games.
tokens_per_turn: {value: 1, note: Certain private companies can add one.}
token_reach: {value: connected, note: The B&O and PRR need no connection to their reserved cities.}
home_token_timing: president_bought
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions: {value: {offboard_pairs: true}, note: No route may join two eastern areas.}
train_distance: {value: stops, source: records}
route_bonuses: {value: {between_areas: true}, note: "East to west, if both ends are counted."}
special_trains: {value: {best_of: true}, note: One counted stop must hold the company's station.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required:
  state: disputed
  readings: [{value: required, source: list}, {value: not_required, source: site}]
  assume: not_required
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: 100, two_spaces: 200, three_spaces: 300, jump_prices: {"3": 165}}
treasury_dividends: treasury
withhold_move: left_below_half
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading: {value: {min_price: 1}, note: Phased-out trains cannot be bought.}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: any, help: if_short}
minor_must_own_train:
  value: never
  note: A minor keeps the train that it starts with and buys no other.
  source: site
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {until: "5", min_percent: 0, max_percent: 100}
private_blocks_hex: true
closes_on_use: never
privates_close:
  value: "5"
  source: {work: list, at: 10.5 and 12}
  note: A 4/6 counts as a 5-train. The Mail Contract stays open if a company owns it.
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    I: {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
    II: {starts_on: "4", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    III: {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
    IV:
      starts_on: "6"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: {"3": 6500, "4": 7500, "5": 9000}
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: >-
    The sources differ on the number of 6-trains. The counts are of the trains that the bank sells,
    and each of the two minors has a 2-train besides.
  readings:
    - value:
        "2": {count: 6, obsolete_on: "5", rusts_on: "6"}
        "4": {count: 5, obsolete_on: "6"}
        3/5: {same_card_as: "4", obsolete_on: "6"}
        "5": {count: 4}
        4/6: {same_card_as: "5"}
        "6": {count: unlimited}
        7/8: {same_card_as: "6"}
      source: list
    - value:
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
      source: site
  assume:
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
unlimited_tiles: ["7", "8", "9"]
market:
  value:
    rows:
      - [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 112, 124, 137, 150, 165, 180, 195, 212, 230,
          250, 270, 295, 320, 345, 375, 405, 440, 475, 510, 550]
    zones: {closes: [[0, 0, 0]], par: [[0, 4, 14]]}
  source: site
draft:
  of: privates
  hidden: true
  order: reverse
  extra_cards: 2
  blanks: true
  paid: at_end
  last_discount: 10
  source: site
acquisition:
  target: minor
  by: purchase
  when: operating_turn
  until_phase: III
  price: up_to_face
  source: site
receivership:
  cause: bankruptcy
  run_by: automatic
  withholds: true
  buys_train: true
  trainless_drop: 1
  ends: new_president
  source: site
train_export: {value: none, source: site}
features:
  source: site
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
removals:
  source: site
  track: {privates: [LSL, MC, O&I, LM], count: {"3": 3, "4": 2, "5": 1}}
  revenue: {privates: [SC, MPC, TBC, BT], count: {"3": 3, "4": 2, "5": 1}}
  companies: {corporations: [C&O, ERIE, PRR], count: {"3": 2, "4": 1, "5": 0}, home_station: true}

by_players:
  "3": {trains: {"2": {count: 5}, "4": {count: 4}, "5": {count: 3}}}
  "5": {trains: {"2": {count: 7}, "4": {count: 6}, "5": {count: 5}}}

options:
  first-ed:
    name: First edition privates
    summary: Boomtown and Little Miami are left out, and one private fewer is removed from each group.
    privates: {BT: {delete: true}, LM: {delete: true}}
    removals:
      track: {privates: [LSL, MC, O&I], count: {"3": 2, "4": 1, "5": 0}}
      revenue: {privates: [SC, MPC, TBC], count: {"3": 2, "4": 1, "5": 0}}
  second-ed-co:
    name: Second edition privates and the C&O
    summary: Boomtown, Little Miami and the C&O are never among those removed.
    excludes: [first-ed]
    removals:
      track: {privates: [LSL, MC, O&I]}
      revenue: {privates: [SC, MPC, TBC]}
      companies: {corporations: [ERIE, PRR]}
