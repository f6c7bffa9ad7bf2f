id: 1865-sardinia
name: 1865 Sardinia
aliases: ["1865"]
source: list
summary: Sardinia.

players: {min: 2, max: 4}
starting_cash: {"2": 360, "3": 330, "4": 300}
unsold_private: {state: not_applicable}
first_round_sales: forbidden
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit:
  value: {"2": 36, "3": 24, "4": 18}
  note: "Short game: 27 and 18 for 2 to 3 players."
holding_limit: {value: 60, note: The Dragons may hold 50%.}
sale_price_drop:
  value: {per: share, direction: down, seller: president}
  note: Sales by a Dragon move it too.
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases:
  value: {privates: true, companies: true}
  note: It buys no shares, but may be given Maritime Companies and absorb other companies.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, fees: charged}
upgrade_rule: restrictive
town_upgrades: {single: town, double: town}
token_costs: {kind: terrain}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  value: setup
  note: An absorbed company that starts again places it on getting a new president.
end_in_blocked_city: {state: not_applicable}
pass_blocked_city: {state: not_applicable}
revenue_basis: traffic
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: required
route_min_stops: {state: not_applicable, source: {work: list, at: "7.1"}}
dividend_move: {one_space: any}
treasury_dividends: treasury
withhold_move: left_if_zero_declared
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_traffic
train_return: {like: rest}
forced_train: {choice: any, pool: true}
minor_must_own_train: if_traffic
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {value: never, note: The privates are the maritime companies.}
private_buy_in: {value: free, note: The privates are the maritime companies.}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {value: "5", except: Only the privates that players still own close.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  PH2: {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  PH3: {starts_on: PH3, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  PH4: {starts_on: PH4, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  PH5: {starts_on: PH5, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  PH6: {starts_on: PH6, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  PH7:
    starts_on: PH7
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bankruptcy: {value: debt, note: The loans are State Aid.}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: {value: 8000, note: "The short game uses 6,000."}
trains:
  value:
    PH2: {count: 6, rusts_on: PH4}
    PH3: {count: 5, rusts_on: PH6}
    PH4: {count: 4, rusts_on: PH7}
    PH5: {count: 2}
    PH6: {count: 3}
    PH7: {count: unlimited}
  note: The short game has one fewer each of PH2, PH3, PH4 and PH6.
limited_items:
  loan cards: 18
  value 1 traffic chips (black): 40
  value 5 traffic chips (purple): 20
  value 10 traffic chips (blue): 30
acquisition: {value: {}, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  dragons: Foreign investors that no player controls buy and sell shares in the stock rounds.
