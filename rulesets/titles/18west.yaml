id: 18west
name: 18West
aliases: ["18West: Rails to the Pacific"]
designer: David G. D. Hecht
source: list
summary: Western USA, version 1.0.

players: {min: 2, max: 6}
starting_cash: {"2": 750, "3": 500, "4": 375, "5": 300, "6": 250}
unsold_private: {state: not_applicable}
first_round_sales: {value: forbidden, except: UP shares alone may be sold.}
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: {value: after_operating, note: The UP counts as having operated from the start.}
pool_limit: {value: none, note: The president's certificate stays out of the pool.}
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
holding_limit: 60
holding_limit_exceptions: {exchange: true}
sale_price_drop: {per: block, direction: left, seller: president}
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases:
  value: {companies: true}
  note: Granger Roads, in a merger and acquisition round.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: president
capitalisation: {full_for: [Granger Road], full_from_phase: "6", otherwise: incremental}
starting_price: {like: rest}
operating_order: {groups: [{by: price}], ties: [top_of_stack]}
stack_arrival: bottom
tile_lay_reach: {like: "1830", except: Granger roads build only in the Eastern Settled Zone.}
tile_lays:
  value: {tiles: 2, companies: major}
  except: A land grant company may lay or upgrade three.
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: [0, 100]
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: setup
end_in_blocked_city: {like: rest}
pass_blocked_city: {value: with_marker, note: A bypass token.}
route_bonuses:
  value: {between_areas: true, markers: true}
  note: >-
    Coast to coast doubles one city, on top of any doubling token. Land grant companies add grants
    for certain yellow tiles.
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {value: free, note: 4D trains are the exception.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: {value: treasury, note: A Granger Road keeps half.}
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: {value: always, except: Granger roads and land grant companies are exempt.}
train_return: {like: rest}
forced_train:
  value: {choice: next}
  note: Where several types are on sale, the president may choose a dearer one.
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {state: not_applicable}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: {larger: 4, smaller: 2}, tile_colors: [yellow], operating_rounds: 2}
    "3":
      starts_on: "3"
      train_limit: {larger: 4, smaller: 2}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {larger: 3, smaller: 2}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {larger: 3, smaller: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "6":
      starts_on: "6"
      train_limit: {larger: 3, smaller: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    4D:
      starts_on: 4D
      train_limit: {larger: 3, smaller: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  note: Which kinds of company have the larger limit is not known.
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  "2": {count: 15, rusts_on: "4"}
  "3": {count: 7, rusts_on: "6"}
  "4": {count: 5, rusts_on: 4D}
  "5": {count: 3}
  "6": {count: unlimited}
  4D: {count: unlimited, available_from_phase: "6"}
unlimited_tiles: ["8", "9"]
features:
  source: {work: list, at: "16"}
  union_pacific: >-
    The Union Pacific starts in play with two 2-trains, and runs by itself until a player becomes
    its president.
options:
  v2.3:
    name: v2.3 retuned rules
    summary: Granger Roads run before all other companies, whatever their price.
    operating_order:
      groups:
        - kinds: [granger]
          by: price
          basis: assumed
          note: No order is given among the Granger Roads, so the usual one is assumed.
        - {by: price}
