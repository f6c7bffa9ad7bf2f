id: "1860"
name: "1860"
aliases: ["1860: Railways on the Isle of Wight"]
designer: Mike Hutton
source: list
summary: The Isle of Wight.

players: {value: {min: 2, max: 4}, source: site}
currency: {value: "£{}", source: site}
starting_cash: {"2": 1000, "3": 670, "4": 500}
unsold_private: {value: no_discount, note: Every auction opens at zero.}
first_round_sales: half_price
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: {value: any_time, except: Shares of a company with no train fetch half price.}
pool_limit: none
certificate_limit: {"2": 32, "3": 21, "4": 16}
certificate_limit_changes: {value: {counts: phase}, except: The first 8+4 train ends the limit.}
holding_limit: none
sale_price_drop:
  value: {per: share, only_after: operating}
  note: The market zigzags.
  except: Below 40 and above 150 the first share has no effect, and from the first 8+4 no sale has.
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: 2, upgrades: alone}, except: Neither of two tiles may hold a city.}
upgrade_rule:
  value: semi_restrictive
  except: The tile must also be within reach of a train that the company owns.
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: once
route_network: joined_to_home
same_hex_twice: without_reentry
double_heading: {like: rest}
town_counting:
  value: own_allowance
  note: Halts use the town allowance, and pay the company a subsidy instead of revenue.
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200, three_spaces: 300, four_spaces: 400}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 10, last_train: to_trainless}
must_own_train: if_affordable
trainless_penalty: insolvent
train_return: {like: rest}
forced_train:
  state: not_applicable
  note: The company leases the smallest train in the bank or pool.
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Use closes all but the Fishbourne Ferry.}
privates_close:
  value: on_use
  note: Each is exchanged for a share. Any left close when the Fishbourne Ferry is bought.
private_sale_to_bank:
  value: {discount: 30}
  note: It may then be bought from the pool at face value.
presidency_in_pool: {value: allowed, note: A receiver runs the company until a player takes over.}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3+2", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4+2", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5":
      starts_on: "5+3"
      train_limit: 3
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "6":
      starts_on: "6+3"
      train_limit: 2
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "7":
      starts_on: "7+4"
      train_limit: 2
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    "8":
      starts_on: "8+4"
      train_limit: 2
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
      note: "Phase 8: Sales stop moving prices, and the certificate limit ends."
    "9":
      starts_on: "9+5"
      train_limit: 2
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
      note: "Phase 9: The Southern Railway forms, and building stops after the next stock round."
  source: site
bankruptcy: {value: company_fails, note: It is insolvent until it can buy a train.}
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: shareholders
deals_visible: open
bank_cash_visible: {like: rest}
bank_size:
  state: disputed
  readings: [{value: 10000, source: list}, {value: 20000, source: site}]
  assume: 20000
trains:
  value:
    "2+1":
      price: 250
      count: 5
      rusts_on: "4+2"
      reach: [{kinds: [town], pay: 1}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3+2":
      price: 300
      count: 4
      rusts_on: "6+3"
      reach: [{kinds: [town], pay: 2}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4+2":
      price: 350
      count: 3
      rusts_on: "7+4"
      reach: [{kinds: [town], pay: 2}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5+3":
      price: 400
      count: 2
      rusts_on: "8+4"
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6+3":
      price: 500
      count: 2
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "7+4":
      price: 600
      count: 1
      reach: [{kinds: [town], pay: 4}, {kinds: [city, offboard], pay: 7, visit: 7}]
    "8+4":
      price: 700
      count: 1
      reach: [{kinds: [town], pay: 4}, {kinds: [city, offboard], pay: 8, visit: 8}]
    "9+5":
      price: 800
      count: unlimited
      reach: [{kinds: [town], pay: 5}, {kinds: [city, offboard], pay: 9, visit: 9}]
  source: site
  note: Halts and passes are not shown in how far a train runs.
market:
  value:
    layout: zigzag
    rows:
      - [0, 7, 14, 20, 26, 31, 36, 40, 44, 47, 50, 52, 54, 56, 58, 60, 62, 65, 68, 71, 74, 78, 82,
          86, 90, 95, 100, 105, 110, 116, 122, 128, 134, 142, 150, 158, 166, 174, 182, 191, 200,
          210, 220, 230, 240, 250, 260, 270, 280, 290, 300, 310, 320, 330, 340]
    zones:
      closes: [[0, 0, 0]]
      ignore_one_sale: [[0, 1, 6], [0, 35, 53]]
      repar: [[0, 7, 11], [0, 13, 13], [0, 15, 15], [0, 17, 17], [0, 19, 19], [0, 21, 21],
          [0, 23, 23], [0, 25, 25]]
      par: [[0, 12, 12], [0, 14, 14], [0, 16, 16], [0, 18, 18], [0, 20, 20], [0, 22, 22],
          [0, 24, 24], [0, 26, 26]]
      ends_game: [[0, 54, 54]]
  source: site
receivership: {cause: no_president, source: {work: list, at: "11.1"}}
features:
  source: {work: list, at: "16"}
  half_price:
    value: Shares of a company with no train are sold for half their market price.
    source: {work: list, at: "2.3"}
  halts: A route may count halts or skip them, and they pay the treasury and not the shareholders.
  company_bankruptcy: >-
    A company whose price falls to 0 goes bankrupt: its shares are lost, and it may be floated again
    with its cash and trains.
