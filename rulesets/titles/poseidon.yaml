id: poseidon
name: Poseidon
source: list
summary: Ancient Greece.

players: {min: 2, max: 5}
starting_cash: {"2": 780, "3": 580, "4": 440, "5": 400}
unsold_private: no_discount
first_round_sales: allowed
advance_bids: none
stock_turn_order: sell_buy_sell
buys_per_turn: unlimited
first_sale: any_time
pool_limit: none
certificate_limit: {"2": 21, "3": 18, "4": 15, "5": 13}
holding_limit: none
sale_price_drop: {per: block, direction: down, seller: president}
sold_out_move: {move: none}
sell_just_bought: allowed
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: rotate}
float_percent:
  value: 50
  note: Half, rounded up, of the Merchants that the King's buyer put in the pool.
capitalisation: incremental
starting_price: any_space
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {state: not_applicable}
tile_lays: {state: not_applicable}
upgrade_rule: {state: not_applicable}
town_upgrades: {state: not_applicable}
token_costs: [0]
tokens_per_turn: {value: unlimited, note: On any marked hexes that the ship touched that turn.}
token_reach: {value: train_range, note: On marked hexes that the ship touched that turn.}
home_token_timing: {value: setup, note: It is printed on the map.}
end_in_blocked_city: {like: rest}
pass_blocked_city: allowed
revenue_basis:
  value: voyages
  note: >-
    A ship earns from its nation's temples and trading posts; one left at home earns the treasury a
    fixed sum.
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
dividend_move: {one_space: any}
treasury_dividends:
  state: described
  note: A nation gets a fixed sum in a round when its ship is not sent out.
withhold_move: none
partial_payout: none
train_trading: {from: "4"}
must_own_train: always
train_return:
  value: {kind: trade_in, percent: 50}
  except: This is allowed only against an E ship.
forced_train: {choice: next}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {value: never, note: The privates are the special cards.}
private_buy_in: {value: never, note: The privates are the special cards.}
private_blocks_hex:
  value: some
  note: Troja, Knossos and Mykene bar trading posts from their hexes.
closes_on_use: {value: some, note: Use closes all but Poseidon.}
privates_close: {value: on_use, note: Poseidon is the exception.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale:
  value: true
  note: It happens as the merchant round ends, and the other player may decline.
presidency_tie: {value: left_of_seller, except: That player may decline.}
phases:
  "2": {}
  "3": {starts_on: "3"}
  "4": {starts_on: "4"}
  "5": {starts_on: "5"}
  "6": {starts_on: "6"}
  "7": {starts_on: "7"}
  E: {starts_on: E}
bankruptcy: {value: ends_game_later, note: It ends with the next empire round.}
bank_break_in_or: {value: no_effect, note: The game lasts eleven empire rounds.}
top_of_market: nothing
bank_break_in_sr: {value: no_effect, note: The game lasts eleven empire rounds.}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 16512
trains:
  value:
    "2": {count: 6, rusts_on: "4"}
    "3": {count: 5, rusts_on: "6"}
    "4": {count: 4, rusts_on: E}
    "5": {count: 3}
    "6": {count: 2}
    "7": {count: 1}
    E: {count: 6}
  note: The counts are for 3 to 5 players, and change with the number of players.
unlimited_tiles: {state: not_applicable}
limited_items: {Delian League marker: 1, high culture markers: 8}
features:
  source: {work: list, at: "16"}
  kings: >-
    A nation's king chooses how many shares it has, and may take money from its treasury each round.
by_players: {"2": {trains: {"3": {count: 6}, "5": {count: 4}, "7": {count: 2}}}}
