id: 18tn
name: 18TN
aliases: ["18TN: The Railroads Come to Tennessee"]
designer: Mark Derrick
include:
  - ../presets/plain.yaml
  - ../maps/18tn.yaml
  - ../components/18tn.yaml
  - ../components/classic-rounds.yaml
source: list
summary: Tennessee.

players: {value: {min: 3, max: 5}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"3": 600, "4": 450, "5": 360}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 16, "4": 12, "5": 10}
certificate_limit_exempt: {value: colored_zones, source: site}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: {value: none, source: site}}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_company: {L&N: 20}, otherwise: 60}
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: 2, upgrades: alone}, note: Private companies can add more.}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions: none
route_treasury_income: false
revenue_basis: routes
train_distance: stops
route_network: independent
route_bonuses: none
special_trains: none
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_shareholder_points_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move:
  value: left
  note: A company with one train keeps its price when the Civil War strikes.
partial_payout: none
train_trading: {min_price: 1}
must_own_train:
  state: disputed
  readings:
    - {value: always, source: list}
    - {value: if_route, source: site}
  assume: if_route
train_return: {like: rest}
forced_train:
  state: disputed
  readings:
    - {value: {choice: cheapest}, source: list}
    - {value: {choice: cheapest, pool: true, from_company: up_to_face}, source: site}
  assume: {choice: cheapest, pool: true, from_company: up_to_face}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {limit: 1, until: "4"}
private_player_trade:
  state: disputed
  note: By the list, the buyer keeps their own purchase when the deal falls in the seller's turn.
  readings:
    - {value: {when: either_turn}, source: list}
    - {value: {when: buyer_turn}, source: site}
  assume: {when: buyer_turn}
private_buy_in:
  state: disputed
  readings:
    - {value: {from: "3", first_round_sale: true}, source: list}
    - {value: {from: "3", min_percent: 50, max_percent: 150, first_round_sale: true}, source: site}
  assume: {from: "3", min_percent: 50, max_percent: 150, first_round_sale: true}
private_blocks_hex: false
closes_on_use: never
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  state: disputed
  note: The sources differ on the tiles of phase 4.
  readings:
    - value:
        "2": {train_limit: 4, tile_colors: [yellow]}
        "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
        3½:
          starts_on: 3'
          train_limit: 4
          tile_colors: [yellow, green]
          operating_rounds: 2
          note: "Phase 3½: Starts with the fourth 3 train and brings the Civil War."
        "4":
          starts_on: "4"
          train_limit: 3
          tile_colors: [yellow, green, brown]
          operating_rounds: 2
        "5":
          starts_on: "5"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "6":
          starts_on: "6"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        6½: {starts_on: 6', train_limit: 2, tile_colors: [yellow, green, brown],
            operating_rounds: 3, note: "Phase 6½: Starts with the second 6 train."}
        "8":
          starts_on: "8"
          train_limit: 2
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: list
    - value:
        "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
        "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
        3½: {starts_on: 3', train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
        "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
        "5":
          starts_on: "5"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "6":
          starts_on: "6"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        6½:
          starts_on: 6'
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "8":
          starts_on: "8"
          train_limit: 2
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: site
  assume:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    3½: {starts_on: 3', train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    6½: {starts_on: 6', train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "8":
      starts_on: "8"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 8000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 80, count: 5, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 3, rusts_on: "6", reach: 3}
    3': {price: 180, count: 2, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 3, obsolete_on: 6', reach: 4}
    "5": {price: 450, count: 2, reach: 5}
    "6": {price: 600, count: 1, reach: 6}
    6': {price: 600, count: 1, reach: 6}
    "8": {price: 700, count: 7, reach: 8}
  source: site
  note: A primed train is an ordinary one that starts a half phase.
company_sales: {value: none, source: site}
train_export: {value: none, source: site}
features:
  source: site
  civil_war: >-
    The Civil War begins with the fourth 3-train, and costs each company the revenue of one train
    for one turn.
  early_start: >-
    The winner of the last private starts the Louisville and Nashville, which floats at once.

# How 18xx.games plays what the Rules Difference List does not ask.
bids_commit_cash: {value: all, source: site}
split_sales: {value: true, source: site}
certificates: {value: {major: {share: 10, president: 20}}, source: site}
emergency_sales: {value: {keep_presidency: buyer}, source: site}
bank_breaks_at: {value: below_zero, source: site}
holding_limit_exceptions: {value: {market_zone: true}, source: site}
events:
  source: site
  civil-war: {when: [first_train], if: {train: 3'}, do: {kind: lose_route}}

options:
  triple-yellow-first-or:
    name: Extra yellow tile
    summary: A corporation may lay three yellow tiles in its first turn.
    source: site
    tile_lays: {tiles: 2, first_turn_extra: 1}
