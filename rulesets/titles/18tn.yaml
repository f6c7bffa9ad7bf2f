id: 18tn
name: 18TN
aliases: ["18TN: The Railroads Come to Tennessee"]
designer: Mark Derrick
include: [../presets/plain.yaml, ../presets/18al-family.yaml, ../maps/18tn.yaml,
    ../components/18tn.yaml, ../components/classic-rounds.yaml]
source: list
summary: Tennessee.

starting_cash: {"3": 600, "4": 450, "5": 360}
certificate_limit: {"3": 16, "4": 12, "5": 10}
float_percent: {by_company: {L&N: 20}, otherwise: 60}
tile_lays: {value: {tiles: 2, upgrades: alone}, note: Private companies can add more.}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town, value_rises: true}
route_restrictions: none
route_treasury_income: false
revenue_basis: routes
train_distance: stops
route_network: independent
route_bonuses: none
special_trains: none
same_hex_twice: forbidden
town_counting: counted
end_at_town: true
withhold_move:
  value: left
  note: A company with one train keeps its price when the Civil War strikes.
must_own_train:
  state: disputed
  readings:
    - {value: always, source: list}
    - {value: if_route, source: site}
  assume: if_route
forced_train:
  state: disputed
  readings:
    - {value: {choice: cheapest}, source: list}
    - {value: {choice: cheapest, pool: true, from_company: up_to_face}, source: site}
  assume: {choice: cheapest, pool: true, from_company: up_to_face}
private_buy_in:
  state: disputed
  readings:
    - {value: {from: "3", first_round_sale: true}, source: list}
    - {value: {from: "3", min_percent: 50, max_percent: 150, first_round_sale: true}, source: site}
  assume: {from: "3", min_percent: 50, max_percent: 150, first_round_sale: true}
private_blocks_hex: false
closes_on_use: never
player_cash_visible: secret
bank_cash_visible: {like: rest}
features:
  source: site
  civil_war: >-
    The Civil War begins with the fourth 3-train, and costs each company the revenue of one train
    for one turn.
  early_start: >-
    The winner of the last private starts the Louisville and Nashville, which floats at once.
holding_limit_exceptions: {value: {market_zone: true}, source: site}
events:
  source: site
  civil-war: {when: [first_train], if: {train: 3'}, do: {kind: lose_route}}

options:
  triple-yellow-first-or:
    name: Extra yellow tile
    summary: A corporation may lay three yellow tiles in its first turn.
    source: site
    tile_lays: {tiles: 2, first_turn_extra: 1}
