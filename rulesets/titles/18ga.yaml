id: 18ga
name: 18GA
aliases: [18GA v1, "18GA: The Railroads Come to Georgia"]
designer: Mark Derrick
include: [../presets/plain.yaml, ../presets/18al-family.yaml, ../maps/18ga.yaml,
    ../components/18ga.yaml, ../components/classic-rounds.yaml]
source: list
summary: Georgia.

starting_cash: {"3": 600, "4": 450, "5": 360}
same_hex_twice: {value: allowed, note: Even three stops.}
forced_train:
  state: disputed
  readings:
    - {value: {choice: cheapest, pool: true}, source: list}
    - {value: {choice: cheapest, pool: true, from_company: up_to_face}, source: site}
  assume: {choice: cheapest, pool: true, from_company: up_to_face}
private_blocks_hex: {value: some, note: All do but the Waycross and Southern.}
closes_on_use: never
player_cash_visible: {state: unspecified}
bank_cash_visible: {like: rest}
features:
  source: site
  free_train: One private gives the company that buys it a 2-train.
homes: {value: {ACL: {placed: setup}}, source: site}
home_reservation: {value: one_space, source: site}
starting_stations: {value: {E1: {blocks: false}, J4: {blocks: false}}, source: site}

options:
  double-yellow-first-or:
    name: Extra yellow tile
    summary: A corporation may lay two yellow tiles in its first turn.
    source: site
    tile_lays: {tiles: 1, first_turn_extra: 1}
  new-georgia-florida-home:
    name: New home for G&F
    summary: The home of G&F is G3.
    source: site
    corporations: {G&F: {home: G3}}
  remove-cog-token:
    name: One station fewer for CoG
    summary: CoG has three stations instead of four.
    source: site
    corporations: {CoG: {stations: 3}}
  soft-rust-4t:
    name: 4-trains become obsolete
    summary: After the first 8-train, each 4-train runs once more.
    source: site
    trains: {"4": {rusts_on: {delete: true}, obsolete_on: "8"}}
  cotton-port:
    name: Cotton port
    summary: Charleston is added as a second home of GA, and Savannah is a fixed city.
    source: site
    corporations: {GA: {stations: [0, 0, 40, 100]}}
    homes: {GA: {second: E15}}
    map:
      hexes:
        E13: ""
        E15: {name: Charleston, color: red, code: "city=revenue:yellow_30|brown_60;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1"}
        F14: "upgrade=cost:20,terrain:water"
        G13: {color: gray, code: "city=revenue:yellow_30|brown_60,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
    tiles: {454a: {delete: true}, 459a: {delete: true}}
