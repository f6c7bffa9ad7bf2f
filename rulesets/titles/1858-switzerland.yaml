id: 1858-switzerland
name: 1858Switzerland
aliases: ["1858: The Railways of Switzerland"]
designer: Ian D Wilson
include: [../presets/site.yaml]
source: site
summary: Switzerland.

players: {min: 2, max: 4}
currency: "{}sfr"
starting_cash: {"2": 500, "3": 335, "4": 250}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: after_operating
pool_limit: 50
certificate_limit: {"2": 20, "3": 13, "4": 10}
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
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_round
top_of_market: nothing
bank_size: 8000
last_phase_end: nothing
trains:
  value:
    2H: {price: 100, count: 4, rusts_on: 6E, obsolete_on: 6H}
    4H: {price: 200, count: 3, obsolete_on: 6E}
    2M:
      price: 100
      same_card_as: 4H
      obsolete_on: 6E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    6H: {price: 300, count: 3}
    3M:
      price: 200
      same_card_as: 6H
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    5E:
      price: 500
      count: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
    4M:
      price: 400
      same_card_as: 5E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    6E:
      price: 700
      count: 10
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 6, visit: 6}]
    5M:
      price: 600
      same_card_as: 6E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    5D:
      price: 1100
      count: 5
      available_from_phase: "6"
      multiplier: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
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
  mountain_railways: >-
    Once in the game a company may build a mountain railway, which adds to its revenue whenever it
    runs.
  closing: A company whose price falls below 50 closes, and may be started again.
route_bonuses: {between_areas: true}
