id: 18carolinas
name: 18Carolinas
aliases: ["18Carolinas: Southern Steam to the Piedmont Plateau"]
designer: Scott Petersen
include: [../presets/site.yaml]
source: site
summary: North and South Carolina, USA.

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: none
certificate_limit: {"2": 24, "3": 20, "4": 16, "5": 13, "6": 11}
sale_price_drop: none
sell_just_bought: forbidden
float_percent: 60
capitalisation: full
phases:
  "2": {train_limit: 2, tile_colors: [yellow], operating_rounds: 1}
  "3": {train_limit: 2, tile_colors: [yellow], operating_rounds: 1}
  "4": {train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "6": {train_limit: 4, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "7": {train_limit: 5, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8": {train_limit: 6, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
  "8+": {train_limit: 6, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: this_round
top_of_market: this_round
bank_size: 6000
last_phase_end: nothing
trains:
  value:
    "2": {price: 1, count: 64, reach: 2}
    "3": {price: 1, count: 40, reach: 3}
    "4": {price: 1, count: 32, reach: 4}
    "5": {price: 1, count: 24, reach: 5}
    "6": {price: 1, count: 16, reach: 6}
    "7": {price: 1, count: 16, reach: 7}
    "8": {price: 1, count: 16, reach: 8}
    "9": {price: 1, count: 8, reach: 9}
    "10": {price: 1, count: 8, reach: 10}
    "11": {price: 1, count: 8, reach: 11}
    "12": {price: 1, count: 8, reach: 12}
    "13": {price: 1, count: 8, reach: 13}
    "14": {price: 1, count: 8, reach: 14}
    "15": {price: 1, count: 8, reach: 15}
    "16": {price: 1, count: 8, reach: 16}
    Convert: {price: 0, count: 1}
  note: The counts are for 4 players.
  except: "These trains are not bought: a company divides the power that it has bought among them."
market:
  rows:
    - [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 275, 300,
        325, 350]
  zones: {closes: [[0, 0, 0]], par: [[0, 6, 9]], ends_game: [[0, 22, 22]]}
treasury_dividends: none
home_token_timing: round_start
end_at_town: false
same_hex_twice: forbidden
special_trains: {gauges: true}
unsold_private:
  state: not_applicable
  note: "There is no auction: the last seats each buy a private at face value."
advance_bids: none
private_sale_to_bank: {discount: 30}
holding_limit: none
sold_out_move: {move: none}
starting_price: fixed
presidency_in_pool: allowed
dividend_move: {one_space: 100, two_spaces: 200, three_spaces: 300, four_spaces: 400}
withhold_move: left_below_half
tile_lays: {tiles: 2, upgrades: alone}
forced_train:
  state: described
  note: >-
    A company with too little power must buy more at one and a half times the price, with its
    president's help.
must_own_train: {state: unknown}
bankruptcy: {value: player_out, note: The company goes back to its unstarted state.}
receivership: {cause: no_president, run_by: automatic, withholds: true}
features:
  power: >-
    Companies buy power, not trains, and divide it into trains afresh each turn; the train prices
    and limits shown stand in for this.
  power_loss: >-
    Every 15 points of power sold start a new phase, in which each company loses a third of its
    power.
  company_pairs: Companies open in four random pairs, at fixed prices of 90, 80, 70 and 60.
