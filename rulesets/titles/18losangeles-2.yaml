id: 18losangeles-2
name: 18 Los Angeles 2
aliases: ["18 Los Angeles: Railroading in the City of Angels 2nd Edition", 18LA, 18LA_2]
designer: Anthony Fryer
include:
  - ../presets/plain.yaml
  - ../maps/18losangeles-2.yaml
  - ../components/1846-rounds.yaml
  - ../components/18losangeles-2.yaml
source: site
summary: LA County, California, USA.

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
      track_class: express
    "5": {price: 500, count: 4, reach: 5}
    4/6:
      price: 450
      same_card_as: "5"
      reach: [{kinds: [city, offboard], pay: 4, visit: 6}]
      track_class: express
    "6": {price: 800, count: 9, reach: 6}
    7/8:
      price: 900
      same_card_as: "6"
      reach: [{kinds: [city, offboard], pay: 7, visit: 8}]
      track_class: express
  note: The counts are of the trains that the bank sells. Each minor has a 2-train besides.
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
  draft_limit: The draft stops after 8 to 11 purchases, by the number of players.
  shared_track: A plain train may use the same track as a train that skips stops.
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
special_trains: {best_of: true, shared_track: true}
tile_lays_by_kind: {minor: {tiles: 1}}
company_limit: {"2": 5, "3": 5, "4": 6, "5": 7}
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
train_trading: {like: "1846"}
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
holding_limit: {otherwise: 60, by_player_count: {"2": 70}}
draft:
  of: privates
  hidden: false
  order: snake
  blanks: false
  paid: at_once
  last_discount: 0
  all_pass: removed
  picks: 10
unsold_private: removed
stock_round_end: {ends_on: no_trade, priority: cash}
order_by_cash: {first: least, counted: round_start}
home_token_timing: setup
token_costs: [0, 80]
token_reach: connected

by_players:
  "2":
    trains: {"2": {count: 5}, "4": {count: 5}, "5": {count: 3}, "6": {count: 4}}
    draft: {picks: 8}
    last_train_end: next_set
    train_trading: {last_train: while_bank_has_trains}
    removals:
      companies:
        corporations: [ELA, LA, LAIR, PER, SF, SP, UP]
        count: 2
        home_station: true
        second_stations:
          {ELA: {hex: C4}, LA: {hex: B9}, LAIR: {hex: E6}, SF: {hex: D11}, SP: {hex: C6}, UP: {hex: B13}}
  "3": {trains: {"2": {count: 5}, "4": {count: 4}, "5": {count: 3}}, draft: {picks: 9}}
  "5": {trains: {"2": {count: 7}, "4": {count: 6}, "5": {count: 5}}, draft: {picks: 11}}

options:
  dch:
    name: Dewey, Cheatham, and Howe
    summary: Adds a private whose company may force a station into a full city.
    privates:
      DC&H:
        name: Dewey, Cheatham, and Howe
        price: 40
        min_players: 3
        income: 10
        powers:
          station:
            when: [own_turn]
            if: {owner: corporation}
            do:
              kind: place_station
              hexes: [A2, A4, A6, A8, B5, B7, B9, B11, B13, C2, C4, C6, C8, C12, D5,
                  D7, D9, D11, D13, E4, E6, E10, E12, F7, F9, F11, F13]
              price: 80
              connected: true
              overfills: true
            uses: 1
  la-title:
    name: Los Angeles Title
    summary: Adds a private whose company may open one city to everybody.
    privates:
      LAT:
        name: Los Angeles Title
        price: 40
        min_players: 3
        income: 10
        powers:
          title:
            when: [own_turn]
            if: {owner: corporation}
            do:
              kind: place_station
              hexes: [A4, A6, A8, B5, B7, B9, B11, B13, C4, C6, C8, C12, D5, D7, D9,
                  D11, D13, E4, E6, E10, E12, F7, F9, F11, F13]
              piece: neutral
            uses: 1
