id: "1881"
name: "1881"
source: list
summary: Berlin.

players: {min: 3, max: 6}
starting_cash:
  value: {"3": 720, "4": 620, "5": 520, "6": 420}
  note: "An alternative: 750, 650, 550 and 450 for 3 to 6 players."
unsold_private: {state: not_applicable}
first_round_sales: {like: rest}
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: none
certificate_limit: {"3": 21, "4": 18, "5": 15, "6": 12}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: allowed
company_purchases: {value: {other_shares: true}, note: Tramways can trade in shares of the S-Bahn.}
stock_round_end: {ends_on: no_purchase, priority: after_last_buyer}
float_percent: {value: {by_kind: {tramway: 60, S-Bahn: 30}}, note: Five certificates in each case.}
capitalisation: full
starting_price: fixed
operating_order: {groups: [{by: price}, {kinds: [s_bahn]}], ties: [rightmost, top_of_stack]}
stack_arrival: bottom
tile_lay_reach: {like: "1830", note: Tramway and S-Bahn stations do not block each other's lines.}
tile_lays:
  value: {tiles: 2, upgrades: alone, companies: some, until: "3"}
  except: This holds only for tramway companies.
upgrade_rule: restrictive
town_upgrades: {single: town, double: town}
token_costs: [0, 40, 80, 120]
tokens_per_turn: 1
token_reach:
  value: connected
  note: Tramway stations do not block the S-Bahn, nor its stations at minor hubs the tramways.
home_token_timing:
  state: unspecified
  assume: float
  note: Tramway tokens are set out face down at the start; the S-Bahn places its tokens on floating.
end_in_blocked_city: {like: rest}
pass_blocked_city: {value: other_network, note: The two networks are the S-Bahn and the tramways.}
route_bonuses:
  value: {between_areas: true}
  note: >-
    The first tramway to link a marked edge hex to the centre earns 100, once. S-Bahn subnets may
    not share track in a round.
same_hex_twice: forbidden
double_heading: {like: rest}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: {value: always, except: This holds only while new trains remain.}
train_return: {like: rest}
forced_train: {choice: any, pool: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {state: not_applicable}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {value: true, except: The other player must hold 30%.}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "5":
    starts_on: "5"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "6":
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: player_out
bank_break_in_or: {like: rest}
top_of_market: this_set
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 10320
trains:
  value:
    "2": {count: 9, rusts_on: "4"}
    "3": {count: 6, rusts_on: "5"}
    "4": {count: 4}
    "5": {count: 4}
    "6": {count: 4}
    4S: {count: 4, available_from_phase: "3", rusts_on: "5"}
    7S: {count: 3, available_from_phase: "4"}
    9S: {count: 1, available_from_phase: "5"}
  note: Those marked S are S-Bahn trains, and the others tramcars.
limited_items: {bonus markers: 13}
town_counting: {value: counted, basis: assumed, note: No rule of its own on towns is known.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
