id: 1837sx
name: 1837SX
source: list
summary: Saxony.

players: {min: 4, max: 7}
starting_cash: {"4": 400, "5": 380, "6": 360, "7": 350}
unsold_private: no_discount
first_round_sales: forbidden
advance_bids: none
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 60
certificate_limit:
  state: described
  note: >-
    It varies with the players, the small companies absorbed into the state railway and the large
    companies in play.
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases:
  state: described
  note: A company may buy one of its own shares from the pool, back into the initial offering.
company_sales: one_share
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: points}, except: A newly laid viaduct must be the only tile.}
upgrade_rule:
  value: restrictive_except_cities
  note: This is also called semi-restrictive, though no stop need change its value.
town_upgrades: {state: not_applicable}
token_costs: {value: {kind: charter}, note: "0, 60, 80 or 100."}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {train_type: true}
  note: 6N trains may not enter grey or off-board hexes; 16H trains use one track of a violet hex.
train_distance: {value: track_capacity, note: "Single track costs 2 a hex, and double track 1."}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: {value: if_route, except: This holds only while the bank or pool has a train.}
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn}
private_buy_in: {from: 6H, min_percent: 50, max_percent: 150}
private_blocks_hex: false
closes_on_use:
  value: some
  note: Use closes the AZE, CAAE, CKE and RHSM, and the VG if it builds a free viaduct.
privates_close: 10H
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  4H: {train_limit: 4, tile_colors: [yellow]}
  6H: {starts_on: 6H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  8H: {starts_on: 8H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  10H:
    starts_on: 10H
    train_limit: {small: 2, large: 2, national: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  12H:
    starts_on: 12H
    train_limit: {small: 1, large: 2, national: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  16H:
    starts_on: 16H
    train_limit: {small: 1, large: 2, national: 3}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  6N:
    starts_on: 6N
    train_limit: {small: 1, large: 2, national: 3}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 11000
trains:
  4H: {count: 9, rusts_on: 8H}
  6H: {count: 5, rusts_on: 12H}
  8H: {count: 4, rusts_on: 16H}
  10H: {count: 3}
  12H: {count: 2}
  16H: {count: 5}
  6N: {count: 4, available_from_phase: 16H}
limited_items: {secondary railway tokens: 12}
concessions: {starts: named_company, source: {work: list, at: "16"}}
conversion: {grows: small_to_large, when: destination, source: {work: list, at: "16"}}
destinations: {companies: small, converts: true, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  building_points: Track is built with building points, by terrain and kind of tile.
