id: 1877-venezuela
name: "1877: Venezuela"
designer: Scott Petersen & Toby Mao
include: [../presets/site.yaml, ../presets/plain.yaml]
source: site
summary: Venezuela.

players: {min: 2, max: 7}
currency: "Bs.{}"
starting_cash: {"2": 420, "3": 315, "4": 252, "5": 210, "6": 180, "7": 142}
first_round_sales: allowed
stock_turn_order: sell_buy
first_sale: any_time
pool_limit: none
certificate_limit: {"2": 21, "3": 16, "4": 13, "5": 11, "6": 9, "7": 9}
sale_price_drop: none
float_percent: {like: "1817"}
capitalisation:
  state: described
  note: >-
    The bid goes to the bank, the other 60% goes to the pool, and the company gets two and a half
    times its price.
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
    "2": {price: 100, count: 40, rusts_on: "4", reach: 2}
    "2+": {price: 100, count: 3, obsolete_on: "4", reach: 2}
    "3": {price: 250, count: 10, reach: 3}
    "4": {price: 300, count: unlimited, reach: 4}
  note: The counts are for 4 players.
market:
  rows:
    - [0, 0, 0, 0, 40, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220,
        245, 270, 300, 330, 360, 400, 440, 490, 540, 600]
  zones: {liquidation: [[0, 0, 0]], acquisition: [[0, 1, 3]], par: [[0, 6, 20]]}
sold_out_move: {like: "1817"}
company_purchases: {like: "1817"}
unsold_private: {state: not_applicable, note: There are no privates.}
advance_bids: {state: not_applicable, note: There are no privates.}
holding_limit: 60
starting_price: {like: "1817"}
tile_lays: {like: "1817"}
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
acquisition:
  target: any
  by: auction
  when: acquisition_round
  compulsory: zones
  connected: false
  bid_step: 10
features:
  auction_start: A company is started by auction, in any free city, and its price is half the bid.
  early_trains: A company that has not yet operated may buy trains from the bank in the stock round.
  mines: Two hexes drawn at random are mines, which take city tiles of their own.
  cash_crisis: >-
    A player who cannot pay what is owed on shorts or for a failed company must sell shares, or is
    out of the game.
  sizes: Every company starts with 5 shares.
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
train_trading: never
operating_order: {like: "1817"}
