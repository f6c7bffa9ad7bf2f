id: 18lilliput
name: 18Lilliput
source: list
summary: Gulliver's Travels.

players:
  value: {min: 1, max: 4}
  note: There are trains for a solo game, but its starting cash is not known.
starting_cash:
  value: {"2": 30, "3": 30, "4": 30}
  note: Whoever holds the Glimigrim Valley Railroad gets double.
unsold_private: {state: not_applicable}
first_round_sales: allowed
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: any_time
pool_limit: no_pool
certificate_limit: {"2": 5, "3": 5, "4": 5}
holding_limit: {value: 80, note: That is every share there is.}
sale_price_drop: {per: share}
sold_out_move: {value: {move: none}, note: There are no separate stock rounds.}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {state: not_applicable}
float_percent: 50
capitalisation: full
starting_price: {value: any_space, note: There is no par.}
operating_order:
  groups: [{by: price}]
  ties:
    value: [top_of_stack]
    basis: assumed
    source: list
    note: >-
      The rules give no tie-break. New markers go to the bottom, which suggests that the top goes
      first.
  note: This orders only the running of trains; action cards drive track and stations.
stack_arrival: bottom
tile_lay_reach:
  value: connected
  except: >-
    Cities may not adjoin cities, bar the starting and home cities, nor towns or plain track each
    other.
tile_lays: {value: {tiles: 2}, except: It takes the right action card.}
upgrade_rule: {state: unspecified, assume: restrictive}
town_upgrades: never
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {value: free, note: So are harbours.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: never
train_return: {value: {kind: discard, trains: some}, note: "Obsolete trains, which go to the pool."}
forced_train:
  state: not_applicable
  note: >-
    A company need not own a train, but its president may make up the price, leaving the treasury
    empty.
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
presidency_swap_on_sale: {value: false, note: No other player can ever hold enough.}
presidency_tie: {state: not_applicable}
phases:
  "2": {train_limit: 4, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green]}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green]}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown]}
  3D: {starts_on: 3D, train_limit: 2, tile_colors: [yellow, green, brown]}
  4D: {starts_on: 4D, train_limit: 2, tile_colors: [yellow, green, brown]}
bankruptcy: impossible
bank_break_in_or:
  value: no_effect
  note: The game lasts eight rounds, or nine with three players.
top_of_market: nothing
bank_break_in_sr:
  value: no_effect
  note: The game lasts eight rounds, or nine with three players.
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 3760
trains:
  value:
    "2": {count: 2, obsolete_on: "4", rusts_on: "5"}
    "3": {count: 6, obsolete_on: 3D, rusts_on: 4D}
    "4": {count: 5, obsolete_on: 4D}
    "5": {count: 4}
    3D: {count: 3}
    4D: {count: unlimited}
  note: >-
    The counts are for 4 players, and change with the number of players. The 2 trains that the
    starting companies receive come on top.
limited_items: {action cards: 10, character cards: 5, Dimen's Land Copy cards: 4,
    scrapped trains card: 1, train pool card: 1, first player card: 1, share price index cards: 3,
    round card: 1, player aid cards: 4, scoring notepad: 1}
by_players:
  "1": {trains: {"3": {count: 2}, "4": {count: 2}, "5": {count: 2}, 3D: {count: 2}}}
  "2": {trains: {"3": {count: 3}, "4": {count: 3}, "5": {count: 2}, 3D: {count: 2}}}
  "3": {trains: {"3": {count: 5}, "4": {count: 4}, "5": {count: 3}, 3D: {count: 2}}}
