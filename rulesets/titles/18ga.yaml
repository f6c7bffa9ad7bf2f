id: 18ga
name: 18GA
aliases: [18GA v1, "18GA: The Railroads Come to Georgia"]
designer: Mark Derrick
include:
  - ../presets/plain.yaml
  - ../maps/18ga.yaml
  - ../components/18ga.yaml
  - ../components/classic-rounds.yaml
source: list
summary: Georgia.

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
same_hex_twice: {value: allowed, note: Even three stops.}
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
    - {value: {choice: cheapest, pool: true}, source: list}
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
private_blocks_hex: {value: some, note: All do but the Waycross and Southern.}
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
    "8": {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  source: site
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: {state: unspecified}
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 8000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 8 trains. The 2 trains are counted as five plus one.
  readings:
    - value:
        "2": {count: 6, rusts_on: "4"}
        "3": {count: 4, rusts_on: "6"}
        "4": {count: 3, rusts_on: "8"}
        "5": {count: 2}
        "6": {count: 2}
        "8": {count: unlimited}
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
        "4":
          price: 300
          count: 3
          rusts_on: "8"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5":
          price: 450
          count: 2
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "6":
          price: 630
          count: 2
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        "8":
          price: 800
          count: 5
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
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
    "4":
      price: 300
      count: 3
      rusts_on: "8"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 450
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 630
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "8":
      price: 800
      count: 5
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
company_sales: {value: none, source: site}
train_export: {value: none, source: site}
features:
  source: site
  free_train: One private gives the company that buys it a 2-train.

# How 18xx.games plays what the Rules Difference List does not ask.
bids_commit_cash: {value: all, source: site}
split_sales: {value: true, source: site}
certificates: {value: {major: {share: 10, president: 20}}, source: site}
emergency_sales: {value: {keep_presidency: buyer}, source: site}
bank_breaks_at: {value: below_zero, source: site}
homes: {value: {ACL: {placed: setup}}, source: site}
home_reservation: {value: one_space, source: site}
starting_stations: {value: {E1: {blocks: false}, J4: {blocks: false}}, source: site}

options:
  double-yellow-first-or:
    name: Extra yellow tile
    summary: A corporation may lay two yellow tiles in its first turn.
    source: site
    tile_lays: {tiles: 1, first_turn_extra: 1}
  new-georgia-florida-home:
    name: New home for G&F
    summary: The home of G&F is G3.
    source: site
    corporations: {G&F: {home: G3}}
  remove-cog-token:
    name: One station fewer for CoG
    summary: CoG has three stations instead of four.
    source: site
    corporations: {CoG: {stations: 3}}
  soft-rust-4t:
    name: 4-trains become obsolete
    summary: After the first 8-train, each 4-train runs once more.
    source: site
    trains: {"4": {rusts_on: {delete: true}, obsolete_on: "8"}}
  cotton-port:
    name: Cotton port
    summary: Charleston is added as a second home of GA, and Savannah is a fixed city.
    source: site
    corporations: {GA: {stations: [0, 0, 40, 100]}}
    homes: {GA: {second: E15}}
    map:
      hexes:
        E13: ""
        E15: {name: Charleston, color: red, code: "city=revenue:yellow_30|brown_60;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1"}
        F14: "upgrade=cost:20,terrain:water"
        G13: {color: gray, code: "city=revenue:yellow_30|brown_60,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
    tiles: {454a: {delete: true}, 459a: {delete: true}}
