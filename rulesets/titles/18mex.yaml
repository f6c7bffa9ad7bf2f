id: 18mex
name: 18MEX
designer: Mark Derrick
include:
  - ../presets/plain.yaml
  - ../maps/18mex.yaml
  - ../components/18mex.yaml
  - ../components/classic-rounds.yaml
source: list
summary: Mexico.

players: {value: {min: 3, max: 5}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"3": 625, "4": 500, "5": 450}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 19, "4": 14, "5": 11}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {value: {per: share, direction: down}, note: A 5% certificate does not move the price.}
sold_out_move: {move: up, pool_penalty: {value: none, source: site}}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: full
starting_price: {like: rest}
operating_order:
  like: rest
  groups:
    - kinds: [minor]
      by: number
      basis: assumed
      source: records
      note: In recorded games the minors run first, by number.
    - {by: price}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, companies: major, upgrades: {value: alone, source: site}}
upgrade_rule:
  value: restrictive_except_cities
  note: This is also called semi-restrictive, though no stop need change its value.
town_upgrades: {single: town, double: town}
token_costs: [0, 40, 60, 80]
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, source: records}
best_revenue_required: if_shareholder_points_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, face_only: [NdM]}
must_own_train:
  state: disputed
  readings:
    - {value: always, source: list}
    - {value: if_route, source: list}
    - {value: if_route, source: site}
  assume: if_route
  source: list
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train:
  value: never
  note: A minor keeps the train that it starts with and buys no other.
  source: site
final_train_available: {like: rest}
bank_trains_per_turn: {limit: 1, until: "4", pool: {value: true, source: site}}
private_player_trade:
  state: disputed
  readings:
    - {value: {when: either_turn}, source: list}
    - {value: {when: buyer_turn}, source: site}
  assume: {when: buyer_turn}
private_buy_in:
  value: {from: "3", min_percent: 50, max_percent: 150}
  note: That range holds for most of them.
private_blocks_hex:
  state: not_applicable
  note: The site has MIR block K11 and J12, but neither is on the map.
closes_on_use:
  state: disputed
  readings:
    - {value: with_company, source: list}
    - {value: some, source: site}
  assume: some
privates_close: {value: "5", note: The SR closes with the fifth 3-train.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 3, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    3½:
      starts_on: 3'
      train_limit: 3
      tile_colors: [yellow, green]
      operating_rounds: 2
      note: >-
        Phase 3½: Starts with the fifth 3 train: the minors close, and the NdM may own one train
        more than others.
    "4": {starts_on: "4", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    6½: {starts_on: 6', train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3,
        note: "Phase 6½: Starts with the second 6 train."}
    4D:
      starts_on: 4D
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 9000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: >-
    The sources differ on when the 4 goes. The counts are of the trains that the bank sells, and
    each of the three minors has a 2-train besides. A primed train is an ordinary one that starts a
    half phase.
  readings:
    - value:
        "2": {count: 6, rusts_on: "4"}
        "3": {count: 4, rusts_on: "6"}
        3': {count: 2, rusts_on: "6"}
        "4": {count: 3, rusts_on: 6'}
        "5": {count: 2}
        "6": {count: 1}
        6': {count: 1}
        4D: {count: 7}
      source: list
    - value:
        "2":
          price: 100
          count: 6
          rusts_on: "4"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        "3":
          price: 180
          count: 4
          rusts_on: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        3':
          price: 180
          count: 2
          rusts_on: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        "4":
          price: 300
          count: 3
          obsolete_on: 6'
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5":
          price: 450
          count: 2
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "6":
          price: 600
          count: 1
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        6':
          price: 600
          count: 1
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        4D:
          price: 700
          count: 7
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
          multiplier: 2
          multiplies: [city, offboard]
      source: site
  assume:
    "2":
      price: 100
      count: 6
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 180
      count: 4
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    3':
      price: 180
      count: 2
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 300
      count: 3
      obsolete_on: 6'
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 450
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 600
      count: 1
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    6':
      price: 600
      count: 1
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    4D:
      price: 700
      count: 7
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
      multiplier: 2
      multiplies: [city, offboard]
market:
  value:
    rows:
      - [60, 65, 70, 75, 80, 90, 100, 110, 120, 130, 140, 150, 165, 180, 200]
      - [55, 60, 65, 70, 75, 80, 90, 100, 110, 120, 130, 140, 150, 165, 180]
      - [50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 120, 130, 140, 150]
      - [45, 50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 120]
      - [40, 45, 50, 55, 60, 65, 70, 75, 80]
      - [30, 40, 45, 50, 55]
      - [20, 30, 40, 45, 50]
      - [10]
    zones:
      par: [[0, 4, 5], [1, 3, 4], [2, 2, 2]]
      ends_game: [[0, 14, 14]]
      yellow: [[4, 0, 0], [5, 0, 4], [6, 0, 4], [7, 0, 0]]
  source: site
company_sales: {value: none, source: site}
train_export: {value: none, source: site}
nationalisation:
  railway: NdM
  company: NdM
  exempt: [FCP, TM]
  stations_gained: [80, 80]
  limit_rise_without: 1
  absorbs: one_company
  on_train: "5"
  compensation: half_price
  assets: national
  run_by: president
  source: site
features:
  source: site
  minors: >-
    Three privates are minors with a 2-train, which pay half to their owners and turn into shares in
    phase 3½.
  mail: A company with a train collects the value of its home city for its treasury every turn.
  half_shares: The NdM has two 5% certificates, and its shares cannot be traded before phase 3½.
  mexico_city: Mexico City and Puebla are upgraded together, with a tile that covers both hexes.

options:
  triple-yellow-first-or:
    name: Extra yellow tile
    summary: A corporation may lay three yellow tiles in its first turn.
    source: site
    tile_lays: {first_turn_extra: 1}
  early-buy-of-kcmo:
    name: Early sale of KCMO
    summary: In phase 2 a corporation may buy KCMO, for up to its face value.
    source: site
    privates:
      KCMO:
        powers:
          early: {when: [always], if: {phase: "2"}, do: {kind: sale_terms, least: 1, most: 40}}
  delay-minor-close:
    name: Minors close later
    summary: The minors go on running until the stock round after the first 3'-train.
    source: site
    privates:
      A:
        powers:
          share: {when: [cycle_ends]}
          folds: {when: [cycle_ends]}
          lasts: {when: [always], do: {kind: stay_open}}
      B:
        powers:
          share: {when: [cycle_ends]}
          folds: {when: [cycle_ends]}
          lasts: {when: [always], do: {kind: stay_open}}
      C:
        powers:
          share: {when: [cycle_ends]}
          folds: {when: [cycle_ends]}
          lasts: {when: [always], do: {kind: stay_open}}
    corporations:
      A: {powers: {lasts: {when: [always], do: {kind: rustproof}}}}
      B: {powers: {lasts: {when: [always], do: {kind: rustproof}}}}
      C: {powers: {lasts: {when: [always], do: {kind: rustproof}}}}
  hard-rust-t4:
    name: 4-trains rust at once
    summary: The 6'-train rusts the 4-trains, with no last run.
    source: site
    trains: {"4": {obsolete_on: {delete: true}, rusts_on: 6'}}
  baja-variant:
    name: Baja California
    summary: Santa Rosalía is added, with a private that places a station there, and Los Mochis is a red city.
    source: site
    map:
      hexes:
        H3: {name: Santa Rosalía, color: gray, code: "city=revenue:30;town=revenue:20;path=a:5,b:_0;path=a:_0,b:_1"}
        I4: {color: red, code: "city=revenue:yellow_30|brown_40;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    privates:
      CdB:
        name: Compagnie du Boleo
        price: 30
        income: 5
        sold_after: MCAR
        powers:
          terms: {when: [always], do: {kind: sale_terms, least: 15, most: 30}}
          station:
            when: [own_turn]
            if: {owner: corporation}
            do: {kind: place_station, hexes: [H3]}
            uses: 1
