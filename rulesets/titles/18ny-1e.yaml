id: 18ny-1e
name: 18NY 1st Edition
designer: Pierre LeBoeuf
include: [../presets/site.yaml]
source: site
summary: New York, USA. 18xx.games lists it as a variant of 18NY.

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 900, "3": 600, "4": 450, "5": 360, "6": 300}
first_round_sales: forbidden
stock_turn_order: either_order
first_sale: after_operating
pool_limit: {like: 18ny}
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
sale_price_drop: {per: share, direction: down}
float_percent: {like: 18ny}
capitalisation: {like: 18ny}
private_buy_in: {like: 18ny}
privates_close: 12H
phases:
  2H: {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
  4H:
    starts_on: 4H
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  6H:
    starts_on: 6H
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green]
    operating_rounds: 2
  12H:
    starts_on: 12H
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  5DE:
    starts_on: 5DE
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
  D:
    starts_on: D
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bank_break_in_or: this_set
top_of_market: nothing
bank_size: 12000
trains:
  value:
    2H: {price: 100, count: 11, rusts_on: 6H}
    4H: {price: 200, count: 6, rusts_on: 5DE}
    6H: {price: 300, count: 4, rusts_on: D}
    12H: {price: 600, count: 3}
    5DE: {price: 800, count: 2, reach: [{kinds: [city, town, offboard], pay: 5}], multiplier: 2}
    D: {price: 1000, count: unlimited, reach: unlimited}
  note: The counts are for 4 players.
market:
  rows:
    - [70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 230, 260, 300, 350, 400, 450, 500]
    - [65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 230, 260, 300, 350, 400, 450]
    - [60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 230, 260, 300, 350, 400]
    - [55, 60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175]
    - [50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 125]
    - [40, 50, 55, 60, 65, 70, 75, 80, 90, 100]
    - [30, 40, 50, 55, 60, 65, 70, 75, 80]
    - [20, 30, 40, 50, 55, 60, 65, 70]
    - [10, 20, 30, 40, 50, 55, 60]
    - [0, 10, 20, 30, 40, 50]
    - [0, 0, 10, 20, 30]
  zones:
    par: [[0, 4, 4], [1, 4, 4], [2, 4, 4], [3, 4, 4], [4, 4, 4], [5, 4, 4]]
    par_1: [[1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3], [6, 3, 3], [7, 3, 3]]
    par_2: [[2, 11, 11], [3, 10, 11], [4, 9, 10], [5, 9, 9]]
    closes: [[9, 0, 0], [10, 0, 1]]
home_token_timing: first_turn
advance_bids: {like: 18ny}
sold_out_move: {like: 18ny}
company_purchases: {like: 18ny}
company_sales: {like: 18ny}
token_costs: {like: 18ny}
route_bonuses: {like: 18ny}
same_hex_twice: {like: 18ny}
dividend_move: {like: 18ny}
treasury_dividends: {like: 18ny}
withhold_move: {like: 18ny}
partial_payout: {like: 18ny}
train_return: {like: 18ny}
minor_must_own_train: {like: 18ny}
holding_limit_exceptions: {like: 18ny}
operating_order: {like: 18ny}
train_distance: h_trains
tile_lays: {like: 18ny}
forced_train: {like: 18ny}
bankruptcy: player_out
loans:
  amount: 50
  limit: per_player_share
  interest: 5
  price_move: left
  repayment: when_able
  at_end: 5
acquisition: {target: any, by: purchase, connected: true, price: by_president}
nationalisation: {railway: New York Central, absorbs: minors, compensation: share_per_minor}
features:
  minors: >-
    Minors are auctioned from 100; the bid is the minor's treasury, and it pays its owner half its
    revenue.
  markers: >-
    The first company to reach a connection or coal marker keeps it, and earns 10 more every turn.
  central: >-
    The New York Central forms once Albany and Buffalo are joined, or the first 12H is bought.
