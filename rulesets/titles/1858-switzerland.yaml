id: 1858-switzerland
name: 1858Switzerland
aliases: ["1858: The Railways of Switzerland"]
designer: Ian D Wilson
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
float_percent:
  state: unknown
  note: 18xx.games has the same general setting as for 1858, whose printed rule differs from it.
capitalisation:
  value: incremental
  basis: assumed
  note: Special rules may override this general setting.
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
