id: "1817"
name: "1817"
designer: Craig Bartell, Tim Flowers
include:
  - ../presets/plain.yaml
  - ../maps/1817.yaml
  - ../components/1817.yaml
  - ../components/1817-rounds.yaml
source: list
summary: North-eastern USA.

players: {value: {min: 3, max: 12}, source: site}
currency: {value: "${}", source: site}
starting_cash:
  value: {"3": 420, "4": 315, "5": 252, "6": 210, "7": 180, "8": 158, "9": 140, "10": 126,
      "11": 115, "12": 105}
  source: site
  note: Only 18xx.games has a figure for 8, 9, 10, 11 and 12 players.
unsold_private: {value: removed, note: They all go if none at all is bought.}
first_round_sales: forbidden
advance_bids:
  value: {opening_margin: 0, step: 5, multiples: true}
  note: The bank's seed money counts towards the bid.
stock_turn_order: {value: sell_buy, source: list}
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: none
certificate_limit:
  value: {"3": 21, "4": 16, "5": 13, "6": 11, "7": 9, "8": 8, "9": 7, "10": 6, "11": 6, "12": 5}
  source: site
  note: Only 18xx.games has a figure for 8, 9, 10, 11 and 12 players.
holding_limit: {value: 60, note: The president holds the whole of a 2-share company.}
sale_price_drop: none
sold_out_move: {move: up, at_top: {value: right, source: site}, min_shares: 5, pool_penalty: {value: left_per_share, source: site}}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: stock_round, companies: true}
  note: The president acts for the company instead of taking a turn.
  source: {work: list, at: 2.10 and 16}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: president
capitalisation: incremental
starting_price: from_bid
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  tiles: 2
  upgrades: one
  fees: {value: [0, 20], source: site}
  placement: different_hexes
upgrade_rule:
  state: disputed
  readings: [{value: permissive, source: list}, {value: semi_restrictive, source: site}]
  assume: semi_restrictive
town_upgrades: {state: not_applicable}
token_costs:
  value: {kind: prepaid, each: 50}
  note: 50 for a 5-share company; 150 in all for a 10-share company.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: auction
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting:
  value: counted
  source: records
  note: There are no town tiles, but 18xx.games draws a few printed stops as towns.
end_at_town: {value: true, source: records}
best_revenue_required:
  state: disputed
  readings: [{value: required, source: list}, {value: not_required, source: site}]
  assume: not_required
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: 100, two_spaces: 200, least_price: {value: 40, source: site}}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: never
trainless_penalty: liquidated
train_return: {like: rest}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
train_export: {after: [operating_round], all_of: ["2"], source: site}
private_player_trade: {like: rest}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use:
  state: disputed
  readings: [{value: never, source: list}, {value: some, source: site}]
  assume: some
privates_close: never
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
    "2+": {starts_on: "2+", train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
    "7":
      starts_on: "7"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
    "8":
      starts_on: "8"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
bankruptcy: player_out
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: {value: unlimited, note: "The box holds 12,000, and more is added if needed."}
last_phase_end:
  value: next_set
  source: site
trains:
  value:
    "2":
      price: 100
      count: 40
      rusts_on: "4"
      reach: 2
      note: "Train 2: The printed supply is unlimited, and 18xx.games stocks 40."
    "2+": {price: 100, count: 4, obsolete_on: "4", reach: 2}
    "3": {price: 250, count: 12, rusts_on: "6", reach: 3}
    "4": {price: 400, count: 8, rusts_on: "8", reach: 4}
    "5": {price: 600, count: 5, reach: 5}
    "6": {price: 750, count: 4, reach: 6}
    "7": {price: 900, count: 3, reach: 7}
    "8": {price: 1100, count: unlimited, reach: 8}
  source: site
limited_items: {5-share/10-share markers: 20, "+10 bridge tokens": 3, "+10 coal tokens": 6,
    Bank of New York interest marker: 1, Bank of New York loan markers: 70}
market:
  value:
    rows:
      - [0, 0, 0, 0, 40, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200,
          220, 245, 270, 300, 330, 360, 400, 440, 490, 540, 600]
    zones:
      liquidation: [[0, 0, 0]]
      acquisition: [[0, 1, 3]]
      par: [[0, 6, 6], [0, 8, 9], [0, 11, 14], [0, 16, 20]]
      safe_par: [[0, 7, 7], [0, 10, 10], [0, 15, 15]]
  source: site
features:
  source: site
  auction_start: >-
    A company is started by auction, from 100 to 400, in any free city; the bid is its treasury and
    its price is half the bid.
  sizes: A company has 2, 5 or 10 shares, and the phase decides which sizes may be started.
  privates: Privates pay players nothing, and count at face value towards a bid for a company.
  cash_crisis: >-
    A player who cannot pay what is owed on shorts or for a failed company must sell shares, or is
    out of the game.
  seed_money: >-
    The bank has 200 of seed money, which makes up winning bids for privates that are below face
    value.
loans:
  amount: 100
  taken: by_choice
  limit: per_share
  per_turn: unlimited
  in_stock_round: true
  supply: 70
  interest: {step: 5, per_loans: 5, most: 70}
  interest_due: after_trains
  price_move: left
  repayment: by_choice
  same_turn: repay_first
  unpaid: liquidated
  at_end: nothing
  source: site
shorts:
  per_turn: 1
  owes_dividends: true
  must_close: false
  min_shares: 5
  after_operating: true
  limit: per_share
  until_phase: "8"
  source: site
conversion:
  grows: two_five_ten
  when: merger_round
  price: same
  new_shares: treasury
  share_offer: all_players
  offer_sales: true
  then_loans: true
  station_cost: 50
  source: site
mergers:
  between: same_size
  when: merger_round
  connected: false
  price: sum_or_mean
  most_companies: 2
  source: site
acquisition:
  target: any
  by: auction
  when: acquisition_round
  compulsory: zones
  connected: false
  bid_step: 10
  source: site
company_sales: {value: none, source: site}
opening_auction: {lots: chosen, subsidy: 200, source: site}
