id: "1812"
name: "1812"
aliases: ["1812: The Cradle Of Steam Railways"]
designer: Ian D. Wilson
source: list
summary: North-east England.

players: {min: 2, max: 4}
starting_cash: 195
unsold_private: restart
first_round_sales: forbidden
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"2": 15, "3": 10, "4": 10}
holding_limit: 60
holding_limit_exceptions: {exchange: true}
sale_price_drop: {per: block, direction: down, seller: president}
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round, privates: true}
stock_round_end: {ends_on: no_trade, priority: cash}
float_percent: 20
capitalisation: incremental
starting_price: chosen_no_par
operating_order:
  groups: [{kinds: [private]}, {kinds: [minor], by: price}, {by: price}]
  ties: [top_of_stack]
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
route_bonuses: {value: {between_areas: true}, note: North to south.}
special_trains: {value: {goods: true}, note: Each goods train needs a port and a mine of its own.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: skippable
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {value: {one_space: 100, minors: any_payout}, except: A minor's price stops at 150.}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading: {min_price: 1}
must_own_train: {value: if_affordable, note: It must take loans if they would suffice.}
trainless_penalty: price_drop
train_return:
  value: {kind: trade_in, percent: 25}
  note: The sum is rounded down, and the old train goes to the pool.
  except: This is allowed in phases 5 and 6 only.
forced_train:
  state: not_applicable
  note: A company that cannot pay, even with loans, buys nothing.
minor_must_own_train: {value: if_affordable, note: It must take loans if they would suffice.}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {min_percent: 0, max_percent: 100}
private_blocks_hex: false
closes_on_use: {value: some, note: Use closes the SEW.}
privates_close: {value: "5", except: Privates 11 and 12 are permanent.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: {minor: 2}, tile_colors: [yellow], operating_rounds: 2}
  "3":
    starts_on: ["3", 2G]
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: ["4", "3+2G"]
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "5":
    starts_on: ["5", "4+2G"]
    train_limit: {major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  3D:
    starts_on: [3D, "2+2GD"]
    train_limit: {major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: {value: one_round, note: The same holds in a merger round.}
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: {"2": 4000, "3": 6000, "4": 8000}
trains:
  value:
    "2": {count: 6, rusts_on: "4"}
    1G: {same_card_as: "2", rusts_on: "4"}
    "3": {count: 6, rusts_on: "5"}
    2G: {same_card_as: "3", rusts_on: "5"}
    "3+1": {count: 5}
    2+1G: {same_card_as: "3+1"}
    "4": {count: 4}
    3+2G: {same_card_as: "4"}
    "5": {count: 6}
    4+2G: {same_card_as: "5"}
    3D: {count: unlimited, available_from_phase: "5"}
    2+2GD: {same_card_as: 3D}
  note: The counts are for 4 players, and change with the number of players.
unlimited_tiles: ["7", "8", "9"]
limited_items: {loan chits: 24, mine tokens: 5}
loans:
  taken: when_needed
  limit: {minor: 2, major: 5}
  at_end: price_left
  source: {work: list, at: "16"}
conversion:
  grows: minor_to_major
  when: merger_round
  from_phase: "3"
  source: {work: list, at: "16"}
mergers: {between: minors, when: merger_round, from_phase: "3", source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  chosen_homes: >-
    A public company has no fixed home: it comes from minors, or starts in a free city with no
    track.
by_players:
  "2": {trains: {"3": {count: 3}, "4": {count: 2}}}
  "3": {trains: {"3": {count: 5}, "4": {count: 3}}}
