id: 18hiawatha
name: 18 Hiawatha
designer: Michael Carter, Anthony Fryer, & Nick Neylon
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Midwestern USA.

players: {min: 3, max: 6}
currency: "${}"
starting_cash: {"3": 435, "4": 325, "5": 260, "6": 220}
first_round_sales: allowed
stock_turn_order: sell_buy
first_sale: any_time
pool_limit: none
certificate_limit: {"3": 15, "4": 12, "5": 10, "6": 8}
sale_price_drop: none
float_percent: {like: "1817"}
capitalisation: {like: "1817"}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "2+": {starts_on: "2+", train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: next_set
trains:
  value:
    "2": {price: 100, count: 31, rusts_on: "4", obsolete_on: "3", reach: 2}
    "2+": {price: 100, count: 3, obsolete_on: "4", reach: 2}
    "3": {price: 250, count: 10, reach: 3}
    "4": {price: 400, count: 8, reach: 4}
  note: The counts are for 4 players.
market:
  rows:
    - [0, 0, 0, 0, 45, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220,
        245, 270, 300, 330, 360, 400, 440, 490]
  zones: {liquidation: [[0, 0, 0]], acquisition: [[0, 1, 3]], par: [[0, 6, 20]]}
sold_out_move: {like: "1817"}
company_purchases: {like: "1817"}
unsold_private: {like: "1817"}
advance_bids: {like: "1817"}
holding_limit: 60
starting_price: {like: "1817"}
tile_lays: {tiles: 2, upgrades: one, placement: different_hexes}
token_costs: {like: "1817"}
home_token_timing: {like: "1817"}
dividend_move: {like: "1817"}
treasury_dividends: {like: "1817"}
partial_payout: {like: "1817"}
must_own_train: {like: "1817"}
trainless_penalty: {like: "1817"}
forced_train: {like: "1817"}
bankruptcy: {like: "1817"}
train_export: {like: "1817"}
same_hex_twice: forbidden
loans:
  amount: 100
  taken: by_choice
  limit: per_share
  price_move: left
  repayment: by_choice
  interest_due: after_trains
  unpaid: liquidated
  except: A loan cannot be repaid in the turn in which it was taken.
acquisition:
  target: any
  by: auction
  when: acquisition_round
  compulsory: zones
  connected: false
  bid_step: 10
features:
  auction_start: >-
    A company is started by auction, from 100 to 400, in any free city; the bid is its treasury and
    its price is half the bid.
  seed_money: >-
    The bank has 160 of seed money, which makes up winning bids for privates that are below face
    value.
  milwaukee: >-
    Milwaukee earns 40 more with Rockford on the route, and is blocked until the first 3-train.
  cash_crisis: >-
    A player who cannot pay what is owed on shorts or for a failed company must sell shares, or is
    out of the game.
  privates: Privates pay players nothing, and count at face value towards a bid for a company.
  sizes: A company starts with 5 shares, or in phase 4 with 5 or 10.
shorts:
  per_turn: 1
  owes_dividends: true
  must_close: false
  after_operating: false
  limit: per_share
conversion:
  grows: five_to_ten
  when: merger_round
  price: same
  new_shares: treasury
  share_offer: all_players
mergers:
  between: five_share
  when: merger_round
  connected: false
  exchange: share_for_share
  most_companies: 2
train_trading: {min_price: fixed, except: Trains change hands only at face value.}
operating_order: {like: "1817"}
