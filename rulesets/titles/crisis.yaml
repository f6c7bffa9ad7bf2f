id: crisis
name: Crisis
aliases: [18DT]
source: list
summary: An abstract city underground.

players: {min: 2, max: 9}
starting_cash: {"2": 720, "3": 480, "4": 360, "5": 288, "6": 240, "7": 205, "8": 180, "9": 160}
unsold_private: {state: not_applicable}
first_round_sales: allowed
advance_bids: {state: not_applicable}
stock_turn_order:
  value: sell_buy_sell
  note: In any one round, a company trades another's shares in one direction only.
buys_per_turn:
  value: {multi_buy: any, otherwise: 1}
  note: The zone is grey. Forced purchases are not limited, and fast floating is an alternative.
first_sale: second_round
pool_limit:
  value: 50
  except: The limit is 60% for type II companies. Only sales to the bank are limited.
certificate_limit: none
holding_limit: {by_kind: {type I: 50, type II: 60}}
holding_limit_exceptions: {market_zone: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {value: {move: up}, note: Further conditions must be met.}
sell_just_bought: {value: allowed, except: Companies may not do so.}
company_purchases: {other_shares: true}
stock_round_end: {state: not_applicable}
float_percent: {by_kind: {type I: 50, type II: 60}}
capitalisation: incremental
starting_price: {state: unknown}
operating_order: {like: rest}
tile_lay_reach: anywhere
tile_lays: {value: 1, except: A green tile must go beside a yellow one where available.}
upgrade_rule: permissive
town_upgrades: {state: not_applicable}
token_costs: [0, 100, 200]
tokens_per_turn: {value: 1, note: A speculation token may be placed as well.}
token_reach: new_tile
home_token_timing:
  state: described
  note: It is not placed on floating; when it is placed is not known.
end_in_blocked_city: {like: rest}
pass_blocked_city: {value: with_marker, note: A speculation token.}
route_restrictions: {state: described, note: Signals and speculation tokens affect routes.}
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
train_trading: {state: described, note: Only through a structure purchase.}
must_own_train: {value: if_route, note: A type I company can run any train as a 1-train.}
train_return: {like: rest}
forced_train: {state: not_applicable, note: The company goes into receivership.}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: {value: after_failure, note: It gets there in receivership.}
presidency_swap_on_sale: {like: rest}
presidency_tie: {value: last_in_order, except: Players in receivership are skipped.}
phases:
  "2": {train_limit: 4, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, orange]}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, orange, brown]}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, orange, brown, blue]}
  E4: {starts_on: E4, train_limit: 2, tile_colors: [yellow, orange, brown, blue, gray]}
  E5: {starts_on: E5, train_limit: 2, tile_colors: [yellow, orange, brown, blue, gray]}
  E6: {starts_on: E6, train_limit: 2, tile_colors: [yellow, orange, brown, blue, gray, red]}
bankruptcy: {value: ends_game_later, note: It ends once all supports are carried out.}
bank_break_in_or: no_effect
top_of_market: this_round
bank_break_in_sr: no_effect
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: unlimited
trains:
  "2": {count: 6, rusts_on: "4"}
  "3": {count: 4, rusts_on: "5"}
  "4": {count: 4, rusts_on: E5}
  "5": {count: 2, rusts_on: E6}
  E4: {count: 2}
  E5: {count: 2}
  E6: {count: unlimited}
receivership: {value: {}, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  one_round: >-
    There is only one kind of round, and companies trade in shares and can be forced to buy them.
revenue_basis:
  state: described
  note: Signals and speculation tokens, among other things, affect its routes.
