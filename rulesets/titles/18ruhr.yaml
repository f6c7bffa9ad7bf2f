id: 18ruhr
name: 18Ruhr
source: list
summary: The Ruhr.

players: {min: 3, max: 6}
starting_cash: {"3": 650, "4": 530, "5": 410, "6": 360}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit:
  value: {"3": 27, "4": 10, "5": 16, "6": 13}
  note: The 10 for 4 players looks like a misprint.
holding_limit: none
sale_price_drop: {per: block, direction: down, seller: president}
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round}
company_sales: one_share
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: {full_from_phase: "5", otherwise: incremental}
starting_price: {like: rest}
operating_order:
  groups: [{kinds: [private]}, {kinds: [minor], by: number}, {by: price}]
  ties: [top_of_stack]
  note: Its minors are the active PMCs.
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: one, placement: different_hexes}
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {value: {kind: charter}, note: "0, 60, 80 or 100."}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: any, pool: true, from_company: up_to_face}
minor_must_own_train: {state: unknown, note: "It has minor companies, but their rule is not known."}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use:
  value: some
  note: Use closes the two horse tramways, when they link a Montan company.
privates_close: {value: "5", except: The BME closes with the first 4-train.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: player_out
bank_break_in_or: {value: this_set, note: The rules cover this only from phase 5.}
top_of_market: nothing
bank_break_in_sr: {value: players_refill, note: "Together they put in 600, as often as needed."}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 13000
trains:
  value:
    "2": {count: 14, rusts_on: "4"}
    "3": {count: 7, rusts_on: "6"}
    "4": {count: 6, rusts_on: "8"}
    "5": {count: 4}
    "6": {count: 15}
    "8": {count: 10, available_from_phase: "6"}
  note: Two more 2 trains, a 3 and a 4 are optional.
limited_items: {coal mine development markers: 51, steel mill development markers: 51,
    switch engine markers: 20, railway link markers: 8, active pMC location markers: 18,
    active pMC status markers: 18, passive pMC location markers: 10,
    Montan Company location markers: 6}
features:
  source: {work: list, at: "16"}
  mining: Mining companies build no track, and earn more as they grow and invest.
