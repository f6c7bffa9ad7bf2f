id: 1858-india
name: 1858India
aliases: ["1858: The Railways of India"]
designer: Ian D Wilson
include: [../presets/site.yaml]
source: site
summary: India.

players: {min: 3, max: 6}
currency: "£{}"
starting_cash: {"3": 665, "4": 500, "5": 400, "6": 335}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: after_operating
pool_limit: 50
certificate_limit: {"3": 27, "4": 20, "5": 16, "6": 13}
sale_price_drop: {per: block, direction: left, seller: president}
sell_just_bought: forbidden
float_percent: {like: "1858"}
capitalisation: {like: "1858"}
privates_close: 5E
phases:
  "2": {train_limit: {5-share: 3, 10-share: 4}, tile_colors: [yellow], operating_rounds: 2}
  "3":
    starts_on: [4H, 2M]
    train_limit: {5-share: 3, 10-share: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: [6H, 3M]
    train_limit: {5-share: 2, 10-share: 3}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: [5E, 4M]
    train_limit: {10-share: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: [6E, 5M]
    train_limit: {10-share: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "7":
    starts_on: [7E, 6M]
    train_limit: {10-share: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_round
top_of_market: nothing
bank_size: 16000
last_phase_end: nothing
trains:
  value:
    2H: {price: 100, count: 8, rusts_on: 6E, obsolete_on: 6H}
    1M:
      price: 80
      same_card_as: 2H
      rusts_on: 6E
      obsolete_on: 6H
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 1, visit: 1}]
    4H: {price: 200, count: 7, rusts_on: 7E, obsolete_on: 6E}
    2M:
      price: 160
      same_card_as: 4H
      rusts_on: 7E
      obsolete_on: 6E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    6H: {price: 300, count: 5, obsolete_on: 7E}
    3M:
      price: 240
      same_card_as: 6H
      obsolete_on: 7E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    5E:
      price: 500
      count: 4
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
    4M:
      price: 500
      same_card_as: 5E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    6E:
      price: 650
      count: 3
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 6, visit: 6}]
    5M:
      price: 650
      same_card_as: 6E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    7E:
      price: 800
      count: 20
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 7, visit: 7}]
    6M:
      price: 800
      same_card_as: 7E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    5D:
      price: 1100
      count: 10
      available_from_phase: "7"
      multiplier: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
    Pullman: {price: 100, count: 4, available_from_phase: "3"}
  note: The counts are for 4 players.
market:
  rows: [[0, 50, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300]]
  zones: {closes: [[0, 0, 0]], par: [[0, 4, 11]]}
unsold_private: {like: "1858"}
advance_bids: {like: "1858"}
sold_out_move: {like: "1858"}
company_purchases: {like: "1858"}
company_sales: {like: "1858"}
starting_price: {like: "1858"}
operating_order: {like: "1858"}
tile_lays: {like: "1858"}
train_distance: {like: "1858"}
special_trains: {like: "1858"}
same_hex_twice: {like: "1858"}
town_counting: {like: "1858"}
dividend_move: {like: "1858"}
treasury_dividends: {like: "1858"}
partial_payout: {like: "1858"}
must_own_train: {like: "1858"}
trainless_penalty: {like: "1858"}
forced_train: {like: "1858"}
bankruptcy: {like: "1858"}
private_buy_in: {like: "1858"}
private_sale_to_bank: {like: "1858"}
conversion: {grows: five_to_ten}
features:
  private_railways: >-
    Privates are auctioned in stock rounds, lay track of their own, and are exchanged for shares.
  gauges: "There are three gauges of track: broad, narrow and dual."
  wounded_trains: An obsolete train earns half its revenue.
  resources: >-
    A company may buy mine, oil and port tokens that it reaches, and each adds to its revenue
    whenever it runs.
  works: >-
    From phase 5 a company may buy a locomotive works, which pays 10 a round and takes 10% off its
    trains.
  closing: A company whose price falls below 50 closes, and may be started again.
