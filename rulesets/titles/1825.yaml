id: "1825"
name: "1825"
designer: Francis Tresham
source: list
summary: Britain, in three units that can be joined.

players: {value: {min: 2, max: 9}, source: site}
currency: {value: "£{}", source: site}
starting_cash:
  value: {"2": 750, "3": 800, "4": 630, "5": 504, "6": 420, "7": 360, "8": 315, "9": 280}
  note: The amount depends on the units in play. These are the ones that 18xx.games deals.
unsold_private:
  value: dealt
  note: With five or more players, those without a private get LNWR shares.
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: none
certificate_limit:
  value: {"2": 17, "3": 16, "4": 12, "5": 10, "6": 16, "7": 14, "8": 17, "9": 16}
  source: site
  note: The printed limit differs between sets.
certificate_limit_exempt: {below_price: 50}
holding_limit: none
sale_price_drop: none
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_purchase, priority: after_last_buyer}
float_percent: {by_kind: {minor: 40}, otherwise: 60}
capitalisation: {full_for: [nine-certificate], otherwise: incremental}
starting_price:
  value: fixed
  note: A minor's president picks any market price of at least a tenth of its built-in train's cost.
operating_order: {groups: [{by: par}, {kinds: [minor], by: par}], ties: [formation]}
stack_arrival: {state: not_applicable}
tile_lay_reach: {like: "1830", except: No tile may go on a hex reserved for another company.}
tile_lays: {tiles: 2, upgrades: alone, placement: not_adjacent}
upgrade_rule:
  state: disputed
  readings:
    - {value: restrictive, source: list, note: The printed rule.}
    - {value: semi_restrictive, source: list, note: The designer's intention.}
  note: A city must also be within reach of a train that the company owns.
town_upgrades: {single: city, double: city}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: round_start
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice:
  value: forbidden
  note: Tank engines from the extension kits may call at two towns on one hex.
double_heading: two_2s_as_3
town_counting: {value: counted, basis: assumed, note: No special way of counting towns is known.}
end_at_town: {value: false, note: Some trains from the extension kits may.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 50, two_spaces: 200, three_spaces: 300, four_spaces: 400,
    must_exceed: first}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {value: {min_price: 10}, note: In Units 1 and 2 prices go in steps of 10.}
must_own_train: never
train_return: {like: rest}
forced_train:
  state: not_applicable
  note: >-
    A company need not own a train, though one in receivership with a route buys one as soon as it
    can pay.
minor_must_own_train: {state: unknown, note: "It has minor companies, but their rule is not known."}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: false
closes_on_use: {state: not_applicable}
privates_close: never
private_sale_to_bank:
  value: {discount: 30}
  note: It may then be bought from the pool at face value.
presidency_in_pool: {value: allowed, note: A receiver runs the company until a player takes over.}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "1": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "2": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "3": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  source: site
  note: >-
    With units that have them, the first 6 train brings grey tiles and ends the train limit, and the
    first 7 rusts the 3 trains.
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: this_round
top_of_market: now
bank_break_in_sr: {state: unspecified}
player_cash_visible: secret
company_cash_visible: secret
deals_visible: open
bank_cash_visible: secret
bank_size:
  value: {"2": 4000, "3": 5000, "4": 5000, "5": 5000, "6": 5000, "7": 5000, "8": 5000, "9": 9000}
  source: site
  note: >-
    Unit 2 has 5,000 and Unit 3 has 4,000. Unit 1 was meant to have 4,000, and has been sold with
    2,600, 5,000 and 6,000.
last_phase_end: {value: nothing, source: site}
trains:
  value:
    "2": {price: 180, count: 6, rusts_on: "5", reach: 2}
    "3": {price: 300, count: 4, reach: 3}
    "4": {price: 430, count: 3, reach: 4}
    "5": {price: 550, count: 4, reach: 5}
  source: site
  note: >-
    These are the trains of Unit 1. Other units, their combinations and the kits add 6, 7, 3T, U3
    and more.
market:
  value:
    rows:
      - [0, 5, 10, 16, 24, 34, 42, 49, 55, 61, 67, 71, 76, 82, 90, 100, 112, 126, 142, 160, 180,
          205, 230, 255, 280, 300, 320, 340]
    zones: {closes: [[0, 0, 0]], yellow: [[0, 1, 7]], par: [[0, 10, 15]], ends_game: [[0, 27, 27]]}
  source: site
