id: 18norway
name: 18Norway
designer: Pontus Nilsson and Arne Kjell Vikhagen
include: [../presets/site.yaml]
source: site
summary: Norway.

players: {min: 3, max: 5}
currency: "{}kr"
starting_cash: {"3": 400, "4": 300, "5": 240}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: president_until_operated
pool_limit: 50
certificate_limit: {"3": 12, "4": 9, "5": 7}
certificate_limit_changes:
  counts: other
  table:
    "0": {"3": 12, "4": 9, "5": 7}
    "1": {"3": 12, "4": 9, "5": 7}
    "2": {"3": 12, "4": 9, "5": 7}
    "3": {"3": 15, "4": 11, "5": 9}
    "4": {"3": 15, "4": 11, "5": 9}
    "5": {"3": 17, "4": 13, "5": 10}
    "6": {"3": 17, "4": 13, "5": 10}
    "7": {"3": 19, "4": 15, "5": 12}
    "8": {"3": 19, "4": 15, "5": 12}
sale_price_drop:
  per: block
  direction: left
  except: At a price of 40 or less, only a president's sale moves it.
sell_just_bought: forbidden
float_percent: {value: 60, basis: assumed, note: Special rules may override this general setting.}
capitalisation:
  value: incremental
  basis: assumed
  note: Special rules may override this general setting.
private_buy_in: {from: "3"}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "6":
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end:
  state: described
  note: The 6-train triggers the end, which comes with the next set of operating rounds.
trains:
  value:
    "2": {price: 80, count: 6, obsolete_on: "4", reach: 2}
    "3": {price: 180, count: 5, obsolete_on: "5", reach: 3}
    "4": {price: 300, count: 4, obsolete_on: D, reach: 4}
    "5": {price: 450, count: 3, reach: 5}
    "6": {price: 630, count: 3, reach: 6}
    D:
      price: 900
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 150, "5": 150, "6": 150}
      reach: unlimited
    S3: {price: 150, count: 7, rusts_on: "4", available_from_phase: "2"}
    S4: {price: 250, count: 5, rusts_on: "6", available_from_phase: "3"}
    S5: {price: 400, count: 3, available_from_phase: "5"}
  note: The counts are for 4 players.
market:
  rows:
    - [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 112, 124, 137, 150, 165, 180, 195, 220, 245, 270,
        300, 330, 365, 400, 440, 480]
  zones:
    closes: [[0, 0, 0]]
    only_president: [[0, 1, 4]]
    par: [[0, 5, 14]]
    pays_bonus_3: [[0, 15, 26]]
home_token_timing: float
sold_out_move: {move: up, pool_penalty: left}
dividend_move:
  one_space: 100
  two_spaces: 200
  three_spaces: 300
  except: The price rises three spaces only from a price above 150.
withhold_move: left_below_half
partial_payout: {percent: 50}
treasury_dividends: treasury
company_sales: sell_or_buy
company_purchases: {own_shares: operating_round, privates: true}
must_own_train: always
conversion: {grows: five_to_ten, when: nationalisation_round}
features:
  state_share: >-
    In a nationalisation round one company may grow to ten shares and sell one to the state railway.
  ships: Ships run on the sea lanes, and use harbour markers as stations.
  snow: A route costs the treasury 10 for each mountain without a tunnel.
  powers: Each of the eight companies has a power of its own.
