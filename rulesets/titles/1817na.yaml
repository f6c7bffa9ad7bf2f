id: 1817na
name: 1817NA
designer: Mark Voyer
include:
  - ../presets/plain.yaml
  - ../maps/1817na.yaml
  - ../components/1817na.yaml
  - ../components/1817-rounds.yaml
source: site
summary: North America.

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 420, "3": 315, "4": 252, "5": 210, "6": 180}
first_round_sales: forbidden
stock_turn_order: {like: "1817"}
first_sale: {value: after_operating, note: "Strictly, after the stock round in which it floated."}
pool_limit: none
certificate_limit: {"2": 21, "3": 16, "4": 13, "5": 11, "6": 9}
sale_price_drop: none
float_percent: {like: "1817"}
capitalisation: {like: "1817"}
operating_order:
  like: rest
  source: records
  basis: assumed
  note: Recorded games follow the usual order by share price.
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
train_distance: {value: stops, source: records}
same_hex_twice: {value: forbidden, source: records}
town_counting: {value: counted, source: records}
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records}
phases:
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
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: {like: "1817"}
trains:
  value:
    "2": {price: 100, count: 31, rusts_on: "4", reach: 2}
    "2+": {price: 100, count: 3, obsolete_on: "4", reach: 2}
    "3": {price: 250, count: 8, rusts_on: "6", reach: 3}
    "4": {price: 400, count: 6, rusts_on: "8", reach: 4}
    "5": {price: 600, count: 4, reach: 5}
    "6": {price: 750, count: 3, reach: 6}
    "7": {price: 900, count: 2, reach: 7}
    "8": {price: 1100, count: unlimited, reach: 8}
  note: The counts are for 4 players.
market:
  rows:
    - [0, 0, 0, 0, 40, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220,
        245, 270, 300, 330, 360, 400, 440, 490, 540, 600]
  zones:
    liquidation: [[0, 0, 0]]
    acquisition: [[0, 1, 3]]
    par: [[0, 6, 6], [0, 8, 9], [0, 11, 14], [0, 16, 20]]
    safe_par: [[0, 7, 7], [0, 10, 10], [0, 15, 15]]
features:
  auction_start: >-
    A company is started by auction, from 100 to 400, in any free city; the bid is its treasury and
    its price is half the bid.
  sizes: A company has 2, 5 or 10 shares, and the phase decides which sizes may be started.
  privates: Privates pay players nothing, and count at face value towards a bid for a company.
  cash_crisis: >-
    A player who cannot pay what is owed on shorts or for a failed company must sell shares, or is
    out of the game.
  seed_money: >-
    The bank has 150 of seed money, which makes up winning bids for privates that are below face
    value.
shorts: {like: "1817"}
conversion: {like: "1817"}
mergers: {like: "1817"}
acquisition: {like: "1817"}
sold_out_move: {like: "1817"}
company_sales: {like: "1817"}
company_purchases: {like: "1817"}
train_export: {like: "1817"}
unsold_private: {like: "1817"}
advance_bids: {like: "1817"}
buys_per_turn: {like: "1817"}
holding_limit: {like: "1817"}
sell_just_bought: {like: "1817"}
stock_round_end: {like: "1817"}
starting_price: {like: "1817"}
stack_arrival: {like: "1817"}
tile_lay_reach: {like: "1817"}
tile_lays: {like: "1817"}
token_costs: {like: "1817"}
tokens_per_turn: {like: "1817"}
token_reach: {like: "1817"}
home_token_timing: {like: "1817"}
double_heading: {like: "1817"}
dividend_move: {like: "1817"}
treasury_dividends: {like: "1817"}
withhold_move: {like: "1817"}
partial_payout: {like: "1817"}
train_trading: {like: "1817"}
must_own_train: {like: "1817"}
trainless_penalty: {like: "1817"}
forced_train: {like: "1817"}
private_player_trade: {like: "1817"}
private_buy_in: {like: "1817"}
privates_close: {like: "1817"}
bankruptcy: {like: "1817"}
upgrade_rule: semi_restrictive
best_revenue_required: not_required
loans: {like: "1817", supply: 56, interest: {per_loans: 4}}
opening_auction: {lots: chosen, subsidy: 150}
