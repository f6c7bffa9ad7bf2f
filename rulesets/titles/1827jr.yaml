id: 1827jr
name: 1827Jr
aliases: ["1827"]
source: list
summary: USA, beta version.

players: {min: 3, max: 5}
starting_cash: {"3": 600, "4": 450, "5": 360}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {at_launch: 40, otherwise: 1}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 14, "4": 11, "5": 9}
holding_limit: 60
sale_price_drop: {state: described, note: A table in the rulebook sets the move.}
sold_out_move: {value: {move: none}, note: A table in the rulebook has other moves.}
sell_just_bought: forbidden
company_purchases: {value: {privates: true}, source: {work: list, at: 2.10 and 10.2}}
stock_round_end: {state: unknown}
float_percent: 60
capitalisation: full
starting_price: {state: unknown}
operating_order: {like: rest}
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, companies: some}
  except: This holds only for Mid-west companies, with both tiles west of their starting hex.
upgrade_rule: permissive
town_upgrades: never
token_costs:
  value: {kind: distance, rates: [20], measured: track, from: nearest}
  note: The price is at least the city's value.
tokens_per_turn: {value: 1, note: Acquiring another company's station is outside this limit.}
token_reach: {like: rest}
home_token_timing:
  state: described
  note: It is not placed on floating; when it is placed is not known.
end_in_blocked_city:
  value: for_fee
  note: Half the city's value, rounded down, goes to the owner of one of its stations.
pass_blocked_city: {like: rest}
train_distance: {value: hexes, note: Winding mountain track counts twice.}
same_hex_twice: forbidden
double_heading: equal_pair
town_counting: {value: free, note: "Trains count hexes, not stops."}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {state: described, note: A table in the rulebook sets the move.}
withhold_move: {value: left, note: A table in the rulebook sets the move.}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {value: {privates: some}, note: One of them can be bought only by a company.}
private_blocks_hex: false
closes_on_use: {state: not_applicable}
privates_close: {state: described, note: It varies by private (appendix 5 of the rules).}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  1H: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  2H: {starts_on: 2H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  3H: {starts_on: 3H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  4H: {starts_on: 4H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  5H: {starts_on: 5H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  P8H: {starts_on: P8H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  F7H: {starts_on: F7H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3,
      note: "Phase F7H: 5H trains now need maintenance."}
bankruptcy: {value: company_fails, note: It goes into receivership.}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 11640
trains:
  value:
    1H: {count: 4, rusts_on: 3H}
    2H: {count: 5, rusts_on: 4H}
    3H: {count: 4, rusts_on: P8H}
    4H: {count: 3, rusts_on: F7H}
    5H: {count: 2}
    P8H: {count: 3}
    F7H: {count: 7}
  note: The largest trains may be unlimited.
