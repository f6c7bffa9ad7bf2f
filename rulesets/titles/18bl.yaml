id: 18bl
name: 18BL
source: list
summary: Bergisches Land.

players: {min: 2, max: 6}
starting_cash: {"2": 1000, "3": 700, "4": 525, "5": 425, "6": 370}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
holding_limit:
  value: 60
  except: A player with 60% may buy one more share from the initial offering.
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {value: {privates: true}, source: {work: list, at: 2.10 and 10.2}}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, turns: first}
upgrade_rule: restrictive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {rights: true, train_type: true}
  note: A rail bus takes one city and no off-board area. Hex P12 needs an access token.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting:
  value: by_train
  note: >-
    A rail bus takes many towns but one city, and a trailer doubles the towns. Revenue is rounded
    down to a multiple of 10.
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: any}
  except: A 75% payout moves it only if it reaches 150% of the price.
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: {percent: 75}
train_trading: {value: {min_price: 1, from: "3"}, note: The first SB3 rail bus also opens trade.}
must_own_train: always
train_return: {like: rest}
forced_train:
  value: {choice: cheapest, pool: true}
  note: A rail bus counts. It may take the cheapest new one or the cheapest in the pool.
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in:
  value: {from: "3", min_percent: 50, max_percent: 200}
  except: Privates 3 and 4 may be bought from the start. An SB3 counts as a 3-train.
private_blocks_hex: {value: some, note: The Solinger Kleinbahn does.}
closes_on_use:
  value: some
  note: Use closes privates 2 and 3, and 5 when its trailer first earns.
privates_close: {value: "5", note: An SB5 counts as a 5-train.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: ["3", SB3], train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: ["4", SB4], train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5":
    starts_on: ["5", SB5]
    train_limit: 3
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  "6":
    starts_on: ["6", SB6]
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
    note: >-
      Phase 6: The 2 trains are said to go a second time here, which may be a misprint for the 3
      trains.
  "3+3":
    starts_on: "3+3"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: player_out
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 10000
trains:
  "2": {count: 7, obsolete_on: ["4", SB4], reach: 2}
  "3": {count: 4, reach: 3}
  SB3: {count: 3, obsolete_on: ["6", SB6]}
  "4": {count: 3, obsolete_on: "3+3", reach: 4}
  SB4: {count: 2, obsolete_on: "3+3"}
  "5": {count: 3, reach: 5}
  SB5: {count: 2}
  "6": {count: 2, reach: 6}
  SB6: {count: 2}
  "3+3": {count: 4, available_from_phase: "6"}
  BW-A: {count: 3, available_from_phase: "3", obsolete_on: ["5", SB5]}
  BW-B: {count: 4, available_from_phase: "5"}
limited_items: {EHG access tokens: 3}
