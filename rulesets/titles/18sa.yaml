id: 18sa
name: 18SA
source: list
summary: South America.

players: {min: 3, max: 6}
starting_cash: {"3": 700, "4": 530, "5": 430, "6": 360}
unsold_private: removed
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: none
certificate_limit: {"3": 26, "4": 20, "5": 16, "6": 14}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop:
  value: {per: ten_percent, direction: down}
  except: In the yellow zone it drops a row for each 5%.
sold_out_move:
  value: {move: up, at_top: down_right}
  except: At the top of the green zone it goes one down and two right.
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: operating_round, privates: true}
  source: {work: list, at: 2.10 and 10.2}
  except: It may own at most 10% of itself.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 30
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays:
  value: 1
  except: A company that starts in the brown phase may place two in its first turn.
upgrade_rule: permissive
town_upgrades: {state: not_applicable}
token_costs: [0, 40, 60, 80, 100, 120]
tokens_per_turn:
  value: 1
  except: >-
    A company may add one to its home station in its first turn only if it starts in the brown or
    grey phase.
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {train_type: true}
  note: >-
    A city filled with freight or passenger tokens takes only that type of train. Routes may pass
    through Patagonia.
special_trains: {goods: true}
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {one_space: any, half_payout: stays}
treasury_dividends:
  value: pool
  note: That is for a full payout; on a half payout it keeps the other half.
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: company}
  except: This is allowed only if the total dividend is at least the share price.
train_trading: {min_price: 1}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: any, pool: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn:
  value: {limit: 1}
  except: Two 2-trains are allowed while the phase is yellow.
private_player_trade: {when: buyer_turn}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: {state: not_applicable}
closes_on_use: with_company
privates_close: {value: "6", except: The SFP stays open if a company owns it.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  2P: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  3P: {starts_on: [3P, 3G], train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  4P: {starts_on: [4P, 4G], train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  5P: {starts_on: [5P, 5G], train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  6P:
    starts_on: [6P, 6G]
    train_limit: 3
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  8P:
    starts_on: 8P
    train_limit: 3
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy:
  state: described
  note: A bankruptcy does not end the game at once; what follows is not known.
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    2P: {count: 7, rusts_on: 4P}
    2G: {same_card_as: 2P, rusts_on: 4P}
    3P: {count: 6, rusts_on: 6P}
    3G: {same_card_as: 3P, rusts_on: 6P}
    4P: {count: 5, rusts_on: 8P}
    4G: {same_card_as: 4P, rusts_on: 8P}
    5P: {count: 4}
    5G: {same_card_as: 5P}
    6P: {count: 4}
    6G: {same_card_as: 6P}
    8P: {count: 10}
  note: One 5P and one 6P card have no G side.
limited_items: {mine markers: 9, loan markers: 10, harbour markers: 3}
features:
  source: {work: list, at: "16"}
  station_kinds: >-
    A station serves either passengers or freight, which decides the trains that may use it.
