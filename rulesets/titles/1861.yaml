id: "1861"
name: "1861"
aliases: [1861 v1, "1861: The Railways of the Russian Empire"]
designer: Ian D. Wilson
include:
  - ../presets/plain.yaml
  - ../maps/1861.yaml
  - ../components/1861.yaml
  - ../components/minor-major-rounds.yaml
source: list
summary: Russia, first version.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "{}₽", source: site}
starting_cash:
  value: {"2": 420, "3": 420, "4": 315, "5": 252, "6": 210}
  source: site
  note: Only 18xx.games has a figure for 2 players.
unsold_private: {value: {discount: 5, applies_to: all}, note: A price can fall to zero.}
first_round_sales: forbidden
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit:
  value: {"2": 21, "3": 21, "4": 16, "5": 13, "6": 11}
  source: site
  note: Only 18xx.games has a figure for 2 players.
holding_limit: 60
sale_price_drop: {per: block, direction: down, seller: president}
sold_out_move: {move: up, at_top: down_right, pool_penalty: {value: none, source: site}}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round, privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 20
capitalisation: incremental
starting_price: chosen_no_par
operating_order:
  groups: [{kinds: [private]}, {kinds: [minor], by: price}, {by: price}, {kinds: [national]}]
  ties: [rightmost, top_of_stack]
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  tiles: 2
  upgrades: one
  fees: {value: [0, 20], source: site}
  placement: different_hexes
upgrade_rule: restrictive_except_cities
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [20, 40], measured: straight, from: nearest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  state: disputed
  readings: [{value: float, source: list}, {value: {major: float, minor: auction}, source: site}]
  assume: {major: float, minor: auction}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice:
  state: unspecified
  assume: forbidden
  note: The publisher later ruled out a second visit to a hex or off-board area.
double_heading: {like: rest}
town_counting: skippable
special_trains: {best_of: true, doubling: true, source: site}
end_at_town: {value: true, source: records}
best_revenue_required: if_pointed_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: 100, minors: any_payout}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: if_affordable
trainless_penalty: nationalised
train_return: {like: rest}
forced_train: {choice: any, pool: true, help: never}
minor_must_own_train:
  state: disputed
  readings: [{value: always, source: list}, {value: if_affordable, source: site}]
  assume: if_affordable
  note: A minor that cannot afford a train is nationalised.
final_train_available:
  value: after_first
  note: The first 8-train releases the 5+5E, and the 2+2 if used.
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 0, max_percent: 100}
private_blocks_hex: {until: "3"}
closes_on_use: {state: not_applicable}
privates_close: {value: nationalised, note: The first 6-train nationalises them.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: {minor: 2}, tile_colors: [yellow], operating_rounds: 2}
    "3":
      starts_on: "3"
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {minor: 1, major: 3, national: none}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {minor: 1, major: 3, national: none}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "6":
      starts_on: "6"
      train_limit: {minor: 1, major: 2, national: none}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
    "7":
      starts_on: "7"
      train_limit: {minor: 1, major: 2, national: none}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
    "8":
      starts_on: "8"
      train_limit: {major: 2, national: none}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
      note: "Phase 8: The remaining minors are nationalised."
  source: site
bankruptcy:
  value: company_fails
  note: It takes loans, and is nationalised if they are not enough.
bank_break_in_or: {value: this_round, note: The ending that the first 8-train sets prevails.}
top_of_market: nothing
bank_break_in_sr:
  state: disputed
  readings: [{value: three_rounds, source: list}, {value: one_round, source: site}]
  assume: one_round
  note: The rules are silent, and the list gives the publisher's clarification.
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 15000
last_phase_end: {value: next_set, source: site}
last_set_rounds: {value: 3, source: site}
first_round_makes_last_set: {value: true, source: site}
end_precedence: {value: last, source: site}
trains:
  state: disputed
  note: >-
    The sources differ on the number of 8 and 5+5E trains. Two 2+2 trains are optional. Recorded
    games show that towns may fill unused stops.
  readings:
    - value:
        "2": {count: 10, rusts_on: "4"}
        "3": {count: 7, rusts_on: "6"}
        "4": {count: 4, rusts_on: "8"}
        "5": {count: 4}
        "6": {count: 2}
        "7": {count: 2}
        "8": {count: 9}
        5+5E: {count: 2, available_from_phase: "8"}
      source: list
    - value:
        "2":
          price: 100
          count: 10
          rusts_on: "4"
          reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
          always_counts: [city, offboard]
        "3":
          price: 225
          count: 7
          rusts_on: "6"
          reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
          always_counts: [city, offboard]
        "4":
          price: 350
          count: 4
          rusts_on: "8"
          reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
          always_counts: [city, offboard]
        "5":
          price: 550
          count: 4
          reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
          always_counts: [city, offboard]
        "6":
          price: 650
          count: 2
          reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 6, visit: 6}]
          always_counts: [city, offboard]
        "7":
          price: 800
          count: 2
          reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 7, visit: 7}]
          always_counts: [city, offboard]
        "8":
          price: 1000
          count: unlimited
          reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 8, visit: 8}]
          always_counts: [city, offboard]
        "2+2":
          price: 600
          count: unlimited
          available_from_phase: "8"
          multiplier: 2
          reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
          always_counts: [city, offboard]
        5+5E:
          price: 1500
          count: unlimited
          available_from_phase: "8"
          multiplier: 2
          reach: [{kinds: [city, town, offboard], pay: 5}]
          always_counts: [offboard]
      source: site
  assume:
    "2":
      price: 100
      count: 10
      rusts_on: "4"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
      always_counts: [city, offboard]
    "3":
      price: 225
      count: 7
      rusts_on: "6"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
      always_counts: [city, offboard]
    "4":
      price: 350
      count: 4
      rusts_on: "8"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
      always_counts: [city, offboard]
    "5":
      price: 550
      count: 4
      reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
      always_counts: [city, offboard]
    "6":
      price: 650
      count: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 6, visit: 6}]
      always_counts: [city, offboard]
    "7":
      price: 800
      count: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 7, visit: 7}]
      always_counts: [city, offboard]
    "8":
      price: 1000
      count: unlimited
      reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 8, visit: 8}]
      always_counts: [city, offboard]
    "2+2":
      price: 600
      count: unlimited
      available_from_phase: "8"
      multiplier: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
      always_counts: [city, offboard]
    5+5E:
      price: 1500
      count: unlimited
      available_from_phase: "8"
      multiplier: 2
      reach: [{kinds: [city, town, offboard], pay: 5}]
      always_counts: [offboard]
unlimited_tiles: ["7", "8", "9"]
limited_items: {loan markers: 40}
market:
  value:
    rows:
      - [null, null, null, null, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 440,
          490, 540]
      - [null, null, null, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400,
          440, 490]
      - [null, null, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400,
          440]
      - [null, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200]
      - [60, 65, 70, 80, 90, 100, 110, 120, 135, 150]
      - [55, 60, 65, 70, 80, 90, 100, 110]
      - [50, 55, 60, 65, 70, 80]
      - [45, 50, 55, 60, 65]
      - [40, 45, 50, 55]
      - [35, 40, 45]
    zones:
      max_price: [[0, 6, 6], [1, 6, 6], [2, 6, 6], [3, 6, 6], [4, 6, 6], [5, 6, 6]]
      convert_range: [[0, 6, 6], [1, 6, 6], [2, 6, 6], [3, 6, 6], [4, 6, 6], [5, 6, 6]]
      par_2: [[0, 8, 8], [1, 7, 8], [2, 7, 7]]
      par: [[2, 6, 6], [3, 5, 6], [4, 4, 5], [5, 3, 4]]
      par_1: [[6, 2, 3], [7, 1, 2]]
  source: site
loans:
  amount: 50
  proceeds: 45
  taken: when_needed
  limit: {minor: 2, major: 5}
  interest: 5
  interest_due: before_trains
  interest_on_new: false
  for_interest: true
  price_move: none
  repayment: when_able
  unpaid: nationalised
  at_end: price_left
  source: site
conversion:
  grows: minor_to_major
  when: merger_round
  from_phase: "3"
  min_price: 100
  zone: convert_range
  price: same
  new_shares: treasury
  share_offer: all_players
  source: site
mergers:
  between: minors
  when: merger_round
  from_phase: "3"
  until_phase: "8"
  connected: true
  decided_by: presidents
  price: highest_plus_lowest
  price_range: {min: 100, max: 200}
  exchange: share_per_minor
  most_companies: 10
  most_per_owner: 6
  stations_kept: 2
  source: site
company_sales: {value: none, source: site}
features:
  source: site
  minors: >-
    Minors are auctioned in stock rounds from 100; the bid is the minor's treasury, and it always
    pays half its revenue to its owner.
  late_majors: Majors come from minors, and can be started directly only from phase 4.
  state_trains: >-
    In phases 4 to 7 the Russian State Railway keeps all it earns and buys new trains with it, which
    hurries the game on.
nationalisation:
  railway: Russian State Railway
  company: RSR
  absorbs: failed
  trainless_on_trains: ["4", "6", "8"]
  privates_on_train: "6"
  minors_on_train: "8"
  compensation: market_price
  price_drop: 1
  drop_per_loan: 1
  assets: national
  run_by: automatic
  runs_from_phase: "4"
  runs_until_phase: "8"
  stations: 8
  stations_kept_for: [E1, H8]
  station_with_tile: "639"
  source: site
train_export: {value: none, source: site}

by_players:
  "2":
    holding_limit: {value: 70, source: site}
    trains:
      source: site
      "2": {count: 7}
      "3": {count: 5}
      "4": {count: 3}
      "5": {count: 3}
      "6": {count: 1}
      "7": {count: 1}

options:
  column-market:
    name: Column stock market
    summary: The market is the single line of 1867, and not a grid.
    source: site
    market: {like: "1867", replace: true}
    sale_price_drop: {direction: left}
    sold_out_move: {at_top: right}
