id: 18al
name: 18AL
designer: Mark Derrick
include: [../presets/plain.yaml, ../presets/18al-family.yaml, ../maps/18al.yaml,
    ../components/18al.yaml, ../components/classic-rounds.yaml]
source: list
summary: Alabama.

starting_cash: {"3": 600, "4": 500, "5": 400}
route_bonuses:
  value: {markers: true}
  source: site
  note: The list adds that a company is paid 100, once, for a station in its destination city.
special_trains: {value: {doubling: true}, note: 4D trains double off-board areas.}
same_hex_twice: forbidden
forced_train:
  state: disputed
  readings:
    - {value: {choice: any, from_company: any_price}, source: list}
    - {value: {choice: cheapest, pool: true, from_company: up_to_face}, source: site}
  assume: {choice: cheapest, pool: true, from_company: up_to_face}
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Use closes New Decatur Yards.}
player_cash_visible: open
bank_cash_visible: open
destinations: {reached_by: station, companies: all, cash: 100, source: site}
features:
  source: site
  named_trains: One private gives its company bonuses of 20 and 40 for two named routes.
special_tiles: {value: ["445"], source: site}

options:
  double-yellow-first-or:
    name: Extra yellow tile
    summary: A corporation may lay two yellow tiles in its first turn.
    source: site
    tile_lays: {tiles: 1, first_turn_extra: 1}
  ln-home-city-moved:
    name: L&N starts in Decatur
    summary: Nashville is an off-board area, and the home of L&N is C4.
    source: site
    corporations: {L&N: {home: C4}}
    map:
      hexes:
        A4: {code: "offboard=revenue:yellow_40|brown_50;path=a:0,b:_0;path=a:1,b:_0"}
  unlimited-4d:
    name: More 4D trains
    summary: There are eight 4D trains instead of five.
    source: site
    trains: {4D: {count: 8}}
  hard-rust-t4:
    name: 4-trains rust at once
    summary: The first 7-train rusts the 4-trains, with no last run.
    source: site
    trains: {"4": {obsolete_on: {delete: true}, rusts_on: "7"}}
