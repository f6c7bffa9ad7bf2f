id: "1822"
name: "1822"
aliases: ["1822: The Railways of Great Britain"]
designer: Simon Cutforth
include: [../presets/plain.yaml, ../maps/1822.yaml, ../components/1822.yaml]
source: list
summary: Great Britain.

players: {value: {min: 2, max: 7}, source: site}
currency: {value: "£{}", source: site}
starting_cash:
  value: {"2": 900, "3": 700, "4": 525, "5": 420, "6": 350, "7": 300}
  source: site
  note: Only 18xx.games has a figure for 2 players.
unsold_private: no_discount
first_round_sales: forbidden
advance_bids: {opening_margin: 0, step: 5, multiples: true}
bids_commit_cash: {value: leading, source: site}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit:
  value: {"2": 33, "3": 26, "4": 20, "5": 16, "6": 13, "7": 11}
  source: site
  note: Only 18xx.games has a figure for 2 players.
certificate_limit_exempt: colored_zones
holding_limit: 60
holding_limit_exceptions: {exchange: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, at_top: down_right, pool_penalty: {value: none, source: site}}
sell_just_bought: forbidden
company_purchases:
  value: {privates: true, companies: true, own_shares: {value: operating_round, source: site}}
  note: Privates are handed over unpaid. Majors may acquire minors.
company_sales: {value: sell_or_buy, source: site}
stock_round_end:
  ends_on: no_trade
  priority: cash
  note: The condition is from 18xx.games.
float_percent:
  value: {by_company: {LNWR: 10}, from_phase: {"5": 50}, otherwise: 20}
  note: The early figures apply to converting a concession.
capitalisation: {full_from_phase: "6", otherwise: incremental}
unsold_at_float: {value: pool_if_funded, source: site}
issuing: {price: after_drop, first_turn: false, source: site}
starting_price: {like: rest}
operating_order:
  groups: [{kinds: [private]}, {kinds: [minor], by: price}, {by: price}]
  ties:
    value: [rightmost, top_of_stack]
    basis: assumed
    source: records
    note: In recorded games, at equal prices the marker further right goes first.
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, companies: major, from: "3"}
upgrade_rule:
  state: disputed
  readings:
    - {value: permissive, source: list}
    - {value: semi_restrictive, source: site}
  assume: semi_restrictive
upgrade_rule_exceptions: {value: [F35, P43], source: site}
upgrade_exits: {value: most_in_cities, source: site}
extra_upgrades:
  value: [{to: ["57"], hexes: [D35], rotations: [2, 5]}]
  source: site
edge_costs: {value: each_side, source: site}
stubs: {value: owned, source: site}
tile_lays_by_kind: {minor: {tiles: 1, colors: [yellow, green]}, source: site}
town_upgrades:
  state: disputed
  readings:
    - {value: {single: town, double: town}, source: list}
    - {value: {single: town, double: never}, source: site}
  assume: {single: town, double: never}
token_costs: {value: [0, 100], note: Destination and exchange tokens are outside this.}
tokens_per_turn: {value: 1, note: Destination and exchange tokens are extra.}
token_reach: {like: rest}
home_token_timing: first_turn
homes: {"14": {chosen: added_space, among: [M38], instead_of_track: true}, source: site}
stations_per_hex: {value: [M38], source: site}
exchange_stations: {by_company: {LNWR: 4}, by_kind: {major: 3}, otherwise: 0, source: site}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {rights: true}
  note: >-
    France is open through the Channel to a company with a station there, or to all while a space is
    free.
route_bonuses: {destination: true, source: site}
route_treasury_income: {value: true, source: site, note: It is the mail of P6 and P7.}
train_distance: {value: stops, source: records}
special_trains:
  value: {express: true, doubling: true, local: true, shared_track: true}
  note: >-
    An L train runs one city and at most one town. An E train may reuse track, and doubles the
    cities with the company's stations, skipping the rest.
same_hex_twice: forbidden
route_places:
  same_hex_exceptions: [D35, F7, H21, H37]
  paired: [[P43, Q44]]
  exclusive_track: [[[E34, F33], [E34, E32]]]
  source: site
double_heading: {like: rest}
town_counting:
  value: counted
  note: >-
    Towns are free for a train with a Pullman. E trains count only cities with the company's
    station.
end_at_town: {value: true, source: records}
best_revenue_required:
  state: disputed
  readings:
    - {value: if_pointed_out, source: list}
    - {value: not_required, source: site}
  assume: not_required
route_min_stops: {value: 2, source: records, note: An L train may run a single city.}
dividend_move: {one_space: 100, two_spaces: 200, minors: any_payout}
treasury_dividends: {value: treasury, note: A minor keeps half its revenue.}
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: {value: holders, source: site}}
  note: The half is rounded up to a multiple of 10. Minors always pay half.
train_trading: {min_price: 1, from: "3"}
must_own_train: always
train_return: {like: rest}
forced_train:
  value: {choice: cheapest, pool: true, from_company: {value: never, source: site}}
  note: Of a two-sided train, the cheaper side.
minor_must_own_train: always
leadoff_train: {value: [minor], source: site}
leadoff_types: {value: [L], source: site}
pool_train_faces: {value: fixed, source: site}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
privates_left_out: {value: [P19, P20, P21], source: site}
private_player_trade: {like: rest}
private_buy_in: {value: free, note: "From phase 2, 3 or 5, by private. Minors may take only some."}
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Some leave play when a company takes them for their assets.}
privates_close:
  value: never
  note: Private 15 closes by phase 7, and some leave play when a company takes them.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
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
      starts_on: ["7", E]
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
bankruptcy: debt
bank_break_in_or: {like: rest}
top_of_market: {value: this_round, note: "In a stock round, it ends with the next operating round."}
bank_break_in_sr: one_round
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 12000
bank_breaks_at: {value: below_zero, source: site}
last_phase_end: {value: nothing, source: site}
end_precedence:
  value: first
  source: "Rulebook 10.1.2, as cited at https://github.com/tobymao/18xx/issues/8039"
trains:
  state: disputed
  note: The sources differ on the number of 7 trains.
  readings:
    - value:
        L: {count: 22, rusts_on: "3"}
        "2": {same_card_as: L, rusts_on: "4"}
        "3": {count: 9, rusts_on: "6"}
        "4": {count: 6, rusts_on: "7"}
        "5": {count: 3}
        "6": {count: 3}
        "7": {count: 16}
        E: {same_card_as: "7"}
      source: list
    - value:
        L:
          price: 60
          count: 22
          rusts_on: "3"
          reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
          local: true
          exclusive: [city]
          avoids: [P43]
          turns_into: {train: "2", price: 80}
        "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
        "3": {price: 200, count: 9, rusts_on: "6", reach: 3}
        "4": {price: 300, count: 6, rusts_on: ["7", E], reach: 4}
        "5": {price: 500, count: 3, reach: 5}
        "6": {price: 600, count: 3, reach: 6}
        "7": {price: 750, count: unlimited, reach: 7}
        E:
          price: 1000
          same_card_as: "7"
          reach: unlimited
          multiplier: 2
          paid_at: [station]
          ends: [[station], [station]]
          track_class: express
          most_owned: 1
        2P: {price: 0, count: 2, reserve: 2, reach: 2, outside_limit: permanent, own_dividend: true}
        LP:
          price: 0
          count: 1
          reserve: 1
          reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
          local: true
          exclusive: [city]
          avoids: [P43]
          outside_limit: permanent
          own_dividend: true
        5P: {price: 500, count: 1, reserve: 1, reach: 5}
        P+: {price: 0, count: 2, reserve: 2, car: adds_towns, outside_limit: Pullman}
      source: site
  assume:
    L:
      price: 60
      count: 22
      rusts_on: "3"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
      exclusive: [city]
      avoids: [P43]
      turns_into: {train: "2", price: 80}
    "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
    "3": {price: 200, count: 9, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 6, rusts_on: ["7", E], reach: 4}
    "5": {price: 500, count: 3, reach: 5}
    "6": {price: 600, count: 3, reach: 6}
    "7": {price: 750, count: unlimited, reach: 7}
    E:
      price: 1000
      same_card_as: "7"
      reach: unlimited
      multiplier: 2
      paid_at: [station]
      ends: [[station], [station]]
      track_class: express
      most_owned: 1
    2P: {price: 0, count: 2, reserve: 2, reach: 2, outside_limit: permanent, own_dividend: true}
    LP:
      price: 0
      count: 1
      reserve: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
      exclusive: [city]
      avoids: [P43]
      outside_limit: permanent
      own_dividend: true
    5P: {price: 500, count: 1, reserve: 1, reach: 5}
    P+: {price: 0, count: 2, reserve: 2, car: adds_towns, outside_limit: Pullman}
unlimited_tiles: ["7", "8", "9"]
limited_items: {bid tokens: 42}
market:
  value:
    rows:
      - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
          null, null, 550, 600, 650, 700]
      - [null, null, null, null, null, null, null, null, null, null, null, null, null, 330, 360,
          400, 450, 500, 550, 600, 650]
      - [null, null, null, null, null, null, null, null, null, 200, 220, 245, 270, 300, 330, 360,
          400, 450, 500, 550, 600]
      - [70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 450,
          500, 550]
      - [60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400,
          450, 500]
      - [50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330]
      - [45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245]
      - [40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180]
      - [35, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135]
      - [30, 35, 40, 45, 50, 60, 70, 80, 90, 100]
      - [25, 30, 35, 40, 45, 50, 60, 70, 80]
      - [20, 25, 30, 35, 40, 45, 50, 60]
      - [15, 20, 25, 30, 35, 40, 45]
      - [10, 15, 20, 25, 30, 35]
      - [5, 10, 15, 20, 25]
    zones:
      ends_game: [[0, 20, 20]]
      par_1: [[4, 4, 4], [5, 4, 4], [6, 4, 4], [7, 4, 4], [8, 4, 4]]
      par: [[4, 4, 4], [5, 4, 4], [6, 4, 4], [7, 4, 4], [8, 4, 4], [9, 4, 4]]
      yellow: [[6, 0, 0], [7, 0, 1], [8, 0, 2], [9, 0, 3], [10, 0, 4], [11, 0, 7], [12, 0, 6],
          [13, 0, 5], [14, 0, 4]]
  source: site
bid_boxes:
  settled: round_end
  minors: 4
  concessions: 3
  privates: 3
  on_top: [P1, C1, "24"]
  markers: {"2": 8, "3": 6, "4": 5, "5": 4, "6": 3, "7": 3}
  bids_per_turn: 3
  bid_sets_price_from: "2"
  minor_keeps_bid_from: "3"
  min_bid: 100
  step: 5
  unsold_minor: removes_trains
  no_first_bid: ends_game
  source: site
concessions: {starts: named_major, credit: 100, from_phase: "2", until_phase: "5", source: site}
acquisition:
  target: minor
  by: purchase
  when: operating_turn
  connected: true
  price: twice_price
  per_turn: 1
  after_turns: 2
  first_turn: false
  unsold_minor_price: 200
  unsold_minor_from_phase: "5"
  source: site
destinations:
  reached_by: open_track
  companies: majors
  station: compulsory
  bonus: doubled_from_home
  source: site
features:
  source: site
  minors: >-
    A minor belongs to one player, who wins it in a bid box; it pays its owner half its revenue and
    builds no further than green.
  player_loans: >-
    A president who cannot pay for a train borrows the rest at 50% interest, added again after each
    stock round, and may not buy or bid until it is repaid.
  private_handover: >-
    Players hand privates to companies for nothing, and several of them become permanent trains.
  local_upgrade: An L-train may be turned into a 2-train by paying the bank.
  exchange_stations: Most of a major's stations come only from taking over minors.

options:
  plus-expansion:
    name: "1822+"
    summary: >-
      Adds three privates and six minors. The privates form three stacks, one for each box, and
      three are removed at random.
    source: site
    privates_left_out: []
    corporations:
      "25": {name: Yarmouth & Norwich Railway, kind: minor, home: Q30, stations: 1}
      "26": {name: Hull and Selby Railway, kind: minor, home: N21, stations: 1}
      "27": {name: City of Glasgow Union Railway, kind: minor, home: E6, stations: 1}
      "28": {name: Maryport and Carlisle Railway, kind: minor, home: G12, stations: 1}
      "29": {name: Shropshire and Montgomeryshire Railway, kind: minor, home: E28, stations: 1}
      "30": {name: Plymouth and Dartmoor Railway, kind: minor, home: B43, stations: 1}
    bid_boxes:
      private_stacks:
        - [P1, P3, P4, P13, P14, P19]
        - [P2, P5, P8, P10, P11, P12, P21]
        - [P6, P7, P9, P15, P16, P17, P18, P20]
    removals:
      track: {count: 1, privates: [P2, P8, P10, P11, P12, P21]}
      others: {count: 2, privates: [P6, P7, P9, P15, P16, P17, P18, P20]}
  plus-expansion-no-removals:
    name: 1822+ with every private
    summary: All 21 privates are used.
    source: site
    includes: [plus-expansion]
    removals: {replace: true}
  plus-expansion-single-stack:
    name: 1822+ with one stack
    summary: One stack of privates feeds all three boxes.
    source: site
    includes: [plus-expansion]
    bid_boxes: {private_stacks_are: mixed}
  tax-haven-multiple:
    name: Tax haven variant
    summary: The tax haven's purse may buy a share of another major in each later stock round.
    source: site
    privates: {P16: {powers: {haven: {do: {reinvests: true}}}}}
