id: 18africa
name: 18Africa
source: list
summary: Africa.

players: {min: 2, max: 7}
starting_cash: {"2": 782, "3": 694, "4": 606, "5": 518, "6": 430, "7": 342}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_at_round_start
buys_per_turn: unlimited
first_sale: second_round
pool_limit: none
certificate_limit: {"2": 28, "3": 24, "4": 18, "5": 15, "6": 12, "7": 10}
certificate_limit_changes:
  counts: closed_companies
  table:
    "0": {"2": 28, "3": 24, "4": 18, "5": 15, "6": 12, "7": 10}
    "1": {"2": 23, "3": 21, "4": 16, "5": 13, "6": 11, "7": 9}
    "2": {"2": 19, "3": 18, "4": 14, "5": 11, "6": 9, "7": 8}
holding_limit: none
sale_price_drop: none
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases:
  value: {other_shares: true, privates: true}
  source: {work: list, at: 2.10 and 10.2}
stock_round_end: {ends_on: no_purchase, priority: after_last_buyer}
float_percent: {value: president, except: Three ordinary certificates also float it.}
capitalisation: incremental
starting_price: fixed
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 4, upgrades: alone, placement: continuous}
  except: >-
    The line ends at an existing city, or with tile 3, 6, 7 or 115. A company that starts on a
    double city may begin its first turn with a green tile.
upgrade_rule: restrictive
town_upgrades: {single: town, double: never}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {between_areas: true, destination: true}
  note: Concessions pay, as do two routes across the continent.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {one_space: 50, two_spaces: 200, three_spaces: 300, four_spaces: 400,
    must_exceed: first}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: never
train_return: {kind: sell, price: printed}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available: {value: with_others, note: After the last 4E.}
bank_trains_per_turn: {limit: 1}
private_player_trade: {like: rest}
private_buy_in: {value: {min_percent: 100, max_percent: 100}, note: From the bank pool.}
private_blocks_hex: {state: not_applicable}
closes_on_use: never
privates_close: never
private_sale_to_bank: {discount: 0}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 2, operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 2, operating_rounds: 2}
  4E:
    starts_on: 4E
    train_limit: 2
    operating_rounds: 2
    note: "Phase 4E: Once the last 4E is bought, all later trains are on sale."
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr:
  value: no_effect
  note: If the bank is still empty when the operating round starts, that triggers the end.
player_cash_visible: open
company_cash_visible: open
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 14000
trains:
  value:
    "2": {count: 6}
    "3": {count: 4}
    4E: {count: 3}
    Veldt Star: {count: 3}
    Empire Freight: {count: 3}
    Empire Express: {count: 3}
    Pan Africa Grand Tour: {count: 3}
  note: The counts are for 3 to 7 players, and change with the number of players.
features:
  source: {work: list, at: "16"}
  dealt_shares: >-
    The shares are shuffled and dealt, and later ones are bought from a draw pile, a discard pile or
    the pool.
  no_phases: There are no phases.
  variable_cities: Some stations take their value from the best other stop on the route.
  economy: >-
    The number of certificates in the pool sets the state of the economy, which changes what cities
    and bonds pay.
  trade_concessions: Trade concessions are auctioned, and pay a company for running certain routes.
by_players: {"2": {trains: {"2": {count: 5}, "3": {count: 3}}}}
