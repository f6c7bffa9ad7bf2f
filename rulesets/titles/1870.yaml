id: "1870"
name: "1870"
aliases: ["1870: Railroading across the Trans Mississippi"]
designer: Bill Dixon
include: [../presets/plain.yaml]
source: list
summary: The Mississippi valley.

players: {value: {min: 2, max: 7}, source: site}
currency: {value: "${}", source: site}
starting_cash:
  value: {"2": 1050, "3": 700, "4": 525, "5": 420, "6": 350, "7": 300}
  source: site
  note: Only 18xx.games has a figure for 7 players.
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {multi_buy: pool, otherwise: 1}
first_sale: second_round
pool_limit: 50
certificate_limit:
  value: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11, "7": 9}
  source: site
  note: Only 18xx.games has a figure for 7 players.
certificate_limit_changes:
  value:
    counts: companies
    table:
      "9": {"2": 24, "3": 17, "4": 14, "5": 11, "6": 9, "7": 7}
      "10": {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11, "7": 9}
  source: site
certificate_limit_exempt: {value: colored_zones, source: site}
holding_limit: 60
holding_limit_exceptions: {market_zone: true, price_protection: true}
sale_price_drop:
  value: {per: share, direction: down, ledge: stops_last_step}
  note: The price changes only after the turn and any price protection.
sold_out_move: {move: up, at_top: down_right, pool_penalty: {value: none, source: site}}
sell_just_bought: allowed
company_purchases: {own_shares: stock_round, privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_company: {SLSF: 20}, otherwise: 60}
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, upgrades: alone}
  note: The Mississippi bridge company can give the MP or SSW a third.
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: never, value_rises: true}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {value: with_marker, note: Its destination marker.}
train_distance: {value: stops, source: records}
route_bonuses:
  value: {destination: true}
  note: A destination marker doubles its city at the end of a route.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_shareholder_points_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any, half_payout: stays}
treasury_dividends: treasury
withhold_move: {value: left, except: Withholding a connection run leaves the price alone.}
partial_payout:
  state: disputed
  readings:
    - {value: {percent: 50, rounding: company}, source: list}
    - {value: {percent: 50, rounding: holders}, source: site}
  assume: {percent: 50, rounding: holders}
  source: site
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: buyer_turn}
private_buy_in:
  value: {from: "3", min_percent: 50, max_percent: 200}
  except: >-
    A company on the Mississippi may buy the bridge company earlier, at half to full face value.
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Only making a closed port closes one.}
privates_close: {value: "5", note: The first 6-train removes the cattle and port tokens.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "1": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "2": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "3": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "5":
      starts_on: "6"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
    "6":
      starts_on: "8"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray, blue]
      operating_rounds: 3
      note: >-
        Phase 6: The top off-board values begin. The Rules Difference List knows no blue tiles.
    "7":
      starts_on: "10"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray, blue]
      operating_rounds: 3
    "8":
      starts_on: "12"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray, blue]
      operating_rounds: 3
  source: site
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: {value: nothing, note: The 1870 rulebook offers a variant.}
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: secret
deals_visible: train_prices_secret
bank_cash_visible: {like: rest}
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 5, rusts_on: "8", reach: 4}
    "5": {price: 450, count: 4, rusts_on: "12", reach: 5}
    "6": {price: 630, count: 3, reach: 6}
    "8": {price: 800, count: 3, reach: 8}
    "10": {price: 950, count: 2, reach: 10}
    "12": {price: 1100, count: unlimited, reach: 12}
  source: site
market:
  value:
    rows:
      - [64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350,
          375, 400]
      - [60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325,
          350, 375]
      - [55, 60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300, 325,
          350]
      - [50, 55, 60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180, 200, 225, 250, 275, 300,
          325]
      - [40, 50, 55, 60, 64, 68, 72, 76, 82, 90, 100, 110, 120, 140, 160, 180]
      - [30, 40, 50, 55, 60, 64, 68, 72, 76, 82, 90, 100, 110]
      - [20, 30, 40, 50, 55, 60, 64, 68, 72, 76, 82]
      - [10, 20, 30, 40, 50, 55, 60, 64, 68, 72]
      - [0, 10, 20, 30, 40, 50, 55, 60, 64]
      - [0, 0, 10, 20, 30, 40, 50]
      - [0, 0, 0, 10, 20, 30, 40]
    zones:
      yellow: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 1, 3], [4, 2, 3], [5, 3, 4], [6, 4, 5],
          [7, 4, 6], [8, 5, 6], [9, 6, 6]]
      par: [[0, 6, 6], [1, 6, 6], [2, 6, 6], [3, 6, 6], [4, 6, 6], [5, 6, 6]]
      ignore_one_sale: [[2, 16, 20], [3, 13, 20], [4, 11, 15], [5, 10, 12], [6, 9, 10], [7, 8, 9],
          [8, 7, 8]]
      orange: [[3, 0, 0], [4, 1, 1], [5, 1, 2], [6, 2, 3], [7, 3, 3], [8, 4, 4], [9, 5, 5],
          [10, 6, 6]]
      brown: [[4, 0, 0], [5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 1, 3], [9, 2, 4], [10, 3, 5]]
      closes: [[8, 0, 0], [9, 0, 1], [10, 0, 2]]
  source: site
company_sales: {value: none, source: site}
train_export: {value: none, source: site}
features:
  source: site
  redeem_reissue: >-
    In a stock round a company may buy back one of its shares, and later reissue them at a new par
    price for its treasury.
  closing: A company whose price falls into the closing zone is removed from the game.
  river: No track may cross the Mississippi while a player holds the bridge company.
  markers: >-
    Two privates place a cattle marker and a port, which add to a city's value until the first
    6-train.
price_protection:
  buys: whole_block
  barred: sold_this_round
  over_holding_limit: true
  play_resumes: after_protector
  forced_sales: protected
  source: site
destinations:
  reached_by: train
  companies: all
  extra_run: true
  station: optional
  bonus: doubled_at_end
  source: site
