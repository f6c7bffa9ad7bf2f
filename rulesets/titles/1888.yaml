id: "1888"
name: "1888"
designer: "Leonhard \"Lonny\" Orgler"
include:
  - ../presets/site.yaml
  - ../presets/plain.yaml
  - ../maps/1888.yaml
  - ../maps/1888-east.yaml
  - ../components/1888.yaml
  - ../components/classic-rounds.yaml
source: site
summary: China.

players: {min: 2, max: 6}
currency: "¥{}"
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 20, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
sale_price_drop: {per: share, direction: down}
sell_just_bought: forbidden
token_costs: [0, 40, 60, 80]
token_reach: connected
float_percent: {value: 50, note: This is the prototype. The published maps float at 60%.}
capitalisation: full
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
train_distance: {value: stops, source: records}
same_hex_twice: {value: allowed, source: records}
town_counting: {value: counted, source: records}
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records}
private_buy_in: {from: "3", min_percent: 50, max_percent: 150}
privates_close: "5"
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: this_set
top_of_market: nothing
bank_size: 10000
last_phase_end: nothing
trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 5, rusts_on: D, reach: 4}
    "5": {price: 500, count: 3, reach: 5}
    "6": {price: 630, count: 2, reach: 6}
    D: {price: 900, count: unlimited, trade_in: {"4": 200, "5": 200, "6": 200}, reach: unlimited}
  note: The counts are for 4 players.
treasury_dividends: pool
starting_price: chosen_par
company_purchases: {privates: true}
private_player_trade: never
train_trading: {min_price: 1}
home_token_timing: first_turn
tile_lay_reach: connected
upgrade_rule: permissive
bank_break_in_sr: next_set
train_export: {after: [cycle_ends, auction_stalls], trains: ["2", "3", "4"]}
bank_trains_per_turn: unlimited
must_own_train: always
forced_train: {choice: cheapest, pool: true, from_company: never}
destinations: {reached_by: route, bonus: fixed}
features:
  mine: One private builds a mine, which pays the treasury 40 for each route that stops there.
route_treasury_income: true
bonuses:
  mine: {at: [mine], amount: 40, subsidy: true}
special_tiles: [L39, L40a, L40b, L41]
bids_commit_cash: all
split_sales: true
certificates: {major: {share: 10, president: 20}}
emergency_sales: {keep_presidency: buyer}
bank_breaks_at: below_zero

options:
  small-bank:
    name: Smaller bank
    summary: The bank has 9,000, and a corporation floats at 60%.
    source: site
    bank_size: 9000
    float_percent: 60
  north:
    name: 1888-N
    summary: The published game in the north, with a smaller bank, floating at 60%, other tile counts and a dearer exchange of the Forbidden City.
    source: site
    requires: {players: [3, 4, 5, 6]}
    bank_size: 9000
    float_percent: 60
    tiles: {"4": 4, "15": 4, "43": 1, "51": 2, "58": 5, "611": 6}
    privates: {FC: {powers: {exchange: {do: {sources: [ipo, pool], purchase: true}}}}}
