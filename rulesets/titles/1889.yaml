id: "1889"
name: "1889"
aliases: [Shikoku 1889, History of Shikoku Railways]
designer: Yasutaka Ikeda (池田 康隆)
include:
  - ../presets/plain.yaml
  - ../maps/1889.yaml
  - ../components/1889.yaml
  - ../components/classic-rounds.yaml
source: list
summary: Shikoku, Japan.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "¥{}", source: site}
starting_cash: {"2": 420, "3": 420, "4": 420, "5": 390, "6": 390}
unsold_private: {value: {discount: 5, applies_to: first}, note: At zero it must be taken.}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 25, "3": 19, "4": 14, "5": 12, "6": 11}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule:
  state: disputed
  readings:
    - {value: semi_restrictive, source: list, note: Rules 1.0a and 1.0c.}
    - {value: permissive, source: list, note: Some copies of rules 1.0c.}
    - {value: semi_restrictive, source: site}
  assume: semi_restrictive
town_upgrades: never
token_costs: [0, 40]
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  state: disputed
  readings:
    - {value: first_turn, source: list}
    - {value: first_turn, source: guide-1889}
    - {value: round_start, source: site}
  assume: round_start
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
special_trains: {value: {higher_values: true}, note: Off-board areas pay more to D trains.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required:
  state: disputed
  readings: [{value: required, source: list}, {value: not_required, source: site}]
  assume: not_required
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in:
  value: {from: "3", min_percent: 50, max_percent: 200}
  note: Not the Uno-Takamatsu Ferry after the first 5-train.
private_blocks_hex: true
closes_on_use: {value: some, note: Use closes the Dougo Railway.}
privates_close:
  value: "5"
  note: The Uno-Takamatsu Ferry stays open if a player owns it, pays 50, and can no longer be sold.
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
    D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  source: site
merger_round: {state: not_applicable}
merger_decision: {state: not_applicable}
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: open
company_cash_visible: secret
deals_visible: open
bank_cash_visible: open
bank_size: 7000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 80, count: 6, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: D, reach: 4}
    "5": {price: 450, count: 3, reach: 5}
    "6": {price: 630, count: 2, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 300, "5": 300, "6": 300}
      reach: unlimited
  source: site

# How 18xx.games plays what the Rules Difference List does not ask.
bids_commit_cash: {value: all, source: site}
split_sales: {value: false, source: site}
company_sales: {value: none, source: site}
certificates: {value: {major: {share: 10, president: 20}}, source: site}
unsold_at_float: {value: stay, source: site}
special_tiles: {value: ["437"], source: site}
emergency_sales: {value: {keep_presidency: all, once_per_company: true}, source: site}
train_export: {value: none, source: site}
events: {value: {}, source: site}
bank_breaks_at: {value: below_zero, source: site}
holding_limit_exceptions: {value: {market_zone: true}, source: site}
features:
  diesels: Off-board areas pay a higher value to diesels.
  source: site

options:
  beginner-game:
    name: Beginner game
    summary: Each player is dealt one private, which has no power and stays unsold. There are more tiles.
    source: site
    unsold_private: dealt
    advance_bids: none
    private_buy_in: never
    company_purchases: none
    private_blocks_hex: false
    closes_on_use: never
    rounds: {auction: {steps: [deal_privates]}}
    privates:
      TR: {price: 20, income: 5, min_players: 5, powers: {delete: true}}
      MF: {price: 40, income: 15, min_players: 6, powers: {delete: true}}
      ER: {price: 40, income: 15, min_players: 3, powers: {delete: true}}
      SMR: {price: 60, income: 20, min_players: 4, powers: {delete: true}}
      DR: {price: 60, income: 20, min_players: 2, powers: {delete: true}}
      SIR: {price: 90, income: 25, min_players: 2}
      UTF: {delete: true}
    tiles:
      Beg6: {count: 2, color: yellow, code: "city=revenue:20;path=a:0,b:_0;path=a:2,b:_0"}
      Beg7: {count: 1, color: yellow, code: "path=a:0,b:1"}
      Beg8: {count: 1, color: yellow, code: "path=a:0,b:2"}
      Beg9: {count: 1, color: yellow, code: "path=a:0,b:3"}
      Beg23: {count: 1, color: green, code: "path=a:0,b:3;path=a:0,b:4"}
      Beg24: {count: 1, color: green, code: "path=a:0,b:3;path=a:0,b:2"}
  home-on-first-turn:
    name: Home station on the first turn
    summary: A home station is placed as the corporation's first turn begins, not with the round.
    source: guide-1889
    home_token_timing: first_turn
  stations-from-home:
    name: Stations traced from home
    summary: A new station must be reachable from the home station, not just from any station.
    source: guide-1889
    token_reach: connected_to_home
  trains-in-order:
    name: Trains strictly in order
    summary: The bank sells only its cheapest train, so D-trains wait for the last 6-train.
    source: guide-1889
    trains: {D: {available_from_phase: null}}
    final_train_available: sold_out
  late-private-sales:
    name: Late private sales
    summary: Any open private may be sold to a corporation from phase 3 on, even the ferry in phase 5.
    source: guide-1889
    privates: {UTF: {powers: {kept: {delete: true}}}}
