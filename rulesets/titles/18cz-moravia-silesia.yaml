id: 18cz-moravia-silesia
name: 18CZ Moravia-Silesia
source: list
summary: The Moravia-Silesia variant of 18CZ.

players: {min: 2, max: 3}
starting_cash: {"2": 500, "3": 450}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: {value: {opening_margin: 0, step: 5}, note: The first bid must be exactly face value.}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: no_pool
certificate_limit: {"2": 15, "3": 13}
holding_limit: {by_kind: {large: 70}}
sale_price_drop: {value: {per: block}, note: The market zigzags.}
sold_out_move: {value: {move: up}, note: The market zigzags.}
sell_just_bought: forbidden
company_purchases:
  value: {companies: true, privates: true}
  source: {work: list, at: 2.10 and 10.2}
  except: It may acquire only smaller companies.
stock_round_end: {ends_on: no_trade, priority: cash}
float_percent: 50
capitalisation:
  value: full
  except: >-
    The capital is four, five or ten times the starting price for a small, medium or large company.
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, turns: first}
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions: none
route_treasury_income: false
revenue_basis: routes
train_distance: stops
route_network: independent
route_bonuses: none
special_trains:
  value: {express: true}
  source: {work: list, at: "7.6"}
  note: E trains may skip towns, although 7.3 of the list finds nothing unusual.
same_hex_twice: {value: except_named_hexes, note: "Allowed on green OO tiles, but not in Praha."}
double_heading: {like: rest}
town_counting: {value: by_train, note: E trains may skip towns.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: any, two_spaces: any, jumps_for: large}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: 1, from: "3"}
  source: {work: list, at: "12"}
  note: The list calls that phase d. The lowest price is that of 18CZ.
must_own_train: always
train_return:
  value: {kind: discard, trains: some}
  note: Those of the smaller company in an acquisition.
forced_train:
  value: {choice: any, pool: true}
  except: The president may not sell shares, and borrows any shortfall from the bank.
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
train_export: {value: {after: [cycle_ends]}, source: {work: list, at: "16"}}
private_player_trade: {like: rest}
private_buy_in:
  value: {privates: some, min_percent: 0}
  note: Only the MW, for at most the current price of a local railway.
private_blocks_hex: false
closes_on_use: never
privates_close:
  value: on_use
  note: The 3E goes once used, and the MW closes when a company buys it.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green]}
  "4": {starts_on: "4", train_limit: 4, tile_colors: [yellow, green]}
  "4+4": {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green, brown]}
  "5+5": {starts_on: "5+5", train_limit: 2, tile_colors: [yellow, green, brown, gray]}
bankruptcy: {value: debt, source: {work: list, at: 9.4 and 13.1}}
bank_break_in_or: no_effect
top_of_market:
  state: described
  note: >-
    A marker moves along the price chart of the local railways, and its last space brings the final
    operating round.
bank_break_in_sr: no_effect
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: {value: unlimited, note: "The box holds 13,840, and more is added if needed."}
trains:
  value:
    "2": {count: 6, rusts_on: "4", reach: 2}
    "3": {count: 5, rusts_on: "5+5", reach: 3}
    "4": {count: 3, reach: 4}
    "4+4": {count: 3}
    "5+5": {count: unlimited}
  note: The counts are for 3 players, and change with the number of players.
by_players: {"2": {trains: {"2": {count: 5}, "3": {count: 4}, "4+4": {count: 2}}}}
