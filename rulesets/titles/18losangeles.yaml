id: 18losangeles
name: 18 Los Angeles
aliases: ["18 Los Angeles: Railroading in the City of Angels 1st Edition", 18 Los Angeles 1, 18LA_1]
designer: Anthony Fryer
source: site
summary: LA County, California, USA. 18xx.games lists it as a variant of 18 Los Angeles 2.

players: {min: 2, max: 5}
currency: "${}"
starting_cash: {"2": 600, "3": 400, "4": 400, "5": 400}
first_round_sales: president_only
stock_turn_order: sell_buy
first_sale: president_until_operated
pool_limit: 50
certificate_limit: {"2": 19, "3": 14, "4": 12, "5": 11}
certificate_limit_changes:
  counts: companies
  table:
    "4": {"2": 16, "3": 11, "4": 8, "5": 6}
    "5": {"2": 19, "3": 14, "4": 10, "5": 8}
    "6": {"4": 12, "5": 10}
    "7": {"5": 11}
sale_price_drop: {per: block, direction: left, seller: president}
sell_just_bought: forbidden
float_percent: {value: 20, basis: assumed, note: Special rules may override this general setting.}
capitalisation:
  value: incremental
  basis: assumed
  note: Special rules may override this general setting.
privates_close: "5"
phases:
  I: {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  II: {starts_on: "4", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  III: {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  IV:
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_set
top_of_market: nothing
bank_size: {"2": 7000, "3": 6500, "4": 7500, "5": 9000}
last_phase_end: nothing
trains:
  value:
    "2": {price: 80, count: 6, rusts_on: "6", obsolete_on: "5", reach: 2}
    "4": {price: 180, count: 5, obsolete_on: "6", reach: 4}
    3/5:
      price: 160
      same_card_as: "4"
      obsolete_on: "6"
      reach: [{kinds: [city, offboard], pay: 3, visit: 5}]
    "5": {price: 500, count: 4, reach: 5}
    4/6: {price: 450, same_card_as: "5", reach: [{kinds: [city, offboard], pay: 4, visit: 6}]}
    "6": {price: 800, count: 9, reach: 6}
    7/8: {price: 900, same_card_as: "6", reach: [{kinds: [city, offboard], pay: 7, visit: 8}]}
  note: The counts are for 4 players, and leave out the 2-train of each minor.
market:
  rows:
    - [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 112, 124, 137, 150, 165, 180, 195, 212, 230, 250,
        270, 295, 320, 345, 375, 405, 440, 475, 510, 550]
  zones: {closes: [[0, 0, 0]], par: [[0, 4, 14]]}
