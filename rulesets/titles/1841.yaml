id: "1841"
name: "1841"
aliases: ["1839"]
designer: Federico Vallani and Manlio Manzini
source: list
summary: Northern Italy.

players: {value: {min: 3, max: 8}, source: site}
currency: {value: "L.{}", source: site}
starting_cash: {"3": 1120, "4": 840, "5": 672, "6": 560, "7": 480, "8": 420}
unsold_private: {state: not_applicable}
first_round_sales: forbidden
advance_bids: sealed
stock_turn_order: sell_buy
buys_per_turn: {at_launch: 40, otherwise: 1}
first_sale: {value: after_operating, except: An emergency can force an earlier sale.}
pool_limit: 50
pool_limit_exceptions: {emergency: true}
certificate_limit: {"3": 21, "4": 16, "5": 13, "6": 11, "7": 10, "8": 9}
holding_limit: {value: 60, note: All the shares that a player controls count together.}
holding_limit_exceptions: {exchange: true, sell_down: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: down}
sell_just_bought: forbidden
company_purchases: {value: {other_shares: true}, except: It may hold up to five certificates.}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {minor: 40}, otherwise: 20}
capitalisation: incremental
starting_price:
  value: chosen_no_par
  note: A merged or promoted company's price comes from its predecessors'.
operating_order: {like: rest}
stack_arrival:
  state: unspecified
  note: A later clarification stacks the markers in the reverse of their earlier operating order.
tile_lay_reach: {like: "1830"}
tile_lays:
  value:
    tiles: per_station
    upgrades: any
    placement: different_hexes
    companies: major
    until: "5"
  except: From the first 3-train it may lay two at most.
upgrade_rule:
  state: disputed
  readings:
    - {value: restrictive, source: list, note: The printed rule.}
    - {value: semi_restrictive, source: list, note: The designer's correction.}
  assume: semi_restrictive
town_upgrades: {single: town, double: never}
token_costs:
  value: {kind: prepaid}
  note: 50 each for a historical company; otherwise 25 to 200, by remoteness.
tokens_per_turn: {value: 1, note: Acquiring another company's station is outside this limit.}
token_reach:
  value: connected
  except: The line must start from a station outside the mountains and cross no active border.
home_token_timing: {value: president_bought, note: It is also reported as placed on floating.}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {minor_stops: true}
  note: The company's station on the route must be in a city, not a pass.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {value: 2, source: {work: list, at: "7.3"}}
dividend_move:
  value: {one_space: 100, must_exceed: all}
  note: The measure is the price of a 10% share, or a 20% share of a minor.
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: always
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {value: {when: buyer_turn}, note: Concessions stand in for privates.}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: "4"
private_sale_to_bank: {like: rest}
presidency_in_pool:
  value: after_failure
  note: Also after a merger or the Ferdinandea secession. The company is then frozen.
presidency_swap_on_sale:
  value: true
  except: For a historic company, this is allowed only once a 4-train is bought.
presidency_tie:
  value: left_of_seller
  note: Players come first, then companies from the highest share price.
phases:
  value:
    "2": {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
    "3":
      starts_on: "3"
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {minor: 2, major: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {minor: 2, major: 3}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "6":
      starts_on: "6"
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "7":
      starts_on: "7"
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "8":
      starts_on: "8"
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
  source: site
bankruptcy: {value: debt, except: The player loses all assets and starts again with a loan of 500.}
bank_break_in_or: this_round
top_of_market:
  state: disputed
  readings: [{value: now, source: list}, {value: this_turn, source: site}]
  assume: this_turn
  note: A common variant finishes the operating round.
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size:
  state: disputed
  readings: [{value: 14640, source: list}, {value: 14400, source: site}]
  assume: 14400
trains:
  value:
    "2":
      price: 100
      count: 8
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 200
      count: 6
      rusts_on: "5"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 350
      count: 4
      rusts_on: "7"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 550
      count: 3
      rusts_on: "8"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 800
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "7":
      price: 1100
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 7, visit: 7}]
    "8":
      price: 1450
      count: 7
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
  source: site
  note: Halts and passes are not shown in how far a train runs.
market:
  value:
    rows:
      - [72, 83, 95, 107, 120, 133, 147, 164, 182, 202, 224, 248, 276, 306, 340, 377, 419, 465, 516]
      - [63, 72, 82, 93, 104, 116, 128, 142, 158, 175, 195, 216, 240, 266, 295, 328, 365, 404, 449]
      - [57, 66, 75, 84, 95, 105, 117, 129, 144, 159, 177, 196, 218, 242, 269, 298, 331, 367, 408]
      - [54, 62, 71, 80, 90, 100, 111, 123, 137, 152, 169, 187, 208, 230, 256, 284]
      - [52, 59, 68, 77, 86, 95, 106, 117, 130, 145, 160, 178, 198, 219]
      - [47, 54, 62, 70, 78, 87, 96, 107, 118, 131, 146, 162, 180]
      - [41, 47, 54, 61, 68, 75, 84, 93, 103, 114, 127, 141]
      - [34, 39, 45, 50, 57, 63, 70, 77, 86, 95, 106]
      - [27, 31, 36, 40, 45, 50, 56, 62, 69, 76]
      - [21, 24, 27, 31, 35, 39, 43, 48, 53]
      - [16, 18, 20, 23, 26, 29, 32, 35]
      - [11, 13, 15, 16, 18, 20, 23]
      - [8, 9, 10, 11, 13, 14]
    zones:
      max_price: [[0, 10, 10], [1, 10, 10], [2, 10, 10], [3, 10, 10], [4, 10, 10], [5, 10, 10],
          [6, 10, 10], [7, 10, 10]]
      par_1: [[0, 14, 14], [1, 11, 11]]
      max_price_1: [[0, 15, 15], [1, 15, 15], [2, 15, 15], [3, 15, 15]]
      ends_game: [[0, 18, 18]]
      par: [[2, 8, 8], [3, 5, 5], [4, 2, 2]]
  source: site
features:
  source: {work: list, at: "16"}
  station_trade: Companies may trade stations.
  mountain_upgrades: Upgrading mountain track costs 50.
