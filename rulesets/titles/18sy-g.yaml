id: 18sy-g
name: 18SY-G
source: list
summary: Southern Yamaguchi, Generalisation rules.

players: {min: 2, max: 7}
starting_cash:
  value: {"2": 1050, "3": 700, "4": 525, "5": 420, "6": 350, "7": 350}
  note: The English translation gives 300 for 7 players, but the market sheet shows 350.
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit:
  value: {"2": 29, "3": 29, "4": 16, "5": 13, "6": 11, "7": 11}
  note: The 29 for 3 players looks like a misprint.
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
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: 1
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
train_trading: {min_price: 1, from: "3"}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: "1830", note: "It follows 1830, whose editions and readings differ."}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn, emergency: true}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Use closes privates A to D.}
privates_close: 5-x
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  2-x: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  3-x: {starts_on: 3-x, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  4-x: {starts_on: 4-x, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  5-x: {starts_on: 5-x, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  6-x: {starts_on: 6-x, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  9W:
    starts_on: 9W
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: secret
deals_visible: mostly_open
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    2-x: {count: 7, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]}
    3-x: {count: 7, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]}
    4-x: {count: 4, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]}
    5-x: {count: 3, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]}
    6-x: {count: 2, reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]}
    9W: {count: unlimited, available_from_phase: 6-x}
    2M: {count: 1}
    "6": {count: 1}
  note: The 2M comes with a private and the 6 with the Sanyo Railway. SS and D trains are optional.
limited_items: {surplus soil markers: 24, cement markers: 12, "+20 marker": 1, "+20/+10 marker": 1}
features:
  source: {work: list, at: "16"}
  soil: Running to mines earns soil markers, each of which pays for a tile at sea.
