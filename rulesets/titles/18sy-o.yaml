id: 18sy-o
name: 18SY-O
aliases: [18SY]
source: list
summary: Southern Yamaguchi, Original rules.

players: {min: 2, max: 7}
starting_cash: {"2": 630, "3": 420, "4": 315, "5": 252, "6": 210, "7": 180}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: none
holding_limit: none
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 20
capitalisation:
  value: incremental
  except: >-
    A company floated with 60% sold gets full capital; otherwise the rest waits until all its shares
    are sold.
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: per_station, upgrades: any}
  except: One hex may be upgraded more than once.
upgrade_rule: {like: "1830"}
town_upgrades: never
token_costs: {kind: distance, rates: [150]}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: by_train, note: Towns are free for -x trains.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: {value: treasury, except: It gets at most 60% of the payout.}
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: "1830", note: "It follows 1830, whose editions and readings differ."}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn, emergency: true}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Use closes privates A to D.}
privates_close: 6-x
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  3-x: {train_limit: none, tile_colors: [yellow, green], operating_rounds: 2}
  4-x: {starts_on: 4-x, train_limit: none, tile_colors: [yellow, green], operating_rounds: 2}
  6-x: {starts_on: 6-x, train_limit: none, tile_colors: [yellow, green, brown], operating_rounds: 3}
  9W:
    starts_on: 9W
    train_limit: none
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 4
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: now
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: secret
deals_visible: mostly_open
bank_cash_visible: {like: rest}
bank_size: unlimited
trains:
  value:
    2-x: {count: unlimited, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]}
    3-x: {count: 7, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]}
    4-x: {count: 4, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]}
    6-x: {count: 2, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]}
    9W: {count: unlimited, available_from_phase: 6-x}
    2M: {count: 1}
    "6": {count: 1}
  note: The 2M comes with a private and the 6 with the Sanyo Railway. SS and D trains are optional.
limited_items: {surplus soil markers: 24, cement markers: 12, "+20 marker": 1, "+20/+10 marker": 1}
features:
  source: {work: list, at: "16"}
  soil: Running to mines earns soil markers, each of which pays for a tile at sea.
nationalisation: {railway: JNR, absorbs: volunteers, source: {work: list, at: "16"}}
