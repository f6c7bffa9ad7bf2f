id: "1838"
name: "1838"
aliases: [1838 Rheinland]
source: list
summary: The Rhineland.

players: {min: 3, max: 5}
starting_cash: {"3": 540, "4": 420, "5": 360}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions: {last_block: true}
certificate_limit: {"3": 14, "4": 11, "5": 9}
certificate_limit_changes: {counts: large_holdings}
holding_limit: none
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, companies: major, until: "3"}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {kind: city_value, times: 2, base: 20}
tokens_per_turn:
  value: 1
  except: In the first operating round, only the home station may be placed.
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {between_areas: true, named_stops: true}
  note: Coal mines, steel mills and corner-to-corner routes.
same_hex_twice:
  value: allowed
  note: Not in Duisburg, Düsseldorf or Köln on a corner-to-corner bonus route.
double_heading: {like: rest}
town_counting: plus_trains
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: cheapest_new_or_any_used, pool: true, from_company: any_price}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in:
  value: {from: "3", min_percent: 50, max_percent: 150}
  note: That range holds for most of them.
private_blocks_hex: false
closes_on_use:
  value: some
  note: Use closes the Trajektanstalt if a player uses it; the Duisburger if a company does.
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow]}
  "2+2": {starts_on: "2+2", train_limit: 4, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "3+3": {starts_on: "3+3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "4+4": {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "5+5":
    starts_on: "5+5"
    train_limit: 2
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6+6":
    starts_on: "6+6"
    train_limit: 2
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  Specialisation:
    starts_on: Specialisation
    train_limit: 2
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 9000
trains:
  "2": {count: 3, rusts_on: "4"}
  "2+2": {count: 2, rusts_on: "4+4"}
  "3": {count: 2, rusts_on: "6"}
  "3+3": {count: 2, rusts_on: "6+6"}
  "4": {count: 2, rusts_on: Specialisation}
  "4+4": {count: 1}
  "5": {count: 1}
  "5+5": {count: 1}
  "6": {count: 1}
  "6+6": {count: 4}
  Specialisation: {count: 2, available_from_phase: "6+6"}
features:
  source: {work: list, at: "16"}
  share_nationalisation: Shares may be nationalised.
  industry: >-
    Routes earn bonuses for coal mines and steel mills, and for joining distant off-board areas.
