id: 18ardennes
name: 18Ardennes
aliases: ["18Ardennes: Rails Through the Ardennes"]
designer: David G D Hecht
source: list
summary: The Ardennes.

players: {value: {min: 3, max: 5}, source: site}
currency: {value: "{} F", source: site}
starting_cash:
  state: disputed
  readings:
    - {value: {"3": 700, "4": 575, "5": 420}, source: list}
    - {value: {"3": 700, "4": 525, "5": 420}, source: site}
  assume: {"3": 700, "4": 525, "5": 420}
unsold_private: {state: not_applicable}
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 11, "4": 8, "5": 6}
certificate_limit_changes:
  counts: ten_share_companies
  table:
    "0": {"3": 11, "4": 8, "5": 6}
    "1": {"3": 11, "4": 8, "5": 6}
    "2": {"3": 12, "4": 9, "5": 7}
    "3": {"3": 13, "4": 10, "5": 8}
    "4": {"3": 14, "4": 11, "5": 9}
    "5": {"3": 15, "4": 12, "5": 10}
    "6": {"3": 15, "4": 12, "5": 10}
certificate_limit_exempt: colored_zones
holding_limit: 60
holding_limit_exceptions: {pool: true, exchange: true}
sale_price_drop:
  state: disputed
  readings:
    - {value: {per: share, direction: left, seller: president}, source: list}
    - {value: {per: block, direction: left, seller: president}, source: site}
  assume: {per: block, direction: left, seller: president}
sold_out_move: {move: none, pool_penalty: down}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 30
capitalisation: incremental
starting_price: chosen_no_par
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, companies: major}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {kind: company, major: 100, minor: 40}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {between_areas: true}
  note: East-west or north-south earns 30 for each station on the route, doubled for both at once.
special_trains: {value: {express: true, shared_track: true}, note: "4D trains, which ignore towns."}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {value: free, note: 4D trains ignore towns.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: 100, two_spaces: 200, jumps_for: small}
  except: Any payout lifts a minor in the grey zone to 50.
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: always
train_return: {like: rest}
forced_train:
  value: {choice: next}
  except: It may raise emergency money for a dearer train even if it can pay for a cheaper one.
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {state: not_applicable}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2":
      train_limit: {minor: 2, 5-share: 4, 10-share: 4}
      tile_colors: [yellow]
      operating_rounds: 2
    "3":
      starts_on: "3"
      train_limit: {minor: 2, 5-share: 4, 10-share: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {minor: 2, 5-share: 3, 10-share: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
    "6":
      starts_on: ["6", 4D]
      train_limit: 2
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
  source: site
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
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
  state: disputed
  note: The sources differ on the number of 6 trains.
  readings:
    - value:
        "2": {count: 15, rusts_on: "4"}
        "3": {count: 7, rusts_on: "6"}
        "4": {count: 5}
        "5": {count: 3}
        "6": {count: 11}
        4D: {same_card_as: "6"}
      source: list
    - value:
        "2":
          price: 100
          count: 15
          rusts_on: "4"
          obsolete_on: "4"
          reach:
            - {kinds: [town]}
            - {kinds: [city], pay: 2, visit: 2}
            - {kinds: [offboard], pay: 2, visit: 2}
        "3":
          price: 200
          count: 7
          rusts_on: "6"
          reach:
            - {kinds: [town]}
            - {kinds: [city], pay: 3, visit: 3}
            - {kinds: [offboard], pay: 2, visit: 2}
        "4":
          price: 400
          count: 5
          reach:
            - {kinds: [town]}
            - {kinds: [city], pay: 4, visit: 4}
            - {kinds: [offboard], pay: 2, visit: 2}
        "5":
          price: 500
          count: 3
          reach:
            - {kinds: [town]}
            - {kinds: [city], pay: 5, visit: 5}
            - {kinds: [offboard], pay: 2, visit: 2}
        "6":
          price: 600
          count: unlimited
          reach:
            - {kinds: [town]}
            - {kinds: [city], pay: 6, visit: 6}
            - {kinds: [offboard], pay: 2, visit: 2}
        4D:
          price: 800
          same_card_as: "6"
          multiplier: 2
          reach:
            - {kinds: [town], pay: 0}
            - {kinds: [city], pay: 4}
            - {kinds: [offboard], pay: 2, visit: 2}
      source: site
  assume:
    "2":
      price: 100
      count: 15
      rusts_on: "4"
      obsolete_on: "4"
      reach:
        - {kinds: [town]}
        - {kinds: [city], pay: 2, visit: 2}
        - {kinds: [offboard], pay: 2, visit: 2}
    "3":
      price: 200
      count: 7
      rusts_on: "6"
      reach:
        - {kinds: [town]}
        - {kinds: [city], pay: 3, visit: 3}
        - {kinds: [offboard], pay: 2, visit: 2}
    "4":
      price: 400
      count: 5
      reach:
        - {kinds: [town]}
        - {kinds: [city], pay: 4, visit: 4}
        - {kinds: [offboard], pay: 2, visit: 2}
    "5":
      price: 500
      count: 3
      reach:
        - {kinds: [town]}
        - {kinds: [city], pay: 5, visit: 5}
        - {kinds: [offboard], pay: 2, visit: 2}
    "6":
      price: 600
      count: unlimited
      reach:
        - {kinds: [town]}
        - {kinds: [city], pay: 6, visit: 6}
        - {kinds: [offboard], pay: 2, visit: 2}
    4D:
      price: 800
      same_card_as: "6"
      multiplier: 2
      reach:
        - {kinds: [town], pay: 0}
        - {kinds: [city], pay: 4}
        - {kinds: [offboard], pay: 2, visit: 2}
unlimited_tiles: ["7", "8", "9"]
limited_items: {ferry tokens: 5, fort tokens: 5, mine tokens: 4}
market:
  value:
    rows:
      - [0, 50, 55, 60, 70, 80, 90, 100, 110, 120, 140, 160, 180, 200, 220, 240, 260, 280, 300, 320,
          340, 360, 380, 400]
    zones: {repar: [[0, 0, 0]], par_1: [[0, 1, 6]], par_2: [[0, 10, 14]]}
  source: site
