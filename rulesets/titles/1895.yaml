id: "1895"
name: "1895"
source: list
summary: Namibia.

players: {min: 3, max: 3}
starting_cash: 560
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: 13
holding_limit: none
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: incremental
starting_price: chosen_no_par
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, from: 8H}
upgrade_rule: permissive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: [0, 100]
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_treasury_income: true
train_distance: hexes
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: free, note: "Trains count hexes, not stops."}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required:
  value: except_for_other_income
  note: A run by way of a mine must be the best that includes the mine.
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, other_president: never}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: any, pool: true, from_company: any_price, same_president: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: 10H
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  2H: {train_limit: 3, tile_colors: [yellow], operating_rounds: 1}
  3H: {starts_on: 3H, train_limit: 3, tile_colors: [yellow], operating_rounds: 2}
  4H: {starts_on: 4H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  5H: {starts_on: 5H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  6H: {starts_on: 6H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  8H: {starts_on: 8H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  10H: {starts_on: 10H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  12H: {starts_on: 12H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  16H: {starts_on: 16H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 6528
trains:
  2H: {count: 4, rusts_on: 4H}
  3H: {count: 3, rusts_on: 6H}
  4H: {count: 2, rusts_on: 8H}
  5H: {count: 2, rusts_on: 10H}
  6H: {count: 2, rusts_on: 12H}
  8H: {count: 2, rusts_on: 16H}
  10H: {count: 2}
  12H: {count: 2}
  16H: {count: 5}
features:
  source: {work: list, at: "16"}
  obligations: >-
    An obligation gives first refusal on a presidency, and brings a share that counts once two
    cities are joined.
