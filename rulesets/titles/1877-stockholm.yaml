id: 1877-stockholm
name: "1877: Stockholm Tramways"
designer: Love Brandefelt
source: site
summary: Stockholm, Sweden.

players: {min: 3, max: 6}
currency: "{}kr"
starting_cash: {"3": 600, "4": 450, "5": 360, "6": 300}
stock_turn_order: sell_buy
first_sale: after_round_bought
pool_limit: none
certificate_limit: {"3": 16, "4": 12, "5": 10, "6": 9}
sale_price_drop: {per: share, direction: left}
sell_just_bought: forbidden
float_percent: {value: 50, basis: assumed, note: Special rules may override this general setting.}
capitalisation:
  value: full
  basis: assumed
  note: Special rules may override this general setting.
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: 3H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: 4H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "6": {starts_on: 6H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8": {starts_on: 8H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "10": {starts_on: 10H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: {value: this_round, note: "It ends with the round in progress, of whatever kind."}
bank_break_in_sr: no_effect
bank_size: unlimited
trains:
  value:
    2H: {price: 80, count: 6, rusts_on: 4H}
    3H: {price: 180, count: 5, rusts_on: 8H}
    4H: {price: 280, count: 4, rusts_on: 10H}
    6H: {price: 500, count: 2}
    8H: {price: 600, count: 2}
    10H: {price: 700, count: unlimited}
  note: The counts are for 4 players.
market:
  rows: [[35, 40, 45, 50, 60, 70, 80, 90, 100, 120, 140, 160, 180, 200, 240, 280, 320, 360, 400]]
  zones: {par: [[0, 3, 8]], ends_game: [[0, 18, 18]]}
