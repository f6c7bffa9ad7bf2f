id: "1834"
name: "1834"
source: list
summary: Belgium and Luxembourg.

players: {min: 3, max: 5}
starting_cash: {"3": 700, "4": 550, "5": 430}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 13, "4": 10, "5": 8}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation:
  value: full
  note: "There is no par: the price of the sixth share sold sets the capital."
starting_price: chosen_no_par
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: The Burbach Foundry adds an upgrade of a Luxembourg city.}
upgrade_rule:
  like: "1830"
  except: While the phase is green, 50 lets a company put a green tile straight on an empty hex.
town_upgrades: never
token_costs: {like: rest}
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {offboard_pairs: true}
  note: Only a southern area may be joined to a northern one.
route_bonuses: {value: {between_areas: true}, note: South to north earns 20.}
special_trains: {value: {doubling: true}, note: A 2T train doubles one of its two cities.}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: counted, note: A 2T train takes every town between its two cities.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: 1, other_president: no_minimum}
  note: Most groups play a minimum of 1 throughout.
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: "1830", note: "It follows 1830, whose editions and readings differ."}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn, emergency: true}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: {state: not_applicable}
closes_on_use:
  value: some
  note: Use closes the second to fifth. Track joining Antwerp and Liege also closes the ACC.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6":
    starts_on: "6"
    train_limit: 1
    tile_colors: [yellow, green, brown, silver]
    operating_rounds: 3
  2T:
    starts_on: 2T
    train_limit: 1
    tile_colors: [yellow, green, brown, silver]
    operating_rounds: 3
    note: "Phase 2T: A 2T train meets the duty to own a train but is outside the limit."
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: secret
deals_visible: mostly_open
bank_cash_visible: {like: rest}
bank_size: 7500
trains:
  "2": {count: 5, rusts_on: "4"}
  "3": {count: 4, rusts_on: "6"}
  "4": {count: 3}
  "5": {count: 2}
  "6": {count: 2}
  2T: {count: 5, available_from_phase: "6"}
features:
  source: {work: list, at: "16"}
  brussels: Brussels always pays double.
