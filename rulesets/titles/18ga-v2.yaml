id: 18ga-v2
name: 18GA v2
source: list
summary: Georgia, the edition included with 18Dixie.

players: {min: 3, max: 5}
starting_cash: {"3": 600, "4": 450, "5": 360}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 15, "4": 12, "5": 10}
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
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: {value: allowed, note: Even three stops.}
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {limit: 1, until: "4"}
private_player_trade:
  value: {when: either_turn}
  note: The buyer keeps their own purchase when the deal falls in the seller's turn.
private_buy_in: {from: "3", min_percent: 50, max_percent: 150}
private_blocks_hex: {value: some, note: All do but the Waycross and Southern.}
closes_on_use: never
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8": {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3,
      note: "Phase 8: A 4 train in the pool rusts at once."}
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: {state: unspecified}
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 8000
trains:
  value:
    "2": {count: 6, rusts_on: "4"}
    "3": {count: 4, rusts_on: "6"}
    "4": {count: 3, obsolete_on: "8"}
    "5": {count: 2}
    "6": {count: 2}
    "8": {count: unlimited}
  note: The 2 trains are counted as five plus one.
