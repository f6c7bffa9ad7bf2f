id: 18fl
name: 18FL
aliases: ["18FL: Railroads to Paradise"]
designer: David Hecht
source: list
summary: Florida.

players: {value: {min: 2, max: 4}, source: site}
currency: {value: "${}", source: site}
starting_cash: 300
unsold_private:
  value: no_discount
  note: Players bid for the order of choosing, then pay face value.
first_round_sales: forbidden
advance_bids: {value: none, note: "Players bid for the order of choosing, then pay face value."}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"2": 21, "3": 15, "4": 12}
holding_limit: 60
sale_price_drop: {per: block, direction: left}
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {5-share: 60, 10-share: 50}}
capitalisation: full
starting_price: {like: rest}
operating_order: {groups: [{by: price}], ties: [top_of_stack]}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [20], measured: track, from: nearest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: setup
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
route_bonuses: {value: {markers: true}, note: Hotels.}
special_trains: {value: {express: true}, note: 3E trains ignore towns and hotels.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {value: free, note: 3E trains ignore towns.}
end_at_town: {value: true, source: records}
best_revenue_required: required
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: 100, two_spaces: 200}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: any, from_company: up_to_face}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn:
  value: {limit: 1, per_type: true, until: "6"}
  note: A 3E also ends the limit.
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: false
closes_on_use:
  value: always
  note: The FECCTC closes with the FEC's first train.
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: {5-share: 2}, tile_colors: [yellow], operating_rounds: 1}
    "3":
      starts_on: "3"
      train_limit: {5-share: 2, 10-share: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {5-share: 1, 10-share: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {10-share: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "6":
      starts_on: ["6", 3E]
      train_limit: {10-share: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 8000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2":
      price: 100
      count: 5
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 200
      count: 4
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 400
      count: 3
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 500
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 600
      count: unlimited
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    3E:
      price: 600
      same_card_as: "6"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 3, visit: 3}]
      multiplier: 2
  source: site
market:
  value:
    rows:
      - [60, 65, 70, 75, 80, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 275, 300, 330, 360,
          400]
    zones: {par: [[0, 2, 7]], max_price: [[0, 12, 12]]}
  source: site
features:
  source: {work: list, at: "16"}
  hotels: A company's tokens may be placed on towns as hotels.
