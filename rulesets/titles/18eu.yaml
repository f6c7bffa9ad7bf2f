id: 18eu
name: 18EU
designer: David Hecht
include: [../presets/plain.yaml, ../maps/18eu.yaml, ../components/18eu.yaml]
source: list
summary: Europe.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "£{}", source: site}
starting_cash: {"2": 750, "3": 450, "4": 350, "5": 300, "6": 250}
unsold_private: {state: not_applicable}
first_round_sales: {state: not_applicable}
advance_bids: none
opening_auction:
  value: {of: minors, lots: chosen, least_bid: 100, opener: must_choose, price_drop: 10}
  source: site
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions:
  value: {bankruptcy: true}
  note: The bankruptcy case follows from the rules on bankruptcy.
certificate_limit:
  value: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
  source: site
  note: Only 18xx.games has a figure for 6 players.
holding_limit: 60
holding_limit_exceptions: {exchange: true, sell_down: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: {value: none, source: site}}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation:
  state: disputed
  note: The sum is the same. On the site a late company is paid share by share, and for the rest as it floats.
  readings:
    - {value: {full_from_phase: "5", otherwise: incremental}, source: list}
    - {value: incremental, source: site}
  assume: incremental
unsold_at_float: {value: {sold_from_phase: "5"}, source: site}
starting_price: chosen_no_par
operating_order:
  groups: [{kinds: [minor], by: number}, {by: price}]
  ties: [rightmost, top_of_stack]
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, companies: minor, turns: first}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {kind: prepaid, fee: 100, paid: {value: on_starting, source: site}}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: president_bought
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice:
  state: disputed
  readings:
    - {value: forbidden, source: list}
    - {value: not_two_cities, source: site}
  assume: not_two_cities
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, source: records}
best_revenue_required:
  state: disputed
  readings:
    - {value: required, source: list}
    - {value: not_required, source: site}
  assume: not_required
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: 100}
treasury_dividends:
  value: treasury
  note: A company floated late puts its unsold shares in the pool.
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading: {min_price: 1}
must_own_train:
  state: disputed
  readings:
    - {value: always, source: list}
    - {value: if_route, source: site}
  assume: if_route
train_return:
  value: {kind: discard, trains: cars}
  note: The list lets a Pullman go back at any time, and the site only before its owner buys trains.
forced_train:
  state: disputed
  readings:
    - {value: {choice: cheapest, pool: true}, source: list}
    - {value: {choice: cheapest, pool: true, from_company: up_to_face}, source: site}
  assume: {choice: cheapest, pool: true, from_company: up_to_face}
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {state: not_applicable}
private_buy_in: {like: rest}
private_sale_to_bank: {like: rest}
presidency_in_pool:
  value: after_failure
  note: A player must take it over at once, or the company closes.
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: {major: 4, minor: 2}, tile_colors: [yellow], operating_rounds: 2}
    "3":
      starts_on: "3"
      train_limit: {major: 4, minor: 2}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {major: 3, minor: 1}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {major: 2, minor: 1}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
      note: "Phase 5: The minors close by the next stock round."
    "6":
      starts_on: "6"
      train_limit: {major: 2, minor: 1}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "8":
      starts_on: "8"
      train_limit: {major: 2, minor: 1}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
  note: The train limits by kind are from the Rules Difference List.
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bankrupt_assets:
  value: {companies: reset, cash: rescued_company}
  source: site
  note: By the list, a company left with no president closes for good.
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2":
      price: 100
      count: 0
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 200
      count: 5
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 300
      count: 4
      rusts_on: "8"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 500
      count: 3
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 600
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "8":
      price: 800
      count: unlimited
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
    P: {price: 100, count: 5, available_from_phase: "3", car: repeats_stop}
  source: site
  note: The only 2-trains are those with which the fifteen minors start.
market:
  value:
    rows:
      - [82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 225, 245, 270, 300, 330, 360, 400]
      - [75, 82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 225, 245, 270]
      - [70, 75, 82, 90, 100, 110, 122, 135, 150, 165, 180]
      - [65, 70, 75, 82, 90, 100, 110, 122]
      - [60, 65, 70, 75, 82, 90]
      - [50, 60, 65, 70, 75]
      - [40, 50, 60, 65]
    zones: {par: [[2, 4, 4], [3, 3, 4], [4, 2, 3]]}
  source: site
acquisition:
  target: minor
  by: exchange
  when: stock_round
  compulsory: final_exchange
  connected: true
  price: one_share
  only_new_buyers: true
  starts_company_until_phase: "5"
  source: site
company_sales: {value: sell_or_buy, source: site}
train_export: {value: none, source: site}
features:
  source: site
  minors: >-
    The game opens with an auction of 15 minors, each with a 2-train, which pay half their revenue
    to their owners and never upgrade track.
  starting: >-
    Before phase 5 a company can be started only by giving up a minor, whose city becomes its home.
  pullman: >-
    From phase 3 a company may buy a Pullman, which counts one city or off-board area again and
    takes a train slot.
  red_to_red: >-
    A route between two off-board areas earns a bonus for each of the company's stations on it.

options:
  extra-three-train:
    name: Extra 3-train
    summary: There is a sixth 3-train.
    source: site
    trains: {"3": {count: 6}}
  second-extra-three-train:
    name: Two extra 3-trains
    summary: There are seven 3-trains.
    includes: [extra-three-train]
    source: site
    trains: {"3": {count: 7}}
  extra-four-train:
    name: Extra 4-train
    summary: There is a fifth 4-train.
    source: site
    trains: {"4": {count: 5}}
