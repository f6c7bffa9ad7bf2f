id: 18gl
name: 18GL
source: list
summary: The Great Lakes.

players: {min: 2, max: 6}
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
unsold_private: {value: forced_purchase, note: The player with priority pays face value.}
first_round_sales: forbidden
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions: {bankruptcy: true, restructuring: true}
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round}
company_sales: sell_or_buy
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: incremental
starting_price: chosen_no_par
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: 2, turns: first}, except: This does not hold for CONRAIL.}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: never, value_rises: true}
token_costs:
  value: {kind: distance, rates: [20], measured: track, from: nearest}
  except: CONRAIL has no free first station.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {rights: true}
  note: The active ferry is free to its token's holder; others pay that company 50.
train_distance: {value: h_trains, source: {work: list, at: "7.6"}}
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting:
  value: by_train
  note: H trains count hexes, E trains ignore towns, and diesels have no limit.
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: 100, two_spaces: 100, jumps_from_phase: 10H}
  note: >-
    The threshold for two spaces is reported as the same as for one, which may be a misprint for
    twice the price.
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading:
  value: {min_price: 1, from: 6H}
  except: >-
    CONRAIL trades at face value only. A company with loans may not buy above face value or sell
    below it.
must_own_train: always
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {value: true, except: The owner may give leave.}
closes_on_use: {value: some, note: Each certificate says which.}
privates_close: 10H
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  2H: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  4H: {starts_on: 4H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  6H: {starts_on: 6H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  10H: {starts_on: 10H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  E: {starts_on: E, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: this_set
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    2H: {count: 8, rusts_on: 6H}
    4H: {count: 7, rusts_on: 10H}
    6H: {count: 6, rusts_on: E}
    10H: {}
    E: {count: 4}
    D: {count: 9}
  note: There are two to four 10H trains, by the number of closed companies.
unlimited_tiles: ["7", "8", "9"]
loans: {taken: forced_train, source: {work: list, at: "16"}}
nationalisation: {railway: Conrail, absorbs: trainless, source: {work: list, at: "16"}}
