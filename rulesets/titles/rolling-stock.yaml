id: rolling-stock
name: Rolling Stock
designer: Björn Rabenstein
source: list
summary: A card game.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "${}", source: site}
starting_cash:
  value: {"2": 30, "3": 30, "4": 30, "5": 30, "6": 25}
  source: site
  note: Only 18xx.games has a figure for 2 and 6 players.
unsold_private: {state: not_applicable}
first_round_sales: {value: forbidden, note: No public company exists yet.}
advance_bids: none
stock_turn_order: one_or_other
buys_per_turn: {value: {at_launch: 50, otherwise: 1}, note: The founder always takes exactly half.}
first_sale: any_time
pool_limit: none
certificate_limit: none
holding_limit: none
sale_price_drop:
  value: {per: share, direction: left}
  note: >-
    Shares are sold singly, at the lowered price, and leapfrogging can lengthen the drop. On
    18xx.games the market is a single row.
sold_out_move: {value: {move: none}, note: The price rises whenever a share is bought instead.}
sell_just_bought: forbidden
company_purchases: {value: {privates: true}, source: {work: list, at: 2.10 and 10.2}}
stock_round_end: {ends_on: no_trade, priority: cash}
float_percent: 50
capitalisation:
  state: described
  note: >-
    It gets the price of the shares issued at launch, less the founding private's face value, plus
    cash from the player.
starting_price: chosen_no_par
operating_order: {groups: [{by: price}], one_company_per_price: true}
stack_arrival: {state: not_applicable}
tile_lay_reach: {state: not_applicable}
tile_lays: {state: not_applicable}
upgrade_rule: {state: not_applicable}
town_upgrades: {state: not_applicable}
token_costs: {state: not_applicable}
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
best_revenue_required: required
route_min_stops: {state: not_applicable, source: {work: list, at: "7.1"}}
dividend_move: none
treasury_dividends: none
withhold_move: {value: none, note: The price is not directly tied to dividends.}
partial_payout:
  value: chosen
  except: The dividend may be from nothing to a third of the share price, per share.
train_trading: {state: not_applicable}
must_own_train: {state: not_applicable}
train_return: {state: not_applicable}
forced_train: {state: not_applicable}
minor_must_own_train: {like: rest}
final_train_available: {state: not_applicable}
bank_trains_per_turn: {state: not_applicable}
private_player_trade: {like: rest}
private_buy_in:
  value: {min_percent: printed, max_percent: printed}
  note: From players, other companies, or the foreign investor, who always gets the highest price.
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: owner_choice
private_sale_to_bank:
  state: described
  note: New private companies are auctioned throughout the game.
presidency_in_pool:
  value: allowed
  note: The new president swaps an ordinary share for it at once.
presidency_swap_on_sale: {state: not_applicable, note: No swap is needed.}
presidency_tie: turn_order
phases:
  state: not_applicable
  note: As the game goes on, only the cost of owning companies rises.
bankruptcy: company_fails
bank_break_in_or: no_effect
top_of_market: {value: this_round, except: "In a stock round, it ends at once."}
bank_break_in_sr: no_effect
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size:
  state: disputed
  readings: [{value: unlimited, source: list}, {value: 10000, source: site}]
  assume: 10000
last_phase_end: {value: nothing, source: site}
trains: {state: not_applicable}
market:
  value:
    rows:
      - [0, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 26, 28, 31, 34, 37, 41, 45,
          50, 55, 60, 66, 73, 81, 90, 100]
    zones: {closes: [[0, 0, 0]], ends_game: [[0, 31, 31]]}
  source: site
features:
  source: {work: list, at: "16"}
  no_map: >-
    There is no map, track or train: corporations own companies, and earn their income and bonuses
    for linked pairs.
  book_value: A share price moves towards the corporation's book value, and not by its dividends.
  ageing: Old companies cost more and more to own.
