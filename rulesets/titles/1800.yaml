id: "1800"
name: "1800"
source: list
summary: Denver and Colorado.

players: {min: 2, max: 3}
starting_cash: 520
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order:
  value: sell_buy_sell
  note: All that is known is that there is no set order.
  basis: assumed
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: none
certificate_limit: {"2": 7}
certificate_limit_exempt: colored_zones
holding_limit: 70
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases:
  value: {own_shares: operating_round, privates: true}
  source: {work: list, at: 2.10 and 10.2}
company_sales: sell_or_buy
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading: never
must_own_train: never
train_return: {like: rest}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available:
  state: disputed
  readings:
    - {value: sold_out, source: {work: list, at: "9.6"}, basis: rest}
    - {value: with_others, source: {work: list, at: "12"}}
  assume: with_others
bank_trains_per_turn: {limit: 1}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 100, max_percent: 100}
private_blocks_hex: false
closes_on_use: {value: some, note: Use closes the D&SL.}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 2, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  E:
    starts_on: [2E, 3E, 2x2E]
    train_limit: 3
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: {state: unspecified}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 3720
trains:
  value:
    "2": {count: 3, rusts_on: "4"}
    "3": {count: 2, rusts_on: [2E, 3E, 2x2E]}
    "4": {count: 1}
    "5": {count: 2}
    2E: {count: 3, available_from_phase: "5"}
    3E: {count: 2, available_from_phase: "5"}
    2x2E: {count: 1, available_from_phase: "5"}
  note: The counts are for 3 players, and change with the number of players.
features:
  source: {work: list, at: "16"}
  bonds: Each company has one bond, which only its president may buy and which pays 50 a round.
by_players:
  "2": {trains: {"2": {count: 2}, "3": {count: 1}, "5": {count: 1}, 2E: {count: 2}, 3E: {count: 1}}}
