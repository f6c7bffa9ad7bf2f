id: 1853-v2
name: 1853 v2
source: list
summary: India, second edition.

players: {min: 3, max: 6}
starting_cash: {"3": 730, "4": 570, "5": 570, "6": 510}
unsold_private: {state: not_applicable}
first_round_sales:
  value: starting_shares
  except: Shares from the opening bid sell for 5 less than was paid.
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: none
certificate_limit: {"3": 21, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: {below_price: 41}
holding_limit: {by_player_count: {"5": 50, "6": 40}, otherwise: 60}
holding_limit_exceptions:
  value: {market_zone: true}
  except: The limit ignores shares priced at up to 40.
sale_price_drop: none
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: none
stock_round_end:
  value: {ends_on: no_purchase, priority: after_last_buyer}
  except: Players can buy priority from its holder.
float_percent: {by_player_count: {"4": 50, "5": 50, "6": 40}, otherwise: 60}
capitalisation: full
starting_price: fixed
operating_order: {groups: [{by: number}]}
stack_arrival: {state: not_applicable}
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, placement: different_stations, companies: some}
  except: >-
    This holds for the first four companies, and the fifth if it forms as a major. Each either waits
    for phase 3 or pays a fee every time: 50 for the first company and 20 for the others.
upgrade_rule:
  value: permissive
  except: A company upgrades only in its own region, and grey tiles may not adjoin.
town_upgrades: {single: town_or_city, double: never}
token_costs: {value: [0, 40, 100], except: Some companies have two free homes.}
tokens_per_turn: {state: unspecified}
token_reach:
  value: connected_in_region
  except: >-
    A company with a 5- or 6-train may go outside its region, to a city that it reaches from home
    and runs to that round.
home_token_timing:
  state: disputed
  readings:
    - {value: float, source: {work: list, at: "3.1"}}
    - {value: first_turn, source: {work: list, at: "6.4"}}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: not_two_cities
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any, two_spaces: 200, three_spaces: 300, four_spaces: 400,
    five_spaces: 500}
treasury_dividends: none
withhold_move: left_if_pool_shares
partial_payout: none
train_trading: {value: {min_price: 10}, except: Major companies may not buy 1M trains.}
must_own_train:
  value: never
  note: The president may choose to make up the price, leaving the treasury empty.
train_return: {like: rest}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: never
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {state: not_applicable}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: {value: allowed, note: A receiver runs the company until a player takes over.}
presidency_swap_on_sale: {like: rest}
presidency_tie: {value: longest_held, note: One share is enough to count.}
phases:
  value:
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
  note: The holder of the elephant may add one operating round.
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: this_round
top_of_market: now
bank_break_in_sr: one_round
bank_cash_visible: {like: rest}
bank_size:
  value: 15000
  note: The box holds 17,760, and players may use more or less for a longer or shorter game.
trains:
  value:
    "2": {count: 6, rusts_on: "4"}
    1M: {count: 7, rusts_on: "4"}
    "3": {count: 5, rusts_on: "5"}
    2M: {count: 2, available_from_phase: "3", rusts_on: "5"}
    "4": {count: 4}
    3M: {count: 3, available_from_phase: "4"}
    "5": {count: 3}
    4M: {count: 2, available_from_phase: "5"}
    "6": {count: 2}
  note: Add a 2, a 2M and a 3M if a minor forms in the first stock round.
features:
  source: {work: list, at: "16"}
  contract_bids: >-
    Players start by putting up a bond, which they get back once track joins the cities of their
    bid.
  gauges: There are two gauges of track and train.
  territories: A company may upgrade track and place stations only in its own territory.
  elephant: The holder of the Elephant may call for one more operating round at the end of a set.
