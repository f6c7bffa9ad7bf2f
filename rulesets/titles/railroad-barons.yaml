id: railroad-barons
name: Railroad Barons
source: list
summary: A card game.

players: {min: 2, max: 2}
starting_cash: 200
unsold_private: no_discount
first_round_sales: allowed
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: any_time
pool_limit: 60
certificate_limit: {value: 9, note: Investor cards do not count.}
holding_limit: none
sale_price_drop: {per: block, direction: down, seller: president}
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases:
  value: {companies: true}
  note: Holdings buy railroad corporations, which serve as trains.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: full
starting_price: {like: rest}
operating_order: {groups: [{by: number}]}
stack_arrival:
  state: unspecified
  note: It does not matter, as the markers do not set the operating order.
tile_lay_reach: {state: not_applicable}
tile_lays: {state: not_applicable}
upgrade_rule: {state: not_applicable}
town_upgrades: {state: not_applicable}
token_costs: {value: [0], note: They are operator tokens.}
tokens_per_turn: {state: not_applicable}
token_reach: {state: not_applicable}
home_token_timing: {state: not_applicable}
end_in_blocked_city: {state: not_applicable}
pass_blocked_city: {state: not_applicable}
revenue_basis: holdings
same_hex_twice: {state: not_applicable}
double_heading: {state: not_applicable}
town_counting: {state: not_applicable}
end_at_town: {state: not_applicable}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {state: not_applicable, source: {work: list, at: "7.1"}}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: none
partial_payout: none
train_trading: {value: {min_price: 1}, note: Railroad corporations stand in for trains.}
must_own_train: {value: never, note: Railroad corporations stand in for trains.}
train_return: {value: never, note: Railroad corporations stand in for trains.}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {value: unlimited, note: Railroad corporations stand in for trains.}
train_export:
  value: {after: [cycle_ends]}
  source: {work: list, at: "16"}
  note: Railroad corporations stand in for trains.
private_player_trade: {like: rest}
private_buy_in: {state: described, note: Investors may be assigned to holding companies.}
private_blocks_hex: {state: not_applicable}
closes_on_use: never
privates_close: never
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    A: {operating_rounds: 2}
    B: {starts_on: B, operating_rounds: 2}
    C: {starts_on: C, operating_rounds: 2}
    D: {starts_on: D, operating_rounds: 2}
    E: {starts_on: E, operating_rounds: 2}
    F: {starts_on: F, operating_rounds: 2}
    G: {starts_on: G, operating_rounds: 2}
    H: {starts_on: H, operating_rounds: 2}
    I: {starts_on: [I, K], operating_rounds: 2}
  note: >-
    Railroads rust by level, and B, D and F can be bought at either of two levels. A level 4
    railroad rusts level 2, level 6 rusts level 3, and level 8 rusts level 4.
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: {state: unspecified, note: The bank is probably never meant to run out.}
top_of_market: this_round
bank_break_in_sr: {state: unspecified, note: The bank is probably never meant to run out.}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 16512
trains:
  value:
    A: {count: 4, rusts_on: E}
    B: {count: 3}
    C: {count: 3, rusts_on: H}
    D: {count: 2}
    E: {count: 2, rusts_on: I}
    F: {count: 2}
    G: {count: 2}
    H: {count: 2}
    I: {count: 8}
    K: {same_card_as: I}
  note: B, D and F railroads rust by the level at which they were bought.
unlimited_tiles: {state: not_applicable}
features:
  source: {work: list, at: "16"}
  card_game: >-
    It is a card game with no board, in which holding companies buy railroads in place of trains.
