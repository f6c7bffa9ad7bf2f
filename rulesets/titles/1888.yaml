id: "1888"
name: "1888"
designer: "Leonhard \"Lonny\" Orgler"
include:
  - ../presets/site.yaml
  - ../presets/site-1830.yaml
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
stock_turn_order: sell_buy
certificate_limit: {"2": 20, "3": 20, "4": 16, "5": 13, "6": 11}
holding_limit_exceptions: none
sell_just_bought: forbidden
token_costs: [0, 40, 60, 80]
float_percent: {value: 50, note: This is the prototype. The published maps float at 60%.}
end_in_blocked_city: {value: allowed, source: records}
pass_blocked_city: {value: forbidden, source: records}
train_distance: {value: stops, source: records}
same_hex_twice: {value: allowed, source: records}
town_counting: {value: counted, source: records}
end_at_town: {value: true, source: records}
route_min_stops: {value: 2, source: records}
private_buy_in: {from: "3", min_percent: 50, max_percent: 150}
top_of_market: nothing
bank_size: 10000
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

options:
  small-bank:
    name: Smaller bank
    summary: The bank has 9,000, and a corporation floats at 60%.
    bank_size: 9000
    float_percent: 60
  north:
    name: 1888-N
    summary: The published game in the north, with a smaller bank, floating at 60%, other tile counts and a dearer exchange of the Forbidden City.
    requires: {players: [3, 4, 5, 6]}
    bank_size: 9000
    float_percent: 60
    tiles: {"4": 4, "15": 4, "43": 1, "51": 2, "58": 5, "611": 6}
    privates: {FC: {powers: {exchange: {do: {sources: [ipo, pool], purchase: true}}}}}
