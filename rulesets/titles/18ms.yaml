id: 18ms
name: 18MS
aliases: ["18MS: The Railroads Come to Mississippi"]
designer: Mark Derrick
source: list
summary: Mississippi.

players: {value: {min: 2, max: 4}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"2": 900, "3": 625, "4": 525}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 20, "3": 14, "4": 10}
certificate_limit_exempt: colored_zones
holding_limit: 70
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {value: {privates: true}, source: {work: list, at: 2.10 and 10.2}}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: 2, turns: first}, except: The second tile must be yellow.}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice:
  state: disputed
  readings: [{value: forbidden, source: list}, {value: allowed, source: records}]
  assume: allowed
double_heading: {like: rest}
town_counting: {value: by_train, note: Non-permanent trains may skip towns.}
end_at_town: {value: true, source: records}
best_revenue_required: if_shareholder_points_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: {value: if_route, except: This holds only while the bank or pool has a train.}
train_return: {like: rest}
forced_train: {choice: any, pool: true}
minor_must_own_train: {like: rest}
final_train_available:
  value: after_first
  note: The 7+3 is named as that type, but only 18Dixie has one.
bank_trains_per_turn: {limit: 1}
private_player_trade: {when: either_turn}
private_buy_in:
  value: {from: {phase: "3"}, min_percent: 50, max_percent: 150}
  except: This is allowed from the third operating round.
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: "Use closes the M&O, on buying a discounted train."}
privates_close: "6"
private_sale_to_bank: {like: rest}
presidency_in_pool: allowed
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  state: disputed
  note: >-
    The sources differ on the train limit of phases 2, 3, 6 and D. The game ends after operating
    round 10. By the printed rules the 3 trains rust after round 6 and the 4 trains after round 8.
  readings:
    - value:
        "2": {train_limit: 5, tile_colors: [yellow], operating_rounds: 2}
        "3":
          train_limit: 5
          tile_colors: [yellow, green]
          operating_rounds: 2
          note: >-
            Phase 3: Starts with operating round 3, but green tiles wait for the first 3 train.
        "4": {starts_on: "4+", train_limit: 5, tile_colors: [yellow, green], operating_rounds: 2}
        "5": {starts_on: "5", train_limit: 5, tile_colors: [yellow, green], operating_rounds: 2}
        "6":
          starts_on: "6"
          train_limit: 5
          tile_colors: [yellow, green, brown]
          operating_rounds: 2
        D:
          starts_on: [2D, 5D]
          train_limit: 5
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 2
      source: list
    - value:
        "2": {train_limit: 3, tile_colors: [yellow], operating_rounds: 2}
        "3": {train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
        "6": {train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
        D: {train_limit: 3, tile_colors: [yellow, green, brown, gray], operating_rounds: 2}
      source: site
  assume:
    "2": {train_limit: 3, tile_colors: [yellow], operating_rounds: 2}
    "3": {train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "6": {train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
    D: {train_limit: 3, tile_colors: [yellow, green, brown, gray], operating_rounds: 2}
bankruptcy:
  state: described
  note: A bankruptcy does not end the game at once; what follows is not known.
bank_break_in_or: {value: no_effect, note: The game lasts ten operating rounds.}
top_of_market: nothing
bank_break_in_sr: {value: no_effect, note: The game lasts ten operating rounds.}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size:
  state: disputed
  readings: [{value: 12000, source: list}, {value: 10000, source: site}]
  assume: 10000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: >-
    The sources differ on the number of 2+ trains, and on when the 2+ goes. The older trains rust
    after set operating rounds.
  readings:
    - value:
        "2+": {count: 4, rusts_on: "4+"}
        "3+": {count: 4}
        "4+": {count: 3}
        "5": {count: 2}
        "6": {count: 2}
        2D: {count: 4}
        4D: {same_card_as: 2D}
        5D: {count: 1}
      source: list
    - value:
        "2+":
          price: 80
          count: 5
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        "3+":
          price: 180
          count: 4
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        "4+":
          price: 300
          count: 3
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5": {price: 500, count: 2, reach: 5}
        "6": {price: 550, count: 2, reach: 6}
        2D: {price: 500, count: 4, available_from_phase: "6", multiplier: 2, reach: 2}
        4D: {price: 750, same_card_as: 2D, multiplier: 2, reach: 4}
        5D: {price: 850, count: 1, available_from_phase: "6", multiplier: 2, reach: 5}
      source: site
  assume:
    "2+":
      price: 80
      count: 5
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3+":
      price: 180
      count: 4
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4+":
      price: 300
      count: 3
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5": {price: 500, count: 2, reach: 5}
    "6": {price: 550, count: 2, reach: 6}
    2D: {price: 500, count: 4, available_from_phase: "6", multiplier: 2, reach: 2}
    4D: {price: 750, same_card_as: 2D, multiplier: 2, reach: 4}
    5D: {price: 850, count: 1, available_from_phase: "6", multiplier: 2, reach: 5}
market:
  value:
    rows:
      - [65, 70, 75, 80, 90, 100, 110, 130, 150, 170, 200, 230, 265, 300]
      - [60, 65, 70, 75, 80, 90, 100, 110, 130, 150, 170, 200, 230, 265]
      - [50, 60, 65, 70, 75, 80, 90, 100, 110, 130, 150]
      - [45, 50, 60, 65, 70, 75, 80]
      - [40, 45, 50, 60]
    zones:
      yellow: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 0, 3], [4, 0, 3]]
      par: [[0, 4, 4], [1, 2, 4]]
  source: site
