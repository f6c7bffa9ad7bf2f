id: 18in
name: 18IN
source: list
summary: Indiana.

players: {min: 2, max: 6}
starting_cash: {"2": 900, "3": 600, "4": 450, "5": 360, "6": 300}
unsold_private:
  value: {discount: 10, applies_to: all}
  except: >-
    First the player with priority must buy an unwanted first private for 25. Later cuts need a bid
    on some private; one that reaches zero goes free to the player with priority.
first_round_sales: forbidden
advance_bids: {opening_margin: 0, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: {from_phase: "4"}
pool_limit: 50
certificate_limit: {"2": 26, "3": 19, "4": 14, "5": 11, "6": 9}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round, privates: true}
company_sales: sell_or_buy
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: incremental
starting_price: {like: rest}
operating_order:
  groups: [{kinds: [private]}, {kinds: [minor], by: price}, {by: price}, {kinds: [national]}]
  ties: [rightmost, top_of_stack]
  first_round:
    value: reversed
    basis: assumed
    source: list
    note: The first round runs in reverse, which is taken to cover groups, prices and ties alike.
  note: The national company is the Penn Central.
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule: restrictive
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [20], measured: straight, from: nearest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: president_bought
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
special_trains: {value: {shared_track: true}, note: A T train runs three hexes.}
same_hex_twice: forbidden
double_heading: {like: rest}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200, jumps_from_phase: "6"}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading:
  value: {min_price: 1}
  except: Between a minor and a major, the price is face value.
must_own_train: if_route
train_return: {like: rest}
forced_train:
  value: {choice: any, pool: true}
  except: A company that needs loans must take the cheapest.
minor_must_own_train: always
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 0, max_percent: 100}
private_blocks_hex: false
closes_on_use: never
privates_close: {value: "6", note: Privates 1 to 4 then repay half their face value.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: {minor: 1}, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: {minor: 2}, tile_colors: [yellow, green], operating_rounds: 2}
  "4":
    starts_on: "4"
    train_limit: {minor: 2, major: 3}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: "6"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "8":
    starts_on: "8"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  5D:
    starts_on: 5D
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bankruptcy:
  state: disputed
  readings: [{value: ends_game, source: list}, {value: player_out, source: list}]
  note: Rules 4.7.2 and 5 of the rulebook disagree.
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 13500
trains:
  "2": {count: 7, obsolete_on: "4"}
  "3": {count: 6, rusts_on: "6"}
  T: {count: 8, rusts_on: "6"}
  "4": {count: 6, rusts_on: "8"}
  "5": {count: 4, rusts_on: 5D}
  "6": {count: 3}
  "8": {count: 2}
  5D: {count: unlimited, available_from_phase: "8"}
limited_items: {loan markers: 16, stock round order cards: 6, "+10 auto markers": 2,
    "+20 port markers": 3, "+10 steel markers": 2}
loans:
  limit: {minor: 2, major: 5}
  per_turn: 1
  except: A loan is 100 for a minor and 200 for a major.
  source: {work: list, at: "16"}
nationalisation: {railway: Penn Central, absorbs: trainless_minors, source: {work: list, at: "16"}}
conversion: {grows: minor_to_major, source: {work: list, at: "16"}}
mergers: {between: minors, source: {work: list, at: "16"}}
town_counting: {value: counted, basis: assumed, note: No rule of its own on towns is known.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
