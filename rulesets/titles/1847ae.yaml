id: 1847ae
name: 1847AE
aliases: ["1847 AE: Pfalz - Anniversary Edition"]
designer: Wolfram Janich
source: list
summary: The Palatinate, 25th anniversary edition.

players: {value: {min: 3, max: 5}, source: site}
currency: {value: "{}M", source: site}
starting_cash: {"3": 500, "4": 390, "5": 320}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 16, "4": 12, "5": 9}
holding_limit: none
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {value: {privates: true}, note: "The quarries, once a 4-train is sold."}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: incremental
starting_price: fixed
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach:
  like: "1830"
  except: Certain companies may lay yellow tiles only on hexes of their own colour.
tile_lays:
  value: {tiles: 2, until: "4"}
  except: Later, a company may still lay two in its first turn.
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs:
  value: [0, 60, 80, 100]
  except: The Hessische Ludwigsbahn has two free homes, then pays 80 and 100.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: round_start
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
route_bonuses: {between_areas: true}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: plus_trains
end_at_town: {value: true, source: records}
best_revenue_required: not_required
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3+3"}
must_own_train: if_route
train_return: {like: rest}
forced_train: {value: {choice: any}, note: The rules do not say whether the pool counts.}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn:
  value: {limit: 1, per_type: true}
  except: Trains from the pool do not count.
private_player_trade:
  value: {when: stock_round}
  note: Not the Saarbrücken private railway. A quarry may be sold once a round.
private_buy_in: {value: {privates: some, from: "4"}, note: Only the quarries.}
private_blocks_hex: {state: not_applicable}
closes_on_use:
  value: some
  note: >-
    Use closes privates 4, 5 and 6. The Saarbrucken private closes with its company's first train.
privates_close: 6E
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  state: disputed
  note: The sources differ on the train limit of phases 3 and 3+3.
  readings:
    - value:
        "3": {train_limit: 3, tile_colors: [yellow], operating_rounds: 1}
        "3+3": {starts_on: "3+3", train_limit: 3, tile_colors: [yellow], operating_rounds: 1}
        "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
        "4+4": {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
        "5":
          starts_on: "5"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "5+5":
          starts_on: "5+5"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        6E:
          starts_on: 6E
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "6+6":
          starts_on: "6+6"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
      source: list
    - value:
        "3": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
        "3+3": {starts_on: "3+3", train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
        "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
        "4+4": {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
        "5":
          starts_on: "5"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "5+5":
          starts_on: "5+5"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        6E:
          starts_on: 6E
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "6+6":
          starts_on: "6+6"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
      source: site
  assume:
    "3": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3+3": {starts_on: "3+3", train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "4+4": {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "5+5":
      starts_on: "5+5"
      train_limit: 2
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    6E: {starts_on: 6E, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6+6":
      starts_on: "6+6"
      train_limit: 2
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 8000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 6+6 trains. One more 3 and one more 4 are optional.
  readings:
    - value:
        "3": {count: 3, rusts_on: "4+4"}
        "3+3": {count: 2, rusts_on: "5+5"}
        "4": {count: 2, rusts_on: "6+6"}
        "4+4": {count: 1}
        "5": {count: 2}
        "5+5": {count: 1}
        6E: {count: 1}
        "6+6": {count: 5}
      source: list
    - value:
        "3": {price: 150, count: 3, rusts_on: "4+4", reach: 3}
        "3+3":
          price: 300
          count: 2
          rusts_on: "5+5"
          reach:
            - {kinds: [town], pay: 3, visit: 3}
            - {kinds: [city, town, offboard], pay: 3, visit: 3}
        "4": {price: 300, count: 2, rusts_on: "6+6", reach: 4}
        "4+4":
          price: 500
          count: 1
          reach:
            - {kinds: [town], pay: 4, visit: 4}
            - {kinds: [city, town, offboard], pay: 4, visit: 4}
        "5": {price: 450, count: 2, reach: 5}
        "5+5":
          price: 550
          count: 1
          reach:
            - {kinds: [town], pay: 5, visit: 5}
            - {kinds: [city, town, offboard], pay: 5, visit: 5}
        6E:
          price: 550
          count: 1
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 6, visit: 6}]
        "6+6":
          price: 700
          count: 9
          reach:
            - {kinds: [town], pay: 6, visit: 6}
            - {kinds: [city, town, offboard], pay: 6, visit: 6}
      source: site
  assume:
    "3": {price: 150, count: 3, rusts_on: "4+4", reach: 3}
    "3+3":
      price: 300
      count: 2
      rusts_on: "5+5"
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    "4": {price: 300, count: 2, rusts_on: "6+6", reach: 4}
    "4+4":
      price: 500
      count: 1
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    "5": {price: 450, count: 2, reach: 5}
    "5+5":
      price: 550
      count: 1
      reach: [{kinds: [town], pay: 5, visit: 5}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    6E:
      price: 550
      count: 1
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "6+6":
      price: 700
      count: 9
      reach: [{kinds: [town], pay: 6, visit: 6}, {kinds: [city, town, offboard], pay: 6, visit: 6}]
market:
  value:
    rows:
      - [null, null, null, null, 130, 150, 170, 190, 210, 230, 255, 285, 315, 350, 385, 420]
      - [null, null, 98, 108, 120, 135, 150, 170, 190, 210, 235, 260, 285, 315, 350, 385]
      - [82, 86, 92, 100, 110, 125, 140, 155, 170, 190, 210, 235, 260, 290, 320]
      - [78, 84, 88, 94, 104, 112, 125, 140, 155, 170, 190, 215]
      - [72, 80, 86, 90, 96, 104, 115, 125, 140]
      - [62, 74, 82, 88, 92, 98, 105]
      - [50, 66, 76, 84, 90]
    zones: {par: [[2, 1, 1], [2, 3, 3], [3, 1, 1], [4, 1, 1], [5, 1, 1], [6, 1, 1]]}
  source: site
features:
  source: {work: list, at: "16"}
  share_nationalisation: Shares may be nationalised.
