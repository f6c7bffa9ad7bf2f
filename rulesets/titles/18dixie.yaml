id: 18dixie
name: 18Dixie
aliases: ["18Dixie: The Railroads Come to the Deep South"]
designer: Mark Derrick
source: list
summary: The Deep South.

players: {min: 3, max: 6}
starting_cash: {"3": 700, "4": 525, "5": 425, "6": 375}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 20, "4": 15, "5": 12, "6": 11}
certificate_limit_changes:
  value: {counts: phase}
  note: It falls by one when the SCL or the ICG forms.
certificate_limit_exempt: colored_zones
holding_limit: {value: 60, note: Preferred shares do not count.}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent:
  value: 50
  except: The SAL or SOU floats at 20% when its presidency comes with a private.
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, companies: major, first_turn_extra: 1}
  except: Minors also get the extra first-turn tile.
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {value: by_train, note: Non-permanent trains may skip towns.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {value: {min_price: 1}, except: The SCL and ICG trade at face value only.}
must_own_train: {value: if_route, except: This holds only while the bank or pool has a train.}
train_return: {like: rest}
forced_train: {choice: any, pool: true}
minor_must_own_train: {state: unknown, note: "It has minor companies, but their rule is not known."}
final_train_available: {value: after_first, note: That type is the 7+3.}
bank_trains_per_turn: {limit: 1, until: "6+1"}
private_player_trade: {when: either_turn}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Use closes all but the DFPS.}
privates_close: "6+1"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "6+1":
    starts_on: "6+1"
    train_limit: 4
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "7+3":
    starts_on: "7+3"
    train_limit: 4
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  2D:
    starts_on: [2D, 4D]
    train_limit: 4
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  5D:
    starts_on: 5D
    train_limit: 4
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  "2":
    count: 5
    rusts_on: "4"
    reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
  "3":
    count: 5
    rusts_on: "6+1"
    reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
  "4":
    count: 4
    rusts_on: "7+3"
    reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
  "5":
    count: 4
    rusts_on: 5D
    reach: [{kinds: [town], pay: 0}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
  "6": {count: 3, reach: 6}
  "6+1": {count: 3}
  "7+3": {count: 2}
  2D: {count: 5, available_from_phase: "7+3"}
  4D: {same_card_as: 2D}
  5D: {count: 5, available_from_phase: "7+3"}
