id: 1822pnw
name: 1822PNW
designer: Ken Kuhn
source: site
summary: Pacific Northwest, USA.

players: {min: 3, max: 5}
currency: "${}"
starting_cash: {"3": 500, "4": 375, "5": 300}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: {value: after_operating, note: It must have finished a whole operating turn.}
pool_limit: 50
certificate_limit: {"3": 21, "4": 15, "5": 12}
sale_price_drop:
  state: unknown
  note: 18xx.games has the same general setting as for 1822CA, whose printed rule differs from it.
sell_just_bought: forbidden
float_percent:
  value: 50
  basis: assumed
  note: >-
    Some companies do not float by selling shares. Special rules may override this general setting.
capitalisation:
  state: unknown
  note: 18xx.games has the same general setting as for 1822CA, whose printed rule differs from it.
phases:
  "1": {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
  "2":
    starts_on: ["2", "3"]
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow]
    operating_rounds: 2
  "3":
    starts_on: "3"
    train_limit: {minor: 2, major: 4}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "4":
    starts_on: "4"
    train_limit: {minor: 1, major: 3}
    tile_colors: [yellow, green]
    operating_rounds: 2
  "5":
    starts_on: "5"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "6":
    starts_on: "6"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
  "7":
    starts_on: "7"
    train_limit: {minor: 1, major: 2}
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_set
top_of_market: this_round
bank_size: 12000
last_phase_end: nothing
end_precedence:
  value: soonest
  source: "Rulebook 7.1.8, as cited at https://github.com/tobymao/18xx/pull/10861"
trains:
  value:
    L:
      price: 60
      count: 22
      rusts_on: "3"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
    "3": {price: 200, count: 7, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 4, rusts_on: "7", reach: 4}
    "5": {price: 500, count: 2, reach: 5}
    "6": {price: 600, count: 3, reach: 6}
    "7": {price: 750, count: unlimited, reach: 7}
    E: {price: 1000, same_card_as: "7", multiplier: 2}
    2P: {price: 0, count: 1, reach: 2}
    LP:
      price: 0
      count: 2
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    5P: {price: 500, count: 1, reach: 5}
    P+: {price: 0, count: 2}
  note: The counts are for 4 players.
market:
  rows:
    - [40, 50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270,
        300, 330, 360, 400, 450, 500, 550, 600]
  zones: {par: [[0, 1, 1]], par_1: [[0, 2, 9]], ends_game: [[0, 27, 27]]}
