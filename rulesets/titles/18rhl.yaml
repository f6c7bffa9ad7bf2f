id: 18rhl
name: 18Rhl
aliases: ["18Rhl: Rhineland"]
designer: Wolfram Janich
source: list
summary: The Rhineland.

players: {value: {min: 3, max: 6}, source: site}
currency: {value: "{}M", source: site}
starting_cash: {"3": 600, "4": 450, "5": 360, "6": 300}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 20, "4": 15, "5": 12, "6": 10}
holding_limit: none
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: {full_from_phase: "5", otherwise: incremental}
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {value: {kind: charter}, note: "0, 60, 80 or 100."}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city:
  value: except_named_cities
  note: Stations in Minden, Münster and Roermond close the off-board areas there.
pass_blocked_city: {like: rest}
route_bonuses:
  value: {between_areas: true, named_stops: true}
  note: Coal mines, steel mills and routes across the map.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: free, note: The 8-train ignores towns.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: cheapest_new_or_any_used, pool: true}
minor_must_own_train: {like: rest}
final_train_available:
  value: after_first
  note: The first 5-train releases the 6, and the first 6 the 8.
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {value: some, note: "The PWB does, until the first 5-train."}
closes_on_use: never
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "8":
      starts_on: "8"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 9000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 8 trains. One more 2 is optional.
  readings:
    - value:
        "2": {count: 6, rusts_on: "4"}
        "3": {count: 5, rusts_on: "6"}
        "4": {count: 3, rusts_on: "8"}
        "5": {count: 3}
        "6": {count: 6, available_from_phase: "5"}
        "8": {count: 3, available_from_phase: "6"}
      source: list
    - value:
        "2":
          price: 100
          count: 6
          rusts_on: "4"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        "3":
          price: 200
          count: 5
          rusts_on: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        "4":
          price: 300
          count: 3
          rusts_on: "8"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5":
          price: 500
          count: 3
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "6":
          price: 600
          count: 6
          available_from_phase: "5"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        "8":
          price: 800
          count: 4
          available_from_phase: "6"
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 8}]
      source: site
  assume:
    "2":
      price: 100
      count: 6
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 200
      count: 5
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 300
      count: 3
      rusts_on: "8"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 500
      count: 3
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 600
      count: 6
      available_from_phase: "5"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "8":
      price: 800
      count: 4
      available_from_phase: "6"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 8}]
market:
  value:
    rows:
      - [75, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 240, 265, 290, 320, 350]
      - [70, 75, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 240]
      - [65, 70, 75, 80, 90, 100, 110, 120, 135, 150, 165]
      - [60, 65, 70, 75, 80, 90, 100]
      - [55, 60, 65, 70]
      - [50, 55, 60]
    zones: {par: [[0, 3, 3], [1, 2, 3], [2, 1, 2], [3, 0, 1]]}
  source: site
features:
  source: {work: list, at: "16"}
  industry: >-
    Routes earn bonuses for coal mines and steel mills, and for joining distant off-board areas.
