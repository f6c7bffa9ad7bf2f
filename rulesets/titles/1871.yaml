id: "1871"
name: "1871"
aliases: [The Old Prince 1871]
designer: Lucas Boyd
include: [../presets/site.yaml]
source: site
summary: Prince Edward Island.

players: {min: 3, max: 4}
currency: "${}"
starting_cash: {"3": 580, "4": 480}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: after_operating
pool_limit: 80
certificate_limit: {"3": 20, "4": 16}
sale_price_drop: {per: block, direction: down}
sell_just_bought: forbidden
float_percent: {value: 60, except: "The Mainline, a company drawn at random, floats at 50%."}
capitalisation:
  value: full
  except: >-
    A branch that is split off gets part of its parent's cash, and par for each share left unsold.
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
same_hex_twice: {value: allowed, source: records}
town_counting: {value: counted, source: records}
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records}
private_buy_in: {from: 4H}
privates_close: "4+"
phases:
  2H: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  3H: {starts_on: 3H, train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  4H: {starts_on: 4H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  5H: {starts_on: 5H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  6H: {starts_on: 6H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "2+": {starts_on: "2+", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "3+": {starts_on: "3+", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "4+": {starts_on: "4+", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "7": {starts_on: "7", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: next_set
trains:
  value:
    2H: {price: 80, count: 4, rusts_on: 5H}
    3H: {price: 100, count: 3, rusts_on: 6H}
    4H: {price: 120, count: 3, rusts_on: "2+"}
    5H: {price: 160, count: 3, rusts_on: "3+"}
    6H: {price: 180, count: 2, rusts_on: "4+"}
    "2+":
      price: 220
      count: 4
      rusts_on: "7"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3+":
      price: 240
      count: 3
      rusts_on: D
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4+":
      price: 200
      count: 2
      rusts_on: D
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "7": {price: 500, count: 4, reach: 7}
    D: {price: 600, count: unlimited, reach: unlimited}
  note: The counts are for 4 players.
market:
  rows:
    - [null, null, 111, 122, 136, 152, 170, 190, 215, 240, 270, 300, 330, 360, 400]
    - [88, 92, 100, 110, 121, 133, 146, 160, 180, 200, 225, 250, 280]
    - [82, 86, 93, 101, 111, 123, 137, 152, 167, 185, 203]
    - [78, 80, 86, 94, 102, 112, 122]
    - [71, 74, 79, 84, 89, 94]
    - [60, 65, 69, 73, 78]
    - [55, 58, 61, 65]
  zones: {pays_bonus: [[0, 14, 14]], par: [[3, 1, 1]], par_1: [[4, 1, 1]], par_2: [[5, 1, 1]],
      par_3: [[6, 1, 1]]}
operating_order: {groups: [{by: price}, {kinds: [national]}]}
train_distance: h_trains
unsold_private:
  state: described
  note: If both bidders pass, the next player must pay face value.
advance_bids: none
stock_round_end: {priority: pass_order}
holding_limit_exceptions: {exchange: true}
treasury_dividends:
  state: described
  note: Shares in the pool and shares in the treasury both pay the company.
tile_lays: {tiles: 2, upgrades: alone, fees: [0, 20]}
forced_train: {from_company: never}
features:
  splits: >-
    A president with 40% may split a company in two, dividing its stations, trains and cash with a
    new branch.
  tranches: Besides the first two, only six companies can start, in groups of one, two and three.
  government_railway: >-
    The government railway holds five companies' homes, and its shares turn into theirs as they
    float.
  union_bank: One private is a dummy shareholder, whose owner buys for it and scores its worth.
  sale_limit: A player may sell at most 30% of a company in a turn.
