id: 18va
name: 18VA
aliases: ["18VA: The Railroads Come to Virginia"]
designer: David Hecht
source: list
summary: Virginia.

players: {value: {min: 2, max: 5}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"2": 600, "3": 400, "4": 300, "5": 240}
unsold_private:
  value: {discount: 10, applies_to: all}
  note: The cut comes after each auction of a series.
first_round_sales: forbidden
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions: {restructuring: true}
certificate_limit:
  state: disputed
  readings:
    - {value: {"2": 27, "3": 18, "4": 13, "5": 10}, source: list}
    - {value: {"2": 27, "3": 18, "4": 15, "5": 10}, source: site}
  assume: {"2": 27, "3": 18, "4": 15, "5": 10}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {value: {privates: true}, source: {work: list, at: 2.10 and 10.2}}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {5-share: 40, 10-share: 20}}
capitalisation:
  value: incremental
  except: A ten-share company gets all the rest when its sixth share is sold.
starting_price: chosen_no_par
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: semi_restrictive
town_upgrades: {value: {single: town}, note: Coal mines stand in for towns.}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: president_bought
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {named_stops: true}
  note: Each of three kinds of off-board area adds its own bonus.
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting:
  value: by_train
  note: >-
    Coal mines stand in for towns: only goods trains score them, and other trains pass through.
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: cheapest}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {limit: 1, per_type: true}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 50, max_percent: 150}
private_blocks_hex: {state: not_applicable}
closes_on_use: always
privates_close: never
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: {5-share: 2, 10-share: 4}, tile_colors: [yellow], operating_rounds: 1}
    "3":
      starts_on: ["3", 2G]
      train_limit: {5-share: 2, 10-share: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: ["4", 3G]
      train_limit: {5-share: 1, 10-share: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: ["5", 4G]
      train_limit: {10-share: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "6":
      starts_on: ["6", 5G]
      train_limit: {10-share: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    4D:
      starts_on: 4D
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
      count: 6
      rusts_on: "4"
      reach:
        - {kinds: [town], pay: 0}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 2, visit: 2}
    1G:
      price: 100
      same_card_as: "2"
      rusts_on: "4"
      reach:
        - {kinds: [town]}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 2, visit: 2}
    "3":
      price: 200
      count: 5
      rusts_on: "5"
      reach:
        - {kinds: [town], pay: 0}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 3, visit: 3}
    2G:
      price: 200
      same_card_as: "3"
      rusts_on: "5"
      reach:
        - {kinds: [town]}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 3, visit: 3}
    "4":
      price: 300
      count: 4
      rusts_on: 4D
      reach:
        - {kinds: [town], pay: 0}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 4, visit: 4}
    3G:
      price: 300
      same_card_as: "4"
      rusts_on: 4D
      reach:
        - {kinds: [town]}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 4, visit: 4}
    "5":
      price: 500
      count: 3
      reach:
        - {kinds: [town], pay: 0}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 5, visit: 5}
    4G:
      price: 500
      same_card_as: "5"
      reach:
        - {kinds: [town]}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 5, visit: 5}
    "6":
      price: 600
      count: 2
      reach:
        - {kinds: [town], pay: 0}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 6, visit: 6}
    5G:
      price: 600
      same_card_as: "6"
      reach:
        - {kinds: [town]}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 6, visit: 6}
    4D:
      price: 800
      count: 10
      available_from_phase: "6"
      reach:
        - {kinds: [town], pay: 0}
        - {kinds: [offboard], pay: 2, visit: 2}
        - {kinds: [city], pay: 4, visit: 4}
  source: site
market:
  value:
    rows:
      - [82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400]
      - [75, 82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 220, 245, 270]
      - [70, 75, 82, 90, 100, 110, 122, 135, 150, 165, 180]
      - [65, 70, 75, 82, 90, 100, 110, 122]
      - [60, 65, 70, 75, 82, 90]
      - [50, 60, 65, 70, 75]
      - [40, 50, 60, 65]
    zones: {par: [[2, 4, 4], [3, 3, 4], [4, 2, 3]]}
  source: site
