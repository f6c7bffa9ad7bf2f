id: 1869-golden-spike
name: 1869 The Golden Spike
source: list
summary: Western USA, beta draft of April 1996.

players: {min: 2, max: 8}
starting_cash: {"2": 900, "3": 670, "4": 500, "5": 400, "6": 335, "7": 290, "8": 250}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit:
  value: {"2": 30, "3": 30, "4": 25, "5": 20, "6": 16, "7": 14, "8": 12, "9": 11}
  note: This is with 12 companies in play.
certificate_limit_changes:
  counts: companies
  table:
    "9": {"2": 22, "3": 22, "4": 18, "5": 15, "6": 12, "7": 10, "8": 9, "9": 8}
    "10": {"2": 25, "3": 25, "4": 20, "5": 16, "6": 14, "7": 11, "8": 10, "9": 9}
    "11": {"2": 28, "3": 28, "4": 22, "5": 18, "6": 15, "7": 12, "8": 11, "9": 10}
    "12": {"2": 30, "3": 30, "4": 25, "5": 20, "6": 16, "7": 14, "8": 12, "9": 11}
certificate_limit_exempt: colored_zones
holding_limit:
  value: 60
  note: A share bought on margin counts. Growth shares from the pool are extra, and pay the company.
sale_price_drop:
  value: {per: share, direction: down}
  except: Growth shares drop it one row a block.
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: other_certificates
company_purchases: {value: {privates: true}, note: Only the first private.}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: points}
  note: Three points a turn. A tile costs 1, or 2 for a mountain or a russet or grey city.
upgrade_rule: semi_restrictive
town_upgrades: {single: city, double: city}
token_costs:
  value: [0, 40, 100]
  except: A company with two homes places both free, then pays 100.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  state: disputed
  readings: [{value: first_turn, source: list}, {value: president_bought, source: list}]
  note: The rulebook says both.
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
special_trains:
  state: described
  note: A station on a classification yard lengthens a train that passes it by 1 to 3.
same_hex_twice:
  value: only_named_hexes
  note: San Francisco is the exception, until its grey tile.
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move: {one_space: any, half_payout: stays}
treasury_dividends: {value: treasury, except: Growth shares pay it too.}
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: company}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn}
private_buy_in:
  value: {privates: some, from: "3", min_percent: 50, max_percent: 200}
  note: Only the first.
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: A Baby Burlington may be closed to activate its CB&Q share.}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4":
    starts_on: "4"
    train_limit: 3
    tile_colors: [yellow, green]
    operating_rounds: 2
    note: "Phase 4: Refurbished 3 trains last until the final 4 is bought."
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6":
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
    note: "Phase 6: Refurbished 4 trains last until the second 6 is bought."
  "7":
    starts_on: "7"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: {value: company_fails, note: The player reorganises the company instead.}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    "2": {count: 7, rusts_on: "4"}
    "3": {count: 5, rusts_on: "6"}
    R3: {count: 2}
    "4": {count: 4, rusts_on: "7"}
    4R: {count: 1}
    "5": {count: 4}
    "6": {count: 3}
    "7": {count: 2}
    "8": {count: unlimited}
    Palace: {count: 9, available_from_phase: "2", rusts_on: "8"}
  note: The R3 rusts with the last 4-train, and the 4R with the second 6-train.
mergers: {value: {}, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  margin: >-
    A player may buy one pool share for half its price, and settle the other half before the next
    stock round.
  refurbishing: A 2-train or a 3-train may be refurbished, to run further and last longer.
