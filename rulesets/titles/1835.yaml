id: "1835"
name: "1835"
designer: Michael Meier-Bachl, Francis Tresham
source: list
summary: Germany.

players: {min: 3, max: 7}
starting_cash: {"3": 600, "4": 475, "5": 390, "6": 340, "7": 310}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: {value: after_operating, except: Prussian shares may be sold once that company floats.}
pool_limit: 50
pool_limit_exceptions:
  value: {last_block: true, bankruptcy: true}
  note: The bankruptcy case follows from the rules on bankruptcy.
certificate_limit: {"3": 19, "4": 15, "5": 12, "6": 11, "7": 9}
certificate_limit_changes: {counts: large_holdings}
holding_limit: none
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: none
stock_round_end: {ends_on: no_purchase, priority: after_last_buyer}
float_percent: 50
capitalisation: incremental
starting_price: fixed
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, companies: major, until: "3"}
upgrade_rule:
  state: disputed
  readings:
    - {value: restrictive, source: list, note: The German rules.}
    - value: permissive
      source: list
      note: The designer's intention, and an English translation.
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [20], measured: straight, from: home}
tokens_per_turn: {value: 1, note: Certain private companies can add one.}
token_reach: {value: connected_with_reversal, note: In the first edition.}
home_token_timing: {value: float, except: The Badische waits until it first operates.}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: {value: except_named_hexes, note: Not in Berlin.}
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
forced_train:
  state: disputed
  readings:
    - value: {choice: cheapest_new_or_any_used, pool: true, from_company: any_price}
      source: list
      note: The German rules.
    - {value: {choice: cheapest, pool: true}, source: list, note: One English translation.}
  assume: {choice: cheapest_new_or_any_used, pool: true, from_company: any_price}
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: false
closes_on_use: {value: always, note: The OB stays open after the first of its two tiles.}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: {major: 4, minor: 2}, tile_colors: [yellow], operating_rounds: 1}
  "2+2":
    starts_on: "2+2"
    train_limit: {major: 4, minor: 2}
    tile_colors: [yellow]
    operating_rounds: 1
  "3":
    starts_on: "3"
    train_limit: {major: 4, minor: 2}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "3+3":
    starts_on: "3+3"
    train_limit: {major: 4, minor: 2}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {major: 3, minor: 1}
    tile_colors: [yellow, green]
    operating_rounds: 2
    note: "Phase 4: The Prussian may form."
  "4+4":
    starts_on: "4+4"
    train_limit: {major: 3, minor: 1}
    tile_colors: [yellow, green]
    operating_rounds: 2
    note: "Phase 4+4: The Prussian must form."
  "5":
    starts_on: "5"
    train_limit: {major: 2, national: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
    note: "Phase 5: The remaining minors join the Prussian."
  "5+5":
    starts_on: "5+5"
    train_limit: {major: 2, national: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "6":
    starts_on: "6"
    train_limit: {major: 2, national: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "6+6":
    starts_on: "6+6"
    train_limit: {major: 2, national: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: one_round
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  "2": {count: 9, rusts_on: "4"}
  "2+2": {count: 4, rusts_on: "4+4"}
  "3": {count: 4, rusts_on: "6"}
  "3+3": {count: 3, rusts_on: "6+6"}
  "4": {count: 3}
  "4+4": {count: 1}
  "5": {count: 2}
  "5+5": {count: 1}
  "6": {count: 2}
  "6+6": {count: 4}
features:
  source: {work: list, at: "16"}
  share_nationalisation: Shares may be nationalised.
