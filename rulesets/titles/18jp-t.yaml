id: 18jp-t
name: 18JP-T
aliases: ["18JP-T: Railroading in Japan"]
designer: Toryo Hojo
source: list
summary: Tokyo.

players: {value: {min: 2, max: 7}, source: site}
currency: {value: "¥{}", source: site}
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400, "7": 400}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order:
  state: disputed
  readings: [{value: either_order, source: list}, {value: sell_buy_sell, source: site}]
  assume: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11, "7": 11}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: Some majors and privates have a power that adds a tile.}
upgrade_rule: permissive
town_upgrades: never
token_costs: {value: [0, 40, 100], except: Japanese National Railways pays 100 for each.}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_pointed_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: 1, other_president: no_minimum}
  note: Most groups play a minimum of 1 throughout.
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: "1830", note: "It follows 1830, whose editions and readings differ."}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn, emergency: true}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use: never
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  state: disputed
  note: The sources differ on the tiles of phase D.
  readings:
    - value:
        "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
        "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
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
        D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
      source: list
    - value:
        "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
        "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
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
        D:
          starts_on: D
          train_limit: 2
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: site
  assume:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    D:
      starts_on: D
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: secret
deals_visible: mostly_open
bank_cash_visible: {like: rest}
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 7, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: D, reach: 4}
    "5": {price: 450, count: 2, reach: 5}
    "6": {price: 630, count: 7, reach: 6}
    D: {price: 1100, count: unlimited, available_from_phase: "6", reach: unlimited}
  source: site
market:
  value:
    rows:
      - [75, 80, 90, 100, 110, 120, 140, 170, 200, 230, 260, 290, 320, 350, 380, 420, 460]
      - [70, 75, 80, 90, 100, 110, 120, 140, 170, 200, 230, 260, 290, 320, 350, 380, 420]
      - [65, 70, 75, 80, 90, 100, 110, 120, 140, 170, 200, 230]
      - [60, 65, 70, 75, 80, 90, 100, 110, 120, 140]
      - [55, 60, 65, 70, 75, 80, 90, 100]
      - [50, 55, 60, 65, 70, 75, 80]
      - [45, 50, 55, 60, 65, 70]
      - [40, 45, 50, 55, 60]
      - [30, 40, 45, 50]
      - [20, 30, 40, 45]
      - [10, 20, 30, 40]
    zones:
      par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3]]
      yellow: [[3, 0, 0], [4, 0, 0], [5, 0, 1], [6, 0, 1], [7, 0, 2], [8, 0, 2], [9, 0, 3],
          [10, 0, 3]]
  source: site
