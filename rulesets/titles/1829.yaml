id: "1829"
name: "1829"
aliases: ["1829: Railways in Britain"]
designer: Francis Tresham
source: list
summary: Southern and northern Britain, two games with one set of rules.

players: {min: 3, max: 9}
starting_cash: {"3": 840, "4": 630, "5": 504, "6": 420, "7": 360, "8": 315, "9": 280}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: none
certificate_limit:
  value: {"3": 18, "4": 18, "5": 17, "6": 14, "7": 12, "8": 10, "9": 9}
  note: Add one when playing the northern board with the Furness Railway.
certificate_limit_exempt: {below_price: 30}
holding_limit: none
sale_price_drop: none
sold_out_move: {move: none}
sell_just_bought: allowed
company_purchases: none
stock_round_end: {ends_on: no_purchase, priority: after_last_buyer}
float_percent: 60
capitalisation: full
starting_price: fixed
operating_order: {groups: [{by: number}]}
stack_arrival: {state: not_applicable}
tile_lay_reach: {value: survey_party, except: No rival survey party may stand there.}
tile_lays: 1
upgrade_rule: survey_party
town_upgrades: {single: city, double: city}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: survey_party
home_token_timing: first_turn
end_in_blocked_city: forbidden
pass_blocked_city: {like: rest}
same_hex_twice:
  value: forbidden
  note: Tank engines from the extension kits may call at two towns on one hex.
double_heading: one_extra_stop
town_counting: {value: counted, basis: assumed, note: No special way of counting towns is known.}
end_at_town: {value: false, note: Some trains from the extension kits may.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 10}
must_own_train: never
train_return: {like: rest}
forced_train:
  state: not_applicable
  note: >-
    A company need not own a train, though one in receivership with a route buys one as soon as it
    can pay.
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: tender}
private_buy_in: never
private_blocks_hex: true
closes_on_use: {state: not_applicable}
privates_close: {value: "7", note: "With the extra trains of kit MSK2, the first 6-train."}
private_sale_to_bank:
  value: {discount: 30}
  note: Only under the optional rule on privates. It may then be bought from the pool at face value.
presidency_in_pool: {value: allowed, note: A receiver runs the company until a player takes over.}
presidency_swap_on_sale: {like: rest}
presidency_tie: {value: longest_held, note: It is whoever has had the largest holding longest.}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "7":
    starts_on: "7"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 4
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 20000
trains:
  value:
    "2": {count: 7, rusts_on: "5"}
    "3": {count: 6, rusts_on: "7"}
    "4": {count: 4}
    "5": {count: 4}
    "7": {count: 4}
  note: >-
    The counts are for 4 players, and change with the number of players. This is the Business Game,
    and the Railway Game has fewer trains.
features:
  source: {work: list, at: "16"}
  closed_privates: >-
    A player may close a private, which then pays nothing and is outside the certificate limit but
    keeps its value.
by_players:
  "3": {trains: {"4": {count: 3}, "5": {count: 3}}}
  "5-9": {trains: {"4": {count: 5}, "5": {count: 5}}}
