id: "1856"
name: "1856"
designer: Bill Dixon
include:
  - ../presets/plain.yaml
  - ../maps/1856.yaml
  - ../components/1856.yaml
  - ../components/classic-rounds.yaml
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
  value:
    counts: closed_companies
    counted: at_nationalisation
    table:
      "1": {"3": 28, "4": 22, "5": 18, "6": 15}
      "2": {"3": 25, "4": 20, "5": 16, "6": 14}
      "3": {"3": 22, "4": 18, "5": 15, "6": 12}
      "4": {"3": 20, "4": 16, "5": 13, "6": 11}
      "5": {"3": 18, "4": 14, "5": 11, "6": 10}
      "6": {"3": 15, "4": 12, "5": 10, "6": 8}
      "7": {"3": 13, "4": 10, "5": 8, "6": 7}
      "8": {"3": 10, "4": 8, "5": 7, "6": 6}
  source: site
  note: >-
    The list has the limit change with the first 6-train, whether or not the CGR forms. A 5% share
    of the CGR counts as half.
certificate_limit_exempt: colored_zones
holding_limit: 60
holding_limit_exceptions: {market_zone: true}
sale_price_drop: {per: ten_percent, direction: down}
sold_out_move: {move: up, pool_penalty: {value: none, source: site}}
sell_just_bought: other_certificates
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent:
  otherwise: 20
  after_last_train: {"2": 30, "3": 40, "4": 50, "5": 60}
  tested: until_first_turn
  source: site
capitalisation: {otherwise: incremental, unsold_price: par, full_after_last_train: "5", source: site}
starting_price:
  value: chosen_par
  note: The CGR's price comes from those of the companies that form it.
operating_order: {like: rest}
stack_arrival: {state: unspecified, assume: bottom, note: 18xx.games puts it underneath.}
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
train_trading: {min_price: 1, face_only: [CGR]}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade:
  state: disputed
  readings: [{value: {when: buyer_turn}, source: list}, {value: never, source: site}]
  assume: never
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
  company: CGR
  absorbs: debtors
  on_train: "6"
  compensation: two_for_one
  assets: national
  run_by: president
  stations: 10
  least_price: 100
  price_step: 5
  train_limit: 3
  permanent_trains_only: true
  never_closes: true
  frozen_until_permanent: true
  borrows_train: D
  must_buy_above: 1100
  source: site
destinations:
  reached_by: track
  tested: every_turn
  companies: early
  capital: escrow
  until_last_train: "4"
  source: site
features:
  source: site
  rights: A company may buy bridge and tunnel rights for 50 each, which add 10 to its routes there.
  closing: A company whose price falls to the bottom of the market closes.

# How 18xx.games plays what the Rules Difference List does not ask.
rounds:
  source: site
  operating:
    steps: [home_stations, track, destinations, station, routes, dividend, trains, last_call]
bids_commit_cash: {value: all, source: site}
split_sales: {value: false, source: site}
certificates: {value: {major: {share: 10, president: 20}}, source: site}
home_reservation: {value: one_space, source: site}
extra_upgrades:
  value: [{from: ["64", "65", "66", "67", "68"], to: ["123"], hexes: [L15], from_phase: "6"}]
  source: site
dividend_rounding: {value: up, source: site}
emergency_sales: {value: {keep_presidency: buyer, once_per_company: true}, source: site}
closing_company: {value: {trains: removed}, source: site}
bank_breaks_at: {value: below_zero, source: site}

options:
  alternate-destinations:
    name: Alternate destinations
    summary: Every company but the WR has another destination.
    source: site
    corporations:
      BBG: {destination: N11}
      CA: {destination: A20, destination_from: F15}
      CPR: {destination: P9}
      CV: {destination: M4}
      GT: {destination: L13}
      GW: {destination: J15}
      LPS: {destination: F15}
      TGB: {destination: [O2, N1]}
      THB: {destination: H15}
      WGB: {destination: H5}
  unlimited-bonus-tokens:
    name: Unlimited bridge and tunnel rights
    summary: Any number of companies may buy the bridge and tunnel rights.
    source: site
    rights: {bridge: {supply: unlimited}, tunnel: {supply: unlimited}}
  eight-train-variant:
    name: 8-trains
    summary: The 8-train, at $1000, takes the place of the D-train.
    source: site
    phases:
      D: {delete: true}
      "8":
        starts_on: "8"
        train_limit: 2
        tile_colors: [yellow, green, brown, gray, black]
        operating_rounds: 3
    trains:
      "4": {rusts_on: "8"}
      D: {delete: true}
      "8":
        price: 1000
        count: unlimited
        available_from_phase: "6"
        trade_in: {"4": 350, "5": 350, "6": 350}
        reach: 8
    nationalisation: {borrows_train: "8"}
