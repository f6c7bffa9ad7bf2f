id: "1837"
name: "1837"
designer: Leonhard Orgler
source: list
summary: Austria-Hungary.

players: {value: {min: 3, max: 7}, source: site}
currency: {value: "{}K", source: site}
starting_cash: {"3": 730, "4": 555, "5": 450, "6": 380, "7": 330}
unsold_private: {discount: 10}
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order:
  state: disputed
  readings:
    - {value: either_order, source: list}
    - {value: sell_buy_sell, source: list}
    - {value: sell_buy, source: site}
  note: Translations of the German rules, and readings of them, differ.
  assume: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions:
  value: {bankruptcy: true}
  note: The bankruptcy case follows from the rules on bankruptcy.
certificate_limit: {"3": 28, "4": 21, "5": 17, "6": 14, "7": 12}
certificate_limit_exempt: {value: colored_zones, source: site}
holding_limit: 60
holding_limit_exceptions: {exchange: true, sell_down: true}
sale_price_drop: {per: block, direction: down_left}
sold_out_move:
  value: {move: up}
  except: It moves up and left if a player holds half or more, and otherwise up and right.
sell_just_bought:
  state: disputed
  readings: [{value: allowed, source: list}, {value: forbidden, source: site}]
  assume: forbidden
company_purchases: none
stock_round_end:
  value: {ends_on: no_trade, priority: after_last_buyer}
  note: The designer meant sales to count for priority too.
float_percent: 50
capitalisation:
  value: full
  except: Shares reserved for exchange with minors and coal companies bring nothing.
starting_price: {value: chosen_par, except: The three nationals have fixed prices.}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule:
  state: disputed
  readings:
    - {value: restrictive, source: list, note: The printed rule.}
    - {value: semi_restrictive, source: list, note: The designer's correction.}
  assume: semi_restrictive
town_upgrades:
  value: {single: town, double: town}
  note: A single town gains a bypass; the two halves of a double town merge.
token_costs: {kind: distance, rates: [20, 40], measured: straight}
tokens_per_turn: 1
token_reach: {value: connected_with_reversal, note: The designer meant one reversal at most.}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
special_trains: {express: true, goods: true}
same_hex_twice: {value: except_named_hexes, note: Not in Vienna. Buda to Pest may be a whole route.}
double_heading: {like: rest}
town_counting:
  value: plus_trains
  note: Towns are free for coal trains, and express trains ignore them.
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any, half_payout: down_right}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: bank}
train_trading: {min_price: 1, from: "3"}
must_own_train: always
train_return: {kind: pay_to_discard, percent: 50}
forced_train: {choice: any, pool: true, from_company: any_price}
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {value: false, except: The owner's companies build there free; others pay.}
closes_on_use: never
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2":
      train_limit: {coal: 2, minor: 2, major: 4, national: 4}
      tile_colors: [yellow]
      operating_rounds: 1
    "3":
      starts_on: "3"
      train_limit: {coal: 2, minor: 2, major: 3, national: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "3+1":
      starts_on: "3+1"
      train_limit: {coal: 1, minor: 1, major: 3, national: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
      note: "Phase 3+1: Hungarian minors keep their old limit."
    "4":
      starts_on: "4"
      train_limit: {coal: 1, minor: 1, major: 3, national: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {major: 2, national: 3}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
  source: site
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: {state: unspecified}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 14268
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 5+4 and 4G trains.
  readings:
    - value:
        "2": {count: 14, rusts_on: "4"}
        "3": {count: 5, rusts_on: "5"}
        "3+1": {count: 2, rusts_on: "5+2"}
        "4": {count: 4}
        4E: {count: 1}
        "4+1": {count: 1}
        "4+2": {count: 1}
        "5": {count: 2}
        5E: {count: 1}
        "5+2": {count: 1}
        "5+3": {count: 1}
        "5+4": {count: 1}
        1G: {count: 10, rusts_on: 3G}
        2G: {count: 6, available_from_phase: "3", rusts_on: 4G}
        3G: {count: 2, available_from_phase: "4"}
        4G: {count: 3, available_from_phase: "5"}
      source: list
    - value:
        "2": {price: 90, count: 14, rusts_on: "4", reach: 2}
        "3": {price: 180, count: 5, rusts_on: "5", reach: 3}
        "3+1":
          price: 280
          count: 2
          rusts_on: "5+2"
          reach:
            - {kinds: [town], pay: 1, visit: 1}
            - {kinds: [city, town, offboard], pay: 3, visit: 3}
        "4": {price: 470, count: 4, reach: 4}
        4E:
          price: 500
          count: 1
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "4+1":
          price: 530
          count: 1
          reach:
            - {kinds: [town], pay: 1, visit: 1}
            - {kinds: [city, town, offboard], pay: 4, visit: 4}
        "4+2":
          price: 560
          count: 1
          reach:
            - {kinds: [town], pay: 2, visit: 2}
            - {kinds: [city, town, offboard], pay: 4, visit: 4}
        "5": {price: 800, count: 2, reach: 5}
        5E:
          price: 830
          count: 1
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "5+2":
          price: 860
          count: 1
          reach:
            - {kinds: [town], pay: 2, visit: 2}
            - {kinds: [city, town, offboard], pay: 5, visit: 5}
        "5+3":
          price: 900
          count: 1
          reach:
            - {kinds: [town], pay: 3, visit: 3}
            - {kinds: [city, town, offboard], pay: 5, visit: 5}
        "5+4":
          price: 960
          count: unlimited
          reach:
            - {kinds: [town], pay: 4, visit: 4}
            - {kinds: [city, town, offboard], pay: 5, visit: 5}
        1G:
          price: 100
          count: 10
          rusts_on: [3G, 4G]
          available_from_phase: "2"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        2G:
          price: 230
          count: 6
          rusts_on: 4G
          available_from_phase: "3"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        3G:
          price: 590
          count: 2
          available_from_phase: "4"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        4G:
          price: 1000
          count: unlimited
          available_from_phase: "5"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
      source: site
  assume:
    "2": {price: 90, count: 14, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 5, rusts_on: "5", reach: 3}
    "3+1":
      price: 280
      count: 2
      rusts_on: "5+2"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    "4": {price: 470, count: 4, reach: 4}
    4E:
      price: 500
      count: 1
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "4+1":
      price: 530
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    "4+2":
      price: 560
      count: 1
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    "5": {price: 800, count: 2, reach: 5}
    5E:
      price: 830
      count: 1
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "5+2":
      price: 860
      count: 1
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    "5+3":
      price: 900
      count: 1
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    "5+4":
      price: 960
      count: unlimited
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    1G:
      price: 100
      count: 10
      rusts_on: [3G, 4G]
      available_from_phase: "2"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    2G:
      price: 230
      count: 6
      rusts_on: 4G
      available_from_phase: "3"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    3G:
      price: 590
      count: 2
      available_from_phase: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    4G:
      price: 1000
      count: unlimited
      available_from_phase: "5"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
market:
  value:
    layout: hex
    rows:
      - [95, 99, 104, 114, 121, 132, 145, 162, 181, 205, 240, 280, 350, 400, 460]
      - [89, 93, 97, 102, 111, 118, 128, 140, 154, 173, 195, 225, 260, 300, 360]
      - [84, 87, 91, 95, 100, 108, 115, 124, 135, 148, 165, 185, 210, 240, 280]
      - [79, 82, 85, 89, 93, 98, 105, 112, 120, 130, 142, 157, 175]
      - [74, 77, 80, 83, 87, 91, 96, 102, 109, 116, 125]
      - [69, 72, 75, 78, 81, 85, 89, 94, 99, 106]
      - [64, 67, 70, 73, 76, 79, 83, 87]
      - [59, 62, 65, 68, 71, 74, 77]
      - [54, 57, 60, 63, 66, 69, 72]
    zones:
      par: [[0, 2, 2], [1, 2, 2], [2, 2, 2], [3, 2, 2], [4, 2, 2], [5, 2, 2], [6, 2, 2]]
      yellow: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 0, 3]]
  source: site
features:
  source: {work: list, at: "16"}
  hexagonal_market: The stock market is a grid of hexagons.
