id: "1828"
name: "1828"
aliases: [1828.Games]
include: [../presets/site.yaml]
source: site
summary: Northeastern USA.

players: {min: 3, max: 5}
currency: "${}"
starting_cash: {"3": 800, "4": 700, "5": 620}
first_round_sales: forbidden
stock_turn_order: sell_buy_sell
first_sale: second_round
pool_limit: 80
certificate_limit: none
sale_price_drop: {per: share, direction: down}
float_percent: 60
capitalisation: full
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
train_distance: {value: stops, source: records}
same_hex_twice: {value: allowed, source: records}
town_counting:
  value: counted
  source: records
  note: Towns are free for the 3+D, and the 8E ignores them.
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records}
private_buy_in: {from: "3"}
privates_close: "6"
phases:
  Yellow: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  Green: {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  Blue: {starts_on: "5", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  Brown: {starts_on: 3+D, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  Red: {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  Gray: {starts_on: 8E, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  Purple: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 4}
bank_break_in_or: no_effect
top_of_market: any_round
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: next_set
trains:
  value:
    "2": {price: 80, count: 6, rusts_on: "5", reach: 2}
    "3": {price: 160, count: 9, rusts_on: "6", reach: 3}
    "5": {price: 250, count: 4, rusts_on: 8E, reach: 5}
    3+D:
      price: 350
      count: 6
      rusts_on: D
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
      multiplier: 2
    "6": {price: 650, count: 3, reach: 6}
    8E:
      price: 800
      count: 3
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 8, visit: 8}]
    D: {price: 900, count: unlimited, reach: unlimited}
  note: The counts are for 4 players.
market:
  rows:
    - [122, 130, 138, 147, 157, 167, 178, 191, 213, 240, 272, 312, 357, 412, 500]
    - [112, 120, 127, 136, 145, 154, 164, 176, 197, 221, 251, 287, 329, 380, 443]
    - [102, 107, 113, 119, 126, 133, 140, 149, 165, 184, 207, 235, 267, 305, 353]
    - [95, 100, 105, 111, 117, 124, 130, 139, 153, 171, 192, 218, 248, 284, 328]
    - [87, 92, 96, 101, 106, 111, 117, 124, 136, 151, 169, 191, 216, 246, 283]
    - [81, 86, 90, 94, 99, 104, 109, 116, 127, 141, 158, 179, 202, 230]
    - [76, 80, 84, 88, 93, 97, 102, 108, 119, 132, 148, 167, 189]
    - [71, 75, 78, 82, 86, 91, 95, 101, 111, 123, 138, 156]
    - [66, 70, 73, 77, 81, 85, 89, 94, 104, 115, 129]
    - [62, 65, 69, 72, 76, 79, 83, 88, 97, 108]
    - [58, 61, 64, 67, 71, 74, 78, 82, 91, 101]
    - [54, 57, 60, 63, 66, 69, 71, 77, 85]
    - [51, 53, 56, 59, 62, 65, 68, 72, 79]
    - [47, 50, 52, 55, 58, 60, 64, 67, 74]
    - [null, 47, 49, 51, 54, 57, 59]
    - [null, 43, 46, 48, 50, 53, 55]
    - [null, null, 43, 45, 47, 49, 52]
    - [null, null, 40, 42, 44, 46, 48]
  zones:
    ends_game: [[0, 14, 14]]
    par_3: [[1, 1, 1]]
    par_2: [[3, 2, 2]]
    par_1: [[5, 3, 3], [7, 4, 4]]
    orange: [[7, 0, 0], [8, 0, 1], [9, 0, 1], [10, 0, 2], [11, 0, 3], [12, 0, 3], [13, 0, 4],
        [14, 1, 5], [15, 1, 6], [16, 2, 6], [17, 2, 6]]
    par: [[9, 5, 5], [11, 6, 6], [13, 7, 7]]
treasury_dividends: pool
operating_order: {groups: [{kinds: [minor], by: number}, {by: price}]}
stock_round_end: {priority: pass_order}
holding_limit_exceptions: {market_zone: true}
unsold_private: {state: described, note: "When everyone passes, all the standing bids are settled."}
sold_out_move:
  move: up
  at_top: right
  except: It rises once more in the market's special zone, and once more if its president holds 80%.
route_restrictions: {rights: true, offboard_pairs: true}
mergers: {between: system, when: stock_round, exchange: two_for_one, most_companies: 2}
buys_per_turn: {value: 1, except: In the market's special zone a president may buy two.}
features:
  systems: A system lays two tiles a turn, and keeps two sets of trains, each with its own limit.
  coal: Only a company that has paid 120 for a coal marker may run to the Virginia coalfields.
  private_rows: >-
    The privates are auctioned in rows by value, and the dearest each bring 30% of a company.
