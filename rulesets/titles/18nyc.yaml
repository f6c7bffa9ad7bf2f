id: 18nyc
name: 18NYC
source: list
summary: New York City.

players: {min: 2, max: 6}
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 450, "6": 400}
unsold_private: no_discount
first_round_sales: forbidden
advance_bids: {value: sealed, note: Privates left over are then auctioned one by one.}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"2": 26, "3": 23, "4": 20, "5": 17, "6": 14}
certificate_limit_changes:
  counts: merged_companies
  table:
    "0": {"2": 26, "3": 23, "4": 20, "5": 17, "6": 14}
    "2": {"2": 22, "3": 19, "4": 17, "5": 15, "6": 13}
    "3": {"2": 19, "3": 17, "4": 15, "5": 13, "6": 12}
    "4": {"2": 17, "3": 15, "4": 14, "5": 12, "6": 11}
    "5": {"2": 15, "3": 13, "4": 12, "5": 10, "6": 9}
    "6": {"2": 13, "3": 11, "4": 10, "5": 8, "6": 7}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop:
  value: {per: ten_percent, direction: down}
  except: The NYCTA drops one row a block.
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases:
  value: {other_shares: true, privates: true}
  except: It may buy only shares of companies in its own affiliation.
company_sales: sell_or_buy
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_company: {NYCTA: 10}, otherwise: 50}
capitalisation: incremental
starting_price: {like: rest}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, companies: major, first_turn_extra: 1}
  note: Yellow tiles, laid by Lines. The NYCTA gets no extra first-turn tile.
upgrade_rule: restrictive
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [20], measured: straight, from: nearest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {rights: true}
  note: Secaucus Junction needs the PATH private or a PATH token.
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200, jumps_from_phase: 3E}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading:
  value: {min_price: 1}
  except: Minors and Lines do not trade with each other. The NYCTA trades at face value only.
must_own_train: if_route
train_return: {like: rest}
forced_train:
  value: {choice: any, pool: true}
  except: A company that needs loans must take the cheapest.
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {min_percent: 0, max_percent: 100}
private_blocks_hex: false
closes_on_use:
  value: some
  note: Use closes Pennsylvania Steel, Steinway Tunnel and City Hall Station.
privates_close: 3E
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2":
      train_limit: {minor: 1, major: 4}
      tile_colors: [yellow]
      operating_rounds: 1
      note: "Phase 2: A minor may own a 2H train."
    "3":
      starts_on: "3"
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
      note: "Phase 4: The NYCTA forms."
    "5":
      starts_on: "5"
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    3E:
      starts_on: 3E
      train_limit: {major: 4}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    4E:
      starts_on: 4E
      train_limit: {major: 4}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    6E:
      starts_on: 6E
      train_limit: {major: 4}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  note: "The majors are the affiliations: every line but the NYCTA."
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    "2": {count: 6, rusts_on: "4"}
    aged 2: {count: 2, rusts_on: "4"}
    2H: {count: 3, rusts_on: "4"}
    "3": {count: 4, rusts_on: 3E}
    aged 3: {count: 2, rusts_on: 3E}
    "4": {count: 4, rusts_on: 4E}
    aged 4: {count: 2, rusts_on: 4E}
    4H: {count: 6, available_from_phase: "3", rusts_on: 3E}
    "5": {count: 3, rusts_on: 6E}
    aged 5: {count: 1, rusts_on: 6E}
    3E: {count: 4}
    4E: {count: 3}
    6E: {count: unlimited}
  note: Only minors own H trains.
limited_items: {event cards: 36, stock round order cards: 6, loan markers: 12, PATH tokens: 4,
    Staten Island Ferry tokens: 5, "+10 token": 1, "+20 token": 1, "+30 token": 1,
    closed bid auction sheets: 16, envelopes: 6, pencils: 6, NYCTA bonds: 10}
loans:
  limit: 5
  per_turn: 1
  except: A loan is 100 at first, and 250 from phase 5.
  source: {work: list, at: "16"}
nationalisation:
  railway: NYCTA
  absorbs: trainless_minors
  compensation: two_for_one
  except: From phase 4E it takes three old shares to make one.
  source: {work: list, at: "16"}
features:
  source: {work: list, at: "16"}
  aged_trains: Some trains have cheaper aged copies, which go on sale beside the next type.
