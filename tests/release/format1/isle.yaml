format: 1
id: isle
name: 18Isle
aliases: [The Isle]
summary: Four railways on a small island.
extends: 1830
include: [isle-map.yaml]
source: {work: Club rules, revision: "2026", at: page 1}

modes:
  full: {default: true}
  quick: {bank_size: 3000, requires: {players: [2, 3]}}
options:
  replace: true
  late-float: {summary: Companies float at 60%., float_percent: 60, excludes: [free-towns]}
  free-towns: {town_counting: {like: 1867}}
  sprint: {requires: {mode: [quick]}, includes: [late-float], trains: {2: {count: 3}}}
by_players:
  4: {trains: {2: {count: 5}}}

bank_cash_visible: {state: unspecified, assume: secret}
pool_limit:
  state: disputed
  readings: [{value: 50, source: rulebook}, {value: none, source: errata}]
  assume: 50
holding_limit: {value: 70, basis: assumed, note: The rules give only an example.}
deals_visible: {delete: true}

players: {min: 2, max: 4}
bank_size: 4000
starting_cash: {replace: true, 2: 600, 3: 450, 4: 400}
certificate_limit: {replace: true, 2: 16, 3: 12, 4: 9}
float_percent: 50
privates_close: 4

market:
  replace: true
  rows:
    - [60, 70, 80, 90, 100, 115, 130, 150, 175, 200]
    - [50, 60, 70, 80, 90, 100, 115, 130]
    - [40, 50, 60, 70, 80, 90]
    - [30, 40, 50, 60]
  zones:
    par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3]]  # row, first column, last column

trains:
  replace: true
  2: {price: 80, count: 4, rusts_on: 4}
  3: {price: 180, count: 3, rusts_on: 5}
  4: {price: 300, count: 2}
  5: {price: 450, count: unlimited}

phases:
  replace: true
  2: {train_limit: 3, tile_colors: [yellow], operating_rounds: 1}
  3: {starts_on: 3, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  4: {starts_on: 4, train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}

corporations:
  replace: true
  NR: {name: Norwick Railway, home: B2, stations: 2}
  SC: {name: Salt Coast Line, home: B6, stations: 3}
  HR: {name: Highcliff Railway, home: D2, stations: 2}
  EH: {name: Eastmouth Harbour, home: E5, stations: 2}

privates:
  replace: true
  Tram: {name: Kingstown Tramway, price: 20, income: 5}
  Quarry:
    price: 50
    income: 10
    powers:
      blasting:
        when: [always]
        if: {owner: corporation}
        do: {kind: terrain_discount, terrain: mountain, amount: 60}
