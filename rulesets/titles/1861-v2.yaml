id: 1861-v2
name: 1861 v2
source: list
summary: Russia, second version.

players: {min: 3, max: 6}
starting_cash: {"3": 420, "4": 315, "5": 252, "6": 210}
unsold_private: {value: {discount: 5, applies_to: all}, note: A price can fall to zero.}
first_round_sales: forbidden
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 21, "4": 16, "5": 13, "6": 11}
holding_limit: 60
sale_price_drop: {per: block, direction: down, seller: president}
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round, privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 20
capitalisation: incremental
starting_price: chosen_no_par
operating_order:
  groups: [{kinds: [private]}, {kinds: [minor], by: price}, {by: price}, {kinds: [national]}]
  ties: [rightmost, top_of_stack]
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: one, fees: charged, placement: different_hexes}
upgrade_rule: restrictive_except_cities
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [20, 40], measured: straight}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: skippable
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: 100, minors: any_payout}
  except: A minor moves up instead of passing the sixth column.
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: if_affordable
trainless_penalty: nationalised
train_return: {like: rest}
forced_train:
  value: {choice: any, pool: true}
  except: The company must pay with its own cash and loans, and the president never helps.
minor_must_own_train: always
final_train_available:
  value: after_first
  note: The first 8-train releases the 5+5E, and the 2+2 if used.
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 0, max_percent: 100}
private_blocks_hex: {until: "3"}
closes_on_use: {state: not_applicable}
privates_close: {value: "6", note: "Strictly they are nationalised, not closed."}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: {major: 4, minor: 2}, tile_colors: [yellow], operating_rounds: 2}
  "3":
    starts_on: "3"
    train_limit: {major: 4, minor: 2}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {major: 3, minor: 1}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: {major: 3, minor: 1}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: "6"
    train_limit: {major: 2, minor: 1}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  "7":
    starts_on: "7"
    train_limit: {major: 2, minor: 1}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  "8":
    starts_on: "8"
    train_limit: {major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
    note: "Phase 8: The remaining minors are nationalised."
bankruptcy:
  value: company_fails
  note: It takes loans, and is nationalised if they are not enough.
bank_break_in_or:
  value: this_round
  except: Once an 8-train has been bought, a final set of three operating rounds is played instead.
top_of_market: nothing
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 15000
trains:
  value:
    "2": {count: 10, rusts_on: "4"}
    "3": {count: 7, rusts_on: "6"}
    "4": {count: 4, rusts_on: "8"}
    "5": {count: 4}
    "6": {count: 2}
    "7": {count: 2}
    "8": {count: unlimited}
    5+5E: {count: 2, available_from_phase: "8"}
  note: Further 5+5E trains, and 2+2 trains, are optional and unlimited.
unlimited_tiles: ["7", "8", "9"]
limited_items: {loan markers: 18}
loans:
  taken: when_needed
  limit: {minor: 2, major: 5}
  unpaid: nationalised
  at_end: price_left
  source: {work: list, at: "16"}
nationalisation:
  railway: Russian State Railway
  absorbs: failed
  run_by: automatic
  source: {work: list, at: "16"}
conversion:
  grows: minor_to_major
  when: merger_round
  from_phase: "3"
  source: {work: list, at: "16"}
mergers:
  between: minors
  when: merger_round
  from_phase: "3"
  until_phase: "8"
  source: {work: list, at: "16"}
last_phase_end:
  value: next_set
  except: >-
    That last set has three operating rounds. If the first 8-train is bought in the first round of a
    set, that set grows to three rounds and is the last.
  source: {work: list, at: "16"}
