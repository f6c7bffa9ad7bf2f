id: 18uruguay
name: 18Uruguay
designer: Pontus Nilsson
include: [../presets/site.yaml]
source: site
summary: Uruguay.

players: {min: 3, max: 6}
currency: "${}"
starting_cash: {"3": 630, "4": 475, "5": 380, "6": 320}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: president_until_operated
pool_limit: 50
certificate_limit: {"3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
sell_just_bought: forbidden
float_percent:
  value: {by_company: {FCE: 20, RPTLA: 30}, otherwise: 50}
  basis: assumed
  note: Special rules may override this general setting.
capitalisation:
  value: half
  except: After the nationalisation a company gets all its capital on floating.
private_buy_in: {from: "3"}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "7":
    starts_on: "7"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: 12000
trains:
  value:
    Ship 1: {price: 50, count: 1, rusts_on: "3"}
    "2": {price: 80, count: 9, rusts_on: "4", reach: 2}
    Ship 2: {price: 80, same_card_as: "2", rusts_on: "4"}
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    Ship 3: {price: 160, same_card_as: "3", rusts_on: "5"}
    "4": {price: 300, count: 5, rusts_on: D, reach: 4}
    Ship 4: {price: 300, same_card_as: "4", rusts_on: D}
    "5": {price: 440, count: 3, reach: 5}
    Ship 5: {price: 440, same_card_as: "5"}
    "6": {price: 620, count: 2, reach: 6}
    Ship 6: {price: 620, same_card_as: "6"}
    "7": {price: 1, count: 1, reach: 7}
    Ship 7: {price: 620, same_card_as: "7"}
    D:
      price: 950
      count: unlimited
      trade_in: {"4": 200, "5": 200, "6": 200, "7": 200}
      reach: unlimited
    4D:
      price: 850
      same_card_as: D
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 4, visit: 4}]
  note: The counts are for 4 players.
  except: "The one 7-train is not for sale: the national railway gets it free."
market:
  rows:
    - [70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275, 300, 325, 350, 375, 400, 425,
        450]
    - [65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275, 300, 325, 350, 375, 400,
        425]
    - [60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275]
    - [55, 60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200]
    - [50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 125]
    - [45, 50, 55, 60, 65, 70, 75, 80, 90]
    - [40, 45, 50, 55, 60, 65, 70]
    - [35, 40, 45, 50, 55, 60]
    - [30, 35, 40, 45, 50]
    - [0, 30, 35, 40, 45]
    - [0, 0, 30, 35, 40]
    - [20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 180, 200]
  zones:
    par: [[0, 4, 4], [1, 4, 4], [2, 4, 4], [3, 4, 4], [4, 4, 4], [5, 4, 4]]
    yellow: [[4, 0, 0], [5, 0, 1], [6, 1, 2], [7, 2, 3], [8, 3, 4], [9, 4, 4]]
    orange: [[6, 0, 0], [7, 0, 1], [8, 0, 2], [9, 1, 3], [10, 2, 4]]
    closes: [[9, 0, 0], [10, 0, 1]]
    repar: [[11, 0, 16]]
operating_order:
  groups: [{kinds: [minor], by: number}, {by: price}, {kinds: [bank]}]
  note: The three farms go first, and the shipping bank last.
home_token_timing: float
must_own_train: always
forced_train:
  state: described
  note: >-
    Before the nationalisation a company covers any shortfall with loans, beyond its limit if need
    be.
route_restrictions: {rights: true, single_visit: true}
last_phase_end:
  state: described
  note: After the nationalisation the set is finished, and one more stock round and set follow.
loans:
  amount: 100
  taken: by_choice
  limit: per_player_share
  per_turn: 1
  interest: 10
  repayment: at_nationalisation
nationalisation:
  railway: FCE
  absorbs: debtors
  compensation: two_for_one
  except: It forms at the second 6-train, and only the first two debtors must join.
destinations: {capital: second_half}
features:
  goods: >-
    Railways haul the farms' goods to port, where a shipping bank carries them on and also earns
    from every loan.
  last_round: The last operating round allows no building and doubles revenue.
