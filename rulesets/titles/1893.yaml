id: "1893"
name: "1893"
aliases: ["1893: Cologne"]
designer: Edwin Eckert
source: list
summary: Cologne.

players: {value: {min: 2, max: 4}, source: site}
currency: {value: "{}M", source: site}
starting_cash: {"2": 900, "3": 600, "4": 450}
unsold_private:
  value: {discount: 10, applies_to: all}
  except: >-
    The cuts come in the next stock round and stop at half price, where the offering player must
    buy.
first_round_sales: {like: rest}
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit:
  state: disputed
  readings:
    - {value: no_pool, source: list}
    - {value: 50, source: site, note: "A general setting, which special rules may override."}
  assume: no_pool
certificate_limit: {"2": 18, "3": 12, "4": 9}
holding_limit: 60
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: city, value_rises: true}
token_costs: {value: [0, 40, 100], except: "The AGV and HGK, formed by merger, pay 100."}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: if_route
train_return:
  value: {kind: trade_in, percent: 50}
  except: This is allowed once a round, for the next type up, and the old train goes to the pool.
forced_train: {choice: cheapest_new_or_any_used, pool: true}
minor_must_own_train: never
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade:
  value: {when: either_turn}
  except: Only the EVA may be sold, and it may also be sold in an operating round.
private_buy_in: never
private_blocks_hex: false
closes_on_use: {value: some, note: Use closes the FdSD.}
privates_close:
  state: described
  note: >-
    The FdSD closes on exchange, which is forced after the first 5-train; the EVA with the first
    6-train; the HdSK when the HGK forms.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {state: unspecified, assume: left_of_seller}
phases:
  state: disputed
  note: The sources differ on the tiles of phase 8+x.
  readings:
    - value:
        "2": {train_limit: {major: 3, minor: 2}, tile_colors: [yellow]}
        "3": {starts_on: "3", train_limit: {major: 3, minor: 2}, tile_colors: [yellow, green]}
        "4": {starts_on: "4", train_limit: {major: 3, minor: 2}, tile_colors: [yellow, green]}
        "5":
          starts_on: "5"
          train_limit: {major: 2, minor: 1}
          tile_colors: [yellow, green, brown]
        "6":
          starts_on: "6"
          train_limit: {major: 2, minor: 1}
          tile_colors: [yellow, green, brown]
        8+x:
          starts_on: 8+x
          train_limit: {major: 2, minor: 1}
          tile_colors: [yellow, green, brown]
      source: list
    - value:
        "2": {train_limit: {minor: 2, major: 3}, tile_colors: [yellow], operating_rounds: 2}
        "3":
          starts_on: "3"
          train_limit: {minor: 2, major: 3}
          tile_colors: [yellow, green]
          operating_rounds: 2
        "4":
          starts_on: "4"
          train_limit: {minor: 2, major: 3}
          tile_colors: [yellow, green]
          operating_rounds: 2
        "5":
          starts_on: "5"
          train_limit: {minor: 1, major: 2}
          tile_colors: [yellow, green, brown]
          operating_rounds: 2
        "6":
          starts_on: "6"
          train_limit: {minor: 1, major: 2}
          tile_colors: [yellow, green, brown]
          operating_rounds: 2
        8+x:
          starts_on: 8+x
          train_limit: {minor: 1, major: 2}
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 2
      source: site
  assume:
    "2": {train_limit: {minor: 2, major: 3}, tile_colors: [yellow], operating_rounds: 2}
    "3":
      starts_on: "3"
      train_limit: {minor: 2, major: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {minor: 2, major: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "6":
      starts_on: "6"
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    8+x:
      starts_on: 8+x
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
bank_cash_visible: {like: rest}
bank_size: 7200
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 4, rusts_on: "6", trade_in: {"2": 40}, reach: 3}
    "4": {price: 300, count: 4, rusts_on: 8+x, trade_in: {"2": 40, "3": 90}, reach: 4}
    "5": {price: 450, count: 2, trade_in: {"3": 90, "4": 150}, reach: 5}
    "6": {price: 630, count: 3, trade_in: {"3": 90, "4": 150, "5": 225}, reach: 6}
    8+x:
      price: 800
      count: 3
      available_from_phase: "6"
      trade_in: {"4": 150, "5": 225, "6": 315}
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
  source: site
  note: One more 2 is optional.
limited_items: {Anleihe des Stadt Koln bonds: 10, industry tokens: 5}
market:
  value:
    rows:
      - [null, null, 100, 110, 120, 135, 150, 165, 180, 195, 210, 230, 250, 270, 300, 330]
      - [null, 80, 90, 100, 110, 120, 135, 150, 165, 180, 195, 210, 230, 250]
      - [70, 75, 80, 90, 100, 110, 120, 135, 150, 165, 180]
      - [65, 70, 75, 80, 90, 100, 110, 120]
      - [60, 65, 70, 75, 80, 90]
      - [55, 60, 65, 70, 75]
      - [50, 55, 60, 65]
    zones:
      par: [[1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 2, 2], [5, 1, 1]]
      par_1: [[1, 5, 5]]
      par_2: [[2, 6, 6]]
  source: site
