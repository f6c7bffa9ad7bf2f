id: "1856"
name: "1856"
designer: Bill Dixon
include: [../presets/plain.yaml]
source: list
summary: Ontario.

players: {value: {min: 3, max: 6}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"3": 500, "4": 375, "5": 300, "6": 250}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale:
  state: disputed
  readings:
    - {value: second_round, source: list}
    - {value: any_time, source: list, note: Except a share bought in the same turn.}
    - {value: second_round, source: site}
  assume: second_round
  note: The Rules Difference List gives both answers.
pool_limit: 50
certificate_limit: {"3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_changes:
  value: {counts: closed_companies}
  note: This starts with the first 6 train. A 5% share of the national railway counts as half.
certificate_limit_exempt: colored_zones
holding_limit: 60
holding_limit_exceptions: {market_zone: true}
sale_price_drop:
  value: {per: ten_percent, direction: down}
  except: The CGR's price is frozen until it owns a permanent train.
sold_out_move: {move: up, pool_penalty: {value: none, source: site}}
sell_just_bought: other_certificates
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent:
  state: described
  note: >-
    A company needs 20% sold to operate at first, and 10% more as each of the last 2, 3, 4 and
    5-trains is bought.
  source: site
capitalisation:
  state: described
  note: >-
    A company is paid share by share, with the second half held back until it reaches its
    destination. Nothing is held back from one started after the last 4-train, and one started after
    the last 5-train gets all its capital on floating.
  source: site
starting_price:
  value: chosen_par
  note: The CGR's price comes from those of the companies that form it.
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule: semi_restrictive
town_upgrades:
  value: {single: city_or_plain, double: city, from: "6"}
  note: The bow-and-arrow double town is the exception.
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: counted, note: Late in the game a town may become a city or plain track.}
end_at_town: {value: true, source: records}
best_revenue_required: if_shareholder_points_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: 1}
  except: The CGR trades at face value only, and buys only permanent trains.
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: buyer_turn}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use: {value: some, note: Use closes the W&S and GLSC.}
privates_close:
  value: "5"
  note: The first 6-train removes the port token; those for the bridge and tunnel stay.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown, gray],
        operating_rounds: 3, note: "Phase 6: Loans fall due and the CGR forms."}
    D:
      starts_on: D
      train_limit: 2
      tile_colors: [yellow, green, brown, gray, black]
      operating_rounds: 3
      note: >-
        Phase D: The top off-board values begin. The Rules Difference List knows no black tiles.
  source: site
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: secret
deals_visible: train_prices_secret
bank_cash_visible: {like: rest}
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 100, count: 6, rusts_on: "4", reach: 2}
    "3": {price: 225, count: 5, rusts_on: "6", reach: 3}
    "4": {price: 350, count: 4, rusts_on: D, reach: 4}
    "5": {price: 550, count: 3, reach: 5}
    "6": {price: 700, count: 2, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 350, "5": 350, "6": 350}
      reach: unlimited
  source: site
  note: Unlimited 8 trains may replace the D trains.
market:
  value:
    rows:
      - [70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275, 300, 325, 350, 375, 400, 425,
          450]
      - [65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275, 300, 325, 350, 375, 400,
          425]
      - [60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275]
      - [55, 60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200]
      - [50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 125]
      - [45, 50, 55, 60, 65, 70, 75, 80, 90]
      - [40, 45, 50, 55, 60, 65, 70]
      - [35, 40, 45, 50, 55, 60]
      - [30, 35, 40, 45, 50]
      - [0, 30, 35, 40, 45]
      - [0, 0, 30, 35, 40]
    zones:
      par: [[0, 4, 4], [1, 4, 4], [2, 4, 4], [3, 4, 4], [4, 4, 4], [5, 4, 4]]
      yellow: [[4, 0, 0], [5, 0, 1], [6, 1, 2], [7, 2, 3], [8, 3, 4], [9, 4, 4]]
      orange: [[6, 0, 0], [7, 0, 1], [8, 0, 2], [9, 1, 3], [10, 2, 4]]
      closes: [[9, 0, 0], [10, 0, 1]]
  source: site
company_sales: {value: none, source: site}
train_export: {value: none, source: site}
loans:
  amount: 100
  taken: by_choice
  limit: per_player_share
  per_turn: 1
  interest: 10
  interest_due: before_dividend
  price_move: none
  repayment: over_limit
  late_loan_pays: true
  same_turn: borrow_first
  unpaid: president_pays
  until_phase: "6"
  at_end: 10
  source: site
nationalisation:
  railway: Canadian Government Railways
  absorbs: debtors
  on_train: "6"
  compensation: two_for_one
  assets: national
  run_by: president
  stations: 10
  frozen_until_permanent: true
  source: site
destinations: {reached_by: track, companies: early, capital: escrow, source: site}
features:
  source: site
  rights: A company may buy bridge and tunnel rights for 50 each, which add 10 to its routes there.
  closing: A company whose price falls to the bottom of the market closes.
