id: 18al
name: 18AL
designer: Mark Derrick
include:
  - ../presets/plain.yaml
  - ../maps/18al.yaml
  - ../components/18al.yaml
  - ../components/classic-rounds.yaml
source: list
summary: Alabama.

players: {value: {min: 3, max: 5}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"3": 600, "4": 500, "5": 400}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 15, "4": 12, "5": 10}
certificate_limit_exempt: {value: colored_zones, source: site}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: {value: none, source: site}}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule:
  value: semi_restrictive
  note: John David Galt confirmed this in 2003; a clarification of 1998 had said restrictive.
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
route_bonuses:
  value: {markers: true}
  source: site
  note: The list adds that a company is paid 100, once, for a station in its destination city.
special_trains: {value: {doubling: true}, note: 4D trains double off-board areas.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, source: records}
best_revenue_required: if_shareholder_points_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train:
  state: disputed
  readings:
    - {value: {choice: any, from_company: any_price}, source: list}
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
private_buy_in: {from: "3", min_percent: 50, max_percent: 150}
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Use closes New Decatur Yards.}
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
    "7": {starts_on: "7", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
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
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 8000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 4D trains.
  readings:
    - value:
        "2": {count: 5, rusts_on: "4"}
        "3": {count: 4, rusts_on: "6"}
        "4": {count: 3, obsolete_on: "7"}
        "5": {count: 2}
        "6": {count: 1}
        "7": {count: 1}
        4D: {count: unlimited}
      source: list
    - value:
        "2":
          price: 100
          count: 5
          rusts_on: "4"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        "3":
          price: 180
          count: 4
          rusts_on: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        "4":
          price: 300
          count: 3
          obsolete_on: "7"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5":
          price: 450
          count: 2
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "6":
          price: 630
          count: 1
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        "7":
          price: 700
          count: 1
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 7, visit: 7}]
        4D:
          price: 800
          count: 5
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
          multiplier: 2
          multiplies: [city, offboard]
      source: site
  assume:
    "2":
      price: 100
      count: 5
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 180
      count: 4
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 300
      count: 3
      obsolete_on: "7"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 450
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 630
      count: 1
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "7":
      price: 700
      count: 1
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 7, visit: 7}]
    4D:
      price: 800
      count: 5
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
      multiplier: 2
      multiplies: [city, offboard]
company_sales: {value: none, source: site}
train_export: {value: none, source: site}
destinations: {reached_by: station, companies: all, cash: 100, source: site}
features:
  source: site
  named_trains: One private gives its company bonuses of 20 and 40 for two named routes.

# How 18xx.games plays what the Rules Difference List does not ask.
bids_commit_cash: {value: all, source: site}
split_sales: {value: true, source: site}
certificates: {value: {major: {share: 10, president: 20}}, source: site}
emergency_sales: {value: {keep_presidency: buyer}, source: site}
bank_breaks_at: {value: below_zero, source: site}
special_tiles: {value: ["445"], source: site}

options:
  double-yellow-first-or:
    name: Extra yellow tile
    summary: A corporation may lay two yellow tiles in its first turn.
    source: site
    tile_lays: {tiles: 1, first_turn_extra: 1}
  ln-home-city-moved:
    name: L&N starts in Decatur
    summary: Nashville is an off-board area, and the home of L&N is C4.
    source: site
    corporations: {L&N: {home: C4}}
    map:
      hexes:
        A4: {code: "offboard=revenue:yellow_40|brown_50;path=a:0,b:_0;path=a:1,b:_0"}
  unlimited-4d:
    name: More 4D trains
    summary: There are eight 4D trains instead of five.
    source: site
    trains: {4D: {count: 8}}
  hard-rust-t4:
    name: 4-trains rust at once
    summary: The first 7-train rusts the 4-trains, with no last run.
    source: site
    trains: {"4": {obsolete_on: {delete: true}, rusts_on: "7"}}
