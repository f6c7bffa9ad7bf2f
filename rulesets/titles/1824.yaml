id: "1824"
name: "1824"
aliases: ["1824: Austrian-Hungarian Railway"]
designer: Leonhard Orgler & Helmut Ohley
source: list
summary: Austria-Hungary, DoubleO Games edition (2005).

players: {value: {min: 3, max: 6}, source: site}
currency: {value: "{}G", source: site}
starting_cash: {"3": 820, "4": 680, "5": 560, "6": 460}
unsold_private: no_discount
first_round_sales: forbidden
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: {value: 50, note: "There is no separate pool: sold shares are treated as new ones."}
certificate_limit: {"3": 21, "4": 16, "5": 13, "6": 11}
holding_limit: 60
holding_limit_exceptions: {exchange: true}
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {regional: 50, Staatsbahn: 20}}
capitalisation:
  value: full
  except: A regional with a coal railway gets eight times its share price.
starting_price:
  value: chosen_par
  except: For a regional with a coal railway, the price paid for that railway sets it.
operating_order:
  groups:
    - {kinds: [mountain]}
    - kinds: [coal]
      by: number
      basis: assumed
      source: records
      note: In recorded games the coal railways go by number, and so do the pre-state railways.
    - {kinds: [pre_state], by: number}
    - {by: price}
  ties: [rightmost, top_of_stack]
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: permissive
town_upgrades: {single: town, double: never}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {train_type: true}
  note: Only goods trains visit coal mines, which end a route.
route_treasury_income: true
special_trains: {value: {goods: true}, note: A goods train's number counts cities.}
same_hex_twice: not_two_cities
double_heading: {like: rest}
town_counting: {value: counted, note: Towns are free for goods trains.}
end_at_town: true
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout:
  state: described
  note: A pre-Staatsbahn company always splits its income equally with its owner.
train_trading: {min_price: 1, from: "3", other_president: face}
must_own_train: always
train_return:
  value: {kind: trade_in, percent: 50}
  except: This is allowed once a round, for the next type up, and the old train leaves the game.
forced_train: {choice: any, from_company: any_price}
minor_must_own_train:
  value: always
  note: The minors are the coal railways and pre-state railways.
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
train_export:
  value: {after: [cycle_ends], trains: ["2", "3", "4", "5", "6", "8", "10"]}
  source: {work: list, at: "16"}
  except: Exports begin once a 2-train has been bought. Goods trains are never exported.
private_player_trade: {value: never, note: The privates are the mountain railways.}
private_buy_in: {value: never, note: The privates are the mountain railways.}
private_blocks_hex: {value: false, note: The privates are the mountain railways.}
closes_on_use: {value: always, note: A mountain railway is exchanged for a share.}
privates_close: {value: on_use, note: A mountain railway is exchanged for a share.}
private_sale_to_bank: {like: rest}
presidency_in_pool: never
presidency_swap_on_sale: true
presidency_tie: {like: rest}
phases:
  state: disputed
  note: The sources differ on the operating rounds of phase 5.
  readings:
    - value:
        "2": {tile_colors: [yellow], operating_rounds: 1}
        "3": {starts_on: "3", tile_colors: [yellow, green], operating_rounds: 2}
        "4":
          starts_on: "4"
          train_limit: {major: 3, national: 4}
          tile_colors: [yellow, green]
          operating_rounds: 2
        "5":
          starts_on: "5"
          train_limit: {major: 3, national: 4}
          tile_colors: [yellow, green, brown]
          operating_rounds: 2
        "6":
          starts_on: "6"
          train_limit: {major: 2, national: 3}
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "8":
          starts_on: "8"
          train_limit: {major: 2, national: 3}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
        "10":
          starts_on: "10"
          train_limit: {major: 2, national: 3}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: list
    - value:
        "2":
          train_limit: {coal: 2, minor: 2, major: 4}
          tile_colors: [yellow]
          operating_rounds: 1
        "3":
          starts_on: "3"
          train_limit: {coal: 2, minor: 2, major: 4}
          tile_colors: [yellow, green]
          operating_rounds: 2
        "4":
          starts_on: "4"
          train_limit: {coal: 2, minor: 2, major: 3, national: 4}
          tile_colors: [yellow, green]
          operating_rounds: 2
        "5":
          starts_on: "5"
          train_limit: {minor: 2, major: 3, national: 4}
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "6":
          starts_on: "6"
          train_limit: {minor: 2, major: 2, national: 3}
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "8":
          starts_on: "8"
          train_limit: {minor: 2, major: 2, national: 3}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
        "10":
          starts_on: "10"
          train_limit: {minor: 2, major: 2, national: 3}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: site
  assume:
    "2": {train_limit: {coal: 2, minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
    "3":
      starts_on: "3"
      train_limit: {coal: 2, minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {coal: 2, minor: 2, major: 3, national: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {minor: 2, major: 3, national: 4}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "6":
      starts_on: "6"
      train_limit: {minor: 2, major: 2, national: 3}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "8":
      starts_on: "8"
      train_limit: {minor: 2, major: 2, national: 3}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
    "10":
      starts_on: "10"
      train_limit: {minor: 2, major: 2, national: 3}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
bankruptcy: debt
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 80, count: 9, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 7, rusts_on: "6", trade_in: {"2": 40}, reach: 3}
    "4": {price: 280, count: 4, rusts_on: "8", trade_in: {"3": 90}, reach: 4}
    "5": {price: 400, count: 3, rusts_on: "10", trade_in: {"4": 140}, reach: 5}
    "6": {price: 600, count: 3, trade_in: {"5": 200}, reach: 6}
    "8": {price: 800, count: 2, trade_in: {"6": 300}, reach: 8}
    "10":
      price: 1000
      count: unlimited
      trade_in: {"8": 400}
      reach: 10
      note: "Train 10: The printed supply is unlimited, and 18xx.games stocks 20."
    1g:
      price: 120
      count: 6
      rusts_on: [3g, 4g, 5g]
      available_from_phase: "2"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    2g:
      price: 240
      count: 5
      rusts_on: [4g, 5g]
      available_from_phase: "3"
      trade_in: {1g: 60}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    3g:
      price: 360
      count: 4
      rusts_on: 5g
      available_from_phase: "4"
      trade_in: {2g: 120}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    4g:
      price: 600
      count: 3
      available_from_phase: "6"
      trade_in: {3g: 180}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    5g:
      price: 800
      count: 2
      available_from_phase: "8"
      trade_in: {4g: 300}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
  source: site
market:
  value:
    rows:
      - [100, 110, 120, 130, 140, 155, 170, 190, 210, 235, 260, 290, 320, 350]
      - [90, 100, 110, 120, 130, 145, 160, 180, 200, 225, 250, 280, 310, 340]
      - [80, 90, 100, 110, 120, 135, 150, 170, 190, 215, 240, 270, 300, 330]
      - [70, 80, 90, 100, 110, 125, 140, 160, 180, 200, 220]
      - [60, 70, 80, 90, 100, 115, 130, 150, 170]
      - [50, 60, 70, 80, 90, 105, 120]
      - [40, 50, 60, 70, 80]
    zones: {par: [[2, 2, 2], [3, 2, 2], [4, 2, 2], [5, 2, 2], [6, 2, 2]]}
  source: site
features:
  source: {work: list, at: "16"}
  exchanges: >-
    A coal railway is exchanged for the presidency of a regional railway, and a mountain railway for
    one of its shares.
  player_loans:
    value: A president who cannot pay for a train borrows the rest at 50% interest.
    source: site
