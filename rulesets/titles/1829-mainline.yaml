id: 1829-mainline
name: 1829 Mainline
source: list
summary: England.

players: {min: 1, max: 7}
starting_cash: {"1": 500, "2": 335, "3": 700, "4": 615, "5": 530, "6": 450, "7": 370}
unsold_private: {state: not_applicable, note: Starting shares are dealt.}
first_round_sales: {like: rest}
advance_bids: {state: not_applicable}
stock_turn_order: sell_at_round_start
buys_per_turn: unlimited
first_sale: second_round
pool_limit: none
certificate_limit:
  value: {"2": 28, "3": 24, "4": 18, "5": 15, "6": 12, "7": 10}
  note: Two players use seven companies. The other figures are for nine.
certificate_limit_changes:
  counts: companies
  table: {"7": {"2": 28, "3": 19, "4": 14}, "9": {"3": 24, "4": 18, "5": 15, "6": 12, "7": 10}}
holding_limit: none
sale_price_drop: none
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: none
stock_round_end:
  value: {ends_on: no_purchase}
  except: It also ends as soon as every certificate is sold.
float_percent: {value: president, except: Three ordinary certificates also float it.}
capitalisation: incremental
starting_price: fixed
operating_order: {groups: [{by: number}]}
stack_arrival: {state: not_applicable}
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: unlimited, upgrades: alone, placement: continuous}
  except: The line ends at an existing city, or with tile 3, 6, 7 or 115.
upgrade_rule:
  value: restrictive
  except: A city must also be within reach of a train that the company owns.
town_upgrades: {single: town_or_city, double: never}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {named_stops: true}
  note: A variable stop takes its value from the best other stop on the route.
special_trains: {express: true}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting:
  value: free
  source: {work: list, at: "7.3"}
  note: Express trains are the exception.
end_at_town: {value: false, note: 4T trains may.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: 50, two_spaces: 200, three_spaces: 300, four_spaces: 400,
    must_exceed: first}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 10}
must_own_train: never
train_return: {value: {kind: sell, price: 180}, note: The train is then on sale at full price.}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available: {value: after_first, note: The first 4+4E releases the 4T and 2+2.}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: never
private_sale_to_bank:
  value: {discount: 30}
  note: It may then be bought from the pool at face value.
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {state: unspecified, assume: left_of_seller}
phases:
  value: {all: {tile_colors: [yellow, green, brown, gray], operating_rounds: 3}}
  note: "There are no phases: tiles are upgraded in colour order and no train rusts."
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: this_round
top_of_market: now
bank_break_in_sr: {state: unspecified}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: {value: 20000, note: The figure is approximate.}
trains:
  "2": {count: 6}
  "3": {count: 4}
  4E: {count: 4}
  4+4E: {count: 4}
  4T: {count: 2}
  "2+2": {count: 4}
features:
  source: {work: list, at: "16"}
  dealt_shares: >-
    The shares are shuffled and dealt, and later ones are bought from a draw pile, a discard pile or
    the pool.
  no_phases: There are no phases.
  variable_cities: Some stations take their value from the best other stop on the route.
