id: 18c2c
name: 18C2C
source: list
summary: The USA, coast to coast.

players: {min: 2, max: 8}
starting_cash:
  value: {"2": 3600, "3": 2400, "4": 1800, "5": 1440, "6": 1200, "7": 1029, "8": 900}
  note: "Short game: 2400, 1600, 1200, 960, 800, 686 and 600 for 2 to 8 players."
unsold_private:
  value: {discount: 5}
  note: >-
    The cut follows an operating round, and can hit Great River Shipping or the Schuylkill Valley.
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {multi_buy: pool, otherwise: 1}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 96, "3": 64, "4": 48, "5": 38, "6": 32, "7": 27, "8": 24}
certificate_limit_changes:
  counts: companies
  table:
    "16": {"2": 48, "3": 32, "4": 24, "5": 19, "6": 16, "7": 14, "8": 12}
    "17": {"2": 51, "3": 34, "4": 26, "5": 20, "6": 17, "7": 15, "8": 13}
    "18": {"2": 54, "3": 36, "4": 27, "5": 22, "6": 18, "7": 15, "8": 14}
    "19": {"2": 57, "3": 38, "4": 29, "5": 23, "6": 19, "7": 16, "8": 14}
    "20": {"2": 60, "3": 40, "4": 30, "5": 24, "6": 20, "7": 17, "8": 15}
    "21": {"2": 63, "3": 42, "4": 32, "5": 25, "6": 21, "7": 18, "8": 16}
    "22": {"2": 66, "3": 44, "4": 33, "5": 26, "6": 22, "7": 19, "8": 17}
    "23": {"2": 69, "3": 46, "4": 35, "5": 28, "6": 23, "7": 20, "8": 17}
    "24": {"2": 72, "3": 48, "4": 36, "5": 29, "6": 24, "7": 21, "8": 18}
    "25": {"2": 75, "3": 50, "4": 38, "5": 30, "6": 25, "7": 21, "8": 19}
    "26": {"2": 78, "3": 52, "4": 39, "5": 31, "6": 26, "7": 22, "8": 20}
    "27": {"2": 81, "3": 54, "4": 41, "5": 32, "6": 27, "7": 23, "8": 20}
    "28": {"2": 84, "3": 56, "4": 42, "5": 34, "6": 28, "7": 24, "8": 21}
    "29": {"2": 87, "3": 58, "4": 44, "5": 35, "6": 29, "7": 25, "8": 22}
    "30": {"2": 90, "3": 60, "4": 45, "5": 36, "6": 30, "7": 26, "8": 23}
    "31": {"2": 93, "3": 62, "4": 47, "5": 37, "6": 31, "7": 27, "8": 23}
    "32": {"2": 96, "3": 64, "4": 48, "5": 38, "6": 32, "7": 27, "8": 24}
certificate_limit_exempt: colored_zones
holding_limit: none
sale_price_drop: {per: share, direction: down, ledge: stops_last_step}
sold_out_move:
  value: {move: up, at_top: down_right}
  except: From 500 it goes to 250 on the top row and counts double at the end.
sell_just_bought: allowed
company_purchases: {own_shares: stock_round, privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: points}, note: Enough for four yellow tiles.}
upgrade_rule: semi_restrictive
town_upgrades: {state: not_applicable}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {destination: true}
  note: >-
    A destination marker doubles its city at the end of a route. A first transcontinental run moves
    the share price one space right.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: any, half_payout: stays}
  except: From 500 it goes to 250 on the top row and counts double at the end.
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: either_turn}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use:
  value: some
  note: Use closes the M&H. The B&O and SP privates close with their companies' first trains.
privates_close:
  value: "5"
  note: The first 6-train removes the bonus tokens, except the engineers.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4":
    starts_on: "4"
    train_limit: 3
    tile_colors: [yellow, green]
    operating_rounds: 2
    note: "Phase 4: A merged company has this limit for each of its shells."
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown, gray],
      operating_rounds: 3, note: "Phase 6: Amtrak forms."}
  "8": {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, brown, gray],
      operating_rounds: 3, note: "Phase 8: Conrail forms."}
  "10":
    starts_on: "10"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "12":
    starts_on: "12"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: stock_split
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: secret
deals_visible: {value: train_prices_secret, note: Deals in privates are not covered.}
bank_cash_visible: {like: rest}
bank_size: {value: 48000, note: "The short game uses 36,000."}
trains:
  value:
    "2": {count: 21, rusts_on: "4"}
    "3": {count: 18, rusts_on: "6"}
    "4": {count: 15, rusts_on: "8"}
    "5": {count: 12, rusts_on: "12"}
    "6": {count: 9}
    "8": {count: 9}
    "10": {count: 6}
    "12": {count: unlimited}
  note: The short game has two thirds as many of each.
features:
  source: {work: list, at: "16"}
  redeem_reissue: A company may buy back its own shares, and later offer them for sale again.
  transcontinental: A company's first run from coast to coast lifts its share price.
destinations: {extra_run: true, source: {work: list, at: "16"}}
mergers: {between: two_companies, connected: true, source: {work: list, at: "16"}}
nationalisation:
  absorbs: trainless
  on_train: "6"
  except: Amtrak forms at the first 6-train, and Conrail at the first 8-train.
  source: {work: list, at: "16"}
