id: "1831"
name: "1831"
source: list
summary: Eastern USA.

players: {min: 3, max: 10}
starting_cash: 800
unsold_private: {state: not_applicable}
first_round_sales: allowed
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn:
  value: 1
  except: >-
    Without Government Intervention the limit becomes two with the 4-trains and four with the
    7-trains.
first_sale: any_time
pool_limit: {certificates: 5}
certificate_limit: {"3": 20, "4": 20, "5": 18, "6": 18, "7": 16, "8": 16, "9": 14, "10": 14}
holding_limit: {value: none, except: With Government Intervention the limit is 70%.}
sale_price_drop:
  state: described
  note: Preferred stock does not drop; common stock follows a complex rule.
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: stock_round}
  except: It may buy up to 25% of its common stock.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {value: 50, note: That is all the preferred stock.}
capitalisation: {value: incremental, note: Par rises on floating.}
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830", except: A company that lays a city tile must build a station on it.}
tile_lays: {value: {tiles: 4}, except: A system may place seven.}
upgrade_rule: permissive
town_upgrades: {state: not_applicable}
token_costs:
  value: {kind: phase, amounts: [40, 70, 110]}
  except: It rises with the first 5-train and 9-train. Freight yards cost 70, 110 and 210.
tokens_per_turn: {value: 3, except: A system may place six.}
token_reach: {value: connected, except: The C&O's second home is exempt.}
home_token_timing: first_turn
end_in_blocked_city:
  value: for_fee
  note: >-
    The fee is the current building cost of those stations, once in each set of operating rounds.
pass_blocked_city:
  value: for_fee
  note: >-
    The fee is the current building cost of those stations, once in each set of operating rounds.
special_trains:
  value: {goods: true}
  note: >-
    There are passenger, freight and mixed trains. Trains are bought before running, and one from
    the bank may run at once.
same_hex_twice:
  value: only_named_hexes
  note: The exceptions are the large Delaware city and commuter runs.
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move:
  state: described
  note: One space if all stakeholders are paid, and two if all are paid a further 200%.
treasury_dividends: redeemed
withhold_move:
  value: left
  except: It also falls if only preferred stock is paid, and falls two spaces if it ran no train.
partial_payout:
  state: described
  note: It may pay 50% to preferred stock and 25% to common, keeping 25%; the price then stays.
train_trading: {min_price: 1, max_price: face}
must_own_train:
  value: always
  except: A system needs two or three trains, by the number of companies merged.
train_return: {like: rest}
forced_train: {choice: any, pool: true, from_company: up_to_face}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 5, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: [3S, 3M, 3Y], train_limit: 5, tile_colors: [yellow, green], operating_rounds: 1}
  "4":
    starts_on: [4S, 4M, 4Y]
    train_limit: 4
    tile_colors: [yellow, green, blue]
    operating_rounds: 2
  "5":
    starts_on: [5S, 5M, 5Y]
    train_limit: 3
    tile_colors: [yellow, green, blue]
    operating_rounds: 2
  "6":
    starts_on: [6S, 6Y]
    train_limit: 3
    tile_colors: [yellow, green, blue]
    operating_rounds: 2
  "7":
    starts_on: [7S, 7Y]
    train_limit: 3
    tile_colors: [yellow, green, blue, red]
    operating_rounds: 4
  "9":
    starts_on: [9S, 9Y]
    train_limit: 2
    tile_colors: [yellow, green, blue, red]
    operating_rounds: 4
  "12": {starts_on: [12S, 12Y], train_limit: 2, tile_colors: [yellow, green, blue, red],
      operating_rounds: 4, note: "Phase 12: Mergers stop."}
  "15":
    starts_on: [15S, 15Y]
    train_limit: 2
    tile_colors: [yellow, green, blue, red]
    operating_rounds: 4
bankruptcy:
  state: disputed
  readings: [{value: company_fails, source: list}, {value: ends_game, source: list}]
  note: Both answers are reported.
bank_break_in_or: this_round
top_of_market: stock_split
bank_break_in_sr: one_round
company_cash_visible: shareholders
bank_cash_visible: {like: rest}
bank_size:
  value: {"3": 16000, "4": 18000, "5": 20000, "6": 22000, "7": 24000, "8": 26000, "9": 28000,
      "10": 30000}
  note: The extended game adds 10,000.
trains:
  value:
    2S: {count: 4, rusts_on: [5S, 5M, 5Y]}
    2M: {count: 2, rusts_on: [5S, 5M, 5Y]}
    2Y: {count: 2, rusts_on: [5S, 5M, 5Y]}
    3S: {count: 3, rusts_on: [6S, 6Y]}
    3M: {count: 2, rusts_on: [6S, 6Y]}
    3Y: {count: 1, rusts_on: [6S, 6Y]}
    4S: {count: 3, rusts_on: [7S, 7Y]}
    4M: {count: 2, rusts_on: [7S, 7Y]}
    4Y: {count: 1, rusts_on: [7S, 7Y]}
    5S: {count: 1, rusts_on: [9S, 9Y]}
    5M: {count: 1, rusts_on: [9S, 9Y]}
    5Y: {count: 2, rusts_on: [9S, 9Y]}
    6S: {count: 2, rusts_on: [15S, 15Y]}
    6Y: {count: 2, rusts_on: [15S, 15Y]}
    7S: {count: 2}
    7Y: {count: 2}
    9S: {count: 2}
    9Y: {count: 2}
    12S: {count: 2}
    12Y: {count: 3}
    15S: {count: 3}
    15Y: {count: 5}
  note: >-
    The counts are for 4 players, and change with the number of players. With 8 players there may be
    ten 15Y trains.
mergers: {between: system, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  double_track: Track may be doubled, so that two trains of one company share a route.
  preferred_stock: Half of each company is preferred stock, which must be sold before it floats.
  government: Cards drawn at random bring government intervention.
by_players:
  "3":
    trains:
      2Y: {count: 1}
      3M: {count: 1}
      4S: {count: 2}
      5Y: {count: 1}
      6S: {count: 1}
      12Y: {count: 2}
      15S: {count: 2}
  "5":
    trains:
      2M: {count: 3}
      2Y: {count: 1}
      3M: {count: 3}
      4S: {count: 2}
      4Y: {count: 2}
      5S: {count: 2}
      6Y: {count: 3}
      15S: {count: 4}
      15Y: {count: 6}
  "6":
    trains:
      2M: {count: 3}
      3M: {count: 3}
      3Y: {count: 2}
      4S: {count: 2}
      4M: {count: 3}
      4Y: {count: 2}
      5S: {count: 2}
      6Y: {count: 3}
      9Y: {count: 3}
      15S: {count: 4}
      15Y: {count: 7}
  "7":
    trains:
      2S: {count: 5}
      2M: {count: 3}
      3S: {count: 4}
      3Y: {count: 2}
      4Y: {count: 2}
      5S: {count: 2}
      5Y: {count: 3}
      6Y: {count: 3}
      7Y: {count: 3}
      9Y: {count: 3}
      12Y: {count: 4}
      15S: {count: 4}
      15Y: {count: 8}
  "8":
    trains:
      2S: {count: 5}
      2M: {count: 3}
      3S: {count: 4}
      3M: {count: 3}
      3Y: {count: 2}
      4M: {count: 3}
      4Y: {count: 2}
      5S: {count: 2}
      5Y: {count: 3}
      6Y: {count: 4}
      7Y: {count: 4}
      9Y: {count: 4}
      12Y: {count: 4}
      15S: {count: 4}
      15Y: {count: 8}
  "9":
    trains:
      2S: {count: 5}
      2M: {count: 4}
      3S: {count: 5}
      3M: {count: 3}
      3Y: {count: 2}
      4S: {count: 4}
      4M: {count: 3}
      4Y: {count: 2}
      5S: {count: 2}
      5M: {count: 2}
      5Y: {count: 4}
      6Y: {count: 4}
      7Y: {count: 4}
      9Y: {count: 4}
      12Y: {count: 4}
      15S: {count: 5}
      15Y: {count: 11}
  "10":
    trains:
      2S: {count: 6}
      2M: {count: 4}
      3S: {count: 5}
      3M: {count: 4}
      3Y: {count: 2}
      4S: {count: 4}
      4M: {count: 3}
      4Y: {count: 3}
      5S: {count: 3}
      5M: {count: 2}
      5Y: {count: 4}
      6Y: {count: 5}
      7Y: {count: 5}
      9Y: {count: 5}
      12Y: {count: 5}
      15S: {count: 6}
      15Y: {count: 12}
