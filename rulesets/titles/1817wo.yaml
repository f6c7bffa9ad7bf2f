id: 1817wo
name: 1817WO
designer: Mark Voyer & Brennan Sheremeto
include:
  - ../presets/plain.yaml
  - ../maps/1817wo.yaml
  - ../components/1817wo.yaml
  - ../components/1817-rounds.yaml
source: site
summary: Earth.

players: {min: 2, max: 5}
currency: "${}"
starting_cash: {"2": 330, "3": 240, "4": 195, "5": 168}
first_round_sales: forbidden
stock_turn_order: {like: "1817"}
first_sale: {value: after_operating, note: "Strictly, after the stock round in which it floated."}
pool_limit: none
certificate_limit: {"2": 16, "3": 13, "4": 11, "5": 9}
sale_price_drop: none
float_percent: {like: "1817"}
capitalisation: {like: "1817"}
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
    "2": {price: 100, count: 48, rusts_on: "4", reach: 2}
    "2+": {price: 100, count: 2, obsolete_on: "4", reach: 2}
    "3": {price: 250, count: 7, rusts_on: "6", reach: 3}
    "4": {price: 400, count: 5, rusts_on: "8", reach: 4}
    "5": {price: 600, count: 3, reach: 5}
    "6": {price: 750, count: 2, reach: 6}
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
    The bank has 100 of seed money, which makes up winning bids for privates that are below face
    value.
  nieuw_zeeland: The company with its home in Nieuw Zeeland pays interest on one loan fewer.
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
operating_order: {like: "1817"}
stack_arrival: {like: "1817"}
tile_lay_reach: {like: "1817"}
tile_lays: {like: "1817"}
token_costs: {like: "1817"}
tokens_per_turn: {like: "1817"}
token_reach: {like: "1817"}
home_token_timing: {like: "1817"}
end_in_blocked_city: {like: "1817"}
pass_blocked_city: {like: "1817"}
train_distance: {like: "1817"}
same_hex_twice: {like: "1817"}
double_heading: {like: "1817"}
town_counting: {like: "1817"}
end_at_town: {like: "1817"}
route_min_stops: {like: "1817"}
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
loans: {like: "1817", supply: 39, interest: {per_loans: 3, most: 65}}
opening_auction: {lots: chosen, subsidy: 100}
havens: {L9: {free_loans: 1, income: 20, from_phase: "3", min_shares: 5, second_station: true}}
