id: 1849-v1
name: 1849 v1
source: list
summary: Sicily, release 1.

players: {min: 2, max: 4}
starting_cash: {"2": 840, "3": 560, "4": 420}
unsold_private: {state: not_applicable}
first_round_sales: forbidden
advance_bids: {value: {step: 5}, note: The bids are for the opening concessions.}
stock_turn_order: sell_buy
buys_per_turn: {at_launch: 40, otherwise: 1}
first_sale: {value: after_operating, except: An emergency can force an earlier sale.}
pool_limit: 50
pool_limit_exceptions: {emergency: true}
certificate_limit: {"2": 18, "3": 12, "4": 9}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: down}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 20
capitalisation: incremental
starting_price: chosen_no_par
operating_order: {like: rest}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: restrictive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs:
  value: {kind: prepaid}
  note: 100 for three; nothing for a company started in the first round.
tokens_per_turn: {value: 1, note: Acquiring another company's station is outside this limit.}
token_reach: {like: rest}
home_token_timing: {value: float, source: {work: list, at: "3.1"}}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: hexes
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: {value: free, note: "Trains count hexes, not stops."}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: 100, must_exceed: all}
  note: The measure is the price of a 10% share, or a 20% share of a minor.
treasury_dividends: treasury
withhold_move: {like: rest}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {like: rest}
private_blocks_hex: {value: false, note: Only the SCE has a hex.}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  4H: {train_limit: 4, tile_colors: [yellow]}
  6H: {starts_on: 6H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  8H: {starts_on: 8H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  10H: {starts_on: 10H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3,
      note: "Phase 10H: The brown tiles are also called red."}
  12H: {starts_on: 12H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3,
      note: "Phase 12H: The earthquake strikes."}
  16H: {starts_on: 16H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bankruptcy:
  state: described
  note: A bankruptcy does not end the game at once; what follows is not known.
bank_break_in_or: {like: rest}
top_of_market: now
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 7760
trains:
  value:
    4H: {count: 4, rusts_on: 8H}
    6H: {rusts_on: 10H}
    8H: {rusts_on: 16H}
    10H: {count: 2}
    12H: {count: 1}
    16H: {}
    R6H: {count: 2, available_from_phase: 16H}
  note: >-
    Five companies play with three 6H, two 8H and four 16H trains, and six companies with one more
    of each.
features:
  source: {work: list, at: "16"}
  gauges: >-
    Narrow gauge is cheaper to build in the mountains, and counts differently towards a train's
    reach.
  station_trade: Companies may trade stations.
