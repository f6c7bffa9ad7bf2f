id: 1876-v2
name: 1876 v2
designer: Peter Jacobi
source: list
summary: Trinidad, unrelated to 1876-30 and 1876-35.

players: {min: 3, max: 6}
starting_cash: {"3": 500, "4": 425, "5": 360, "6": 300}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: {value: either_order, note: Panic selling is excluded.}
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: {certificates: 5}
pool_limit_exceptions: {value: {emergency: true}, note: The rules call this panic selling.}
certificate_limit: {"3": 13, "4": 10, "5": 8, "6": 7}
certificate_limit_exempt: colored_zones_and_half_cream
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: permissive
town_upgrades: never
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: 1, other_president: no_minimum}
  note: Most groups play a minimum of 1 throughout.
must_own_train: always
train_return: {like: rest}
forced_train: {like: "1830", note: "It follows 1830, whose editions and readings differ."}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn, emergency: true}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use: {value: some, note: Use closes the SFPT.}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  1½: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  2½: {starts_on: 2½, train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  3½: {starts_on: 3½, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  4½: {starts_on: 4½, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  5½: {starts_on: 5½, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  6½: {starts_on: 6½, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: secret
deals_visible: mostly_open
bank_cash_visible: {like: rest}
bank_size: 9000
trains:
  1½: {count: 3, rusts_on: 3½}
  2½: {count: 4, rusts_on: 4½}
  3½: {count: 3, rusts_on: 6½}
  4½: {count: 3, rusts_on: D}
  5½: {count: 1}
  6½: {count: 2}
  D: {count: unlimited, available_from_phase: 6½}
