# The market, trains, corporations and privates of 1882, designed by Marc Voyer.
market:
  source: site
  rows:
    - [76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 225, 250, 275, 300, 325, 350]
    - [70, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 220, 240, 260, 280, 300]
    - [65, 70, 76, 82, 90, 100, 111, 125, 140, 155, 170, 185, 200]
    - [60, 66, 71, 76, 82, 90, 100, 110, 120, 130]
    - [55, 62, 67, 71, 76, 82, 90, 100]
    - [50, 58, 65, 67, 71, 75, 80]
    - [45, 54, 63, 67, 69, 70]
    - [40, 50, 60, 67, 68]
    - [30, 40, 50, 60]
    - [20, 30, 40, 50]
    - [10, 20, 30, 40]
  zones:
    par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3]]
    ends_game: [[0, 15, 15]]
    yellow: [[3, 0, 0], [4, 0, 0], [5, 0, 1], [6, 1, 1], [7, 1, 2], [8, 2, 3], [9, 3, 3]]
    orange: [[6, 0, 0], [7, 0, 0], [8, 1, 1], [9, 2, 2], [10, 3, 3]]
    brown: [[8, 0, 0], [9, 0, 1], [10, 0, 2]]

phases:
  source: site
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}

trains:
  source: site
  "2": {price: 80, count: 6, rusts_on: "4", reach: 2}
  "3": {price: 180, count: 5, reserve: 1, rusts_on: "6", reach: 3}
  "4": {price: 300, count: 4, reserve: 1, rusts_on: D, reach: 4}
  "5": {price: 450, count: 3, reserve: 1, reach: 5}
  "6": {price: 630, count: 3, reserve: 1, reach: 6}
  D:
    price: 1100
    count: unlimited
    available_from_phase: "6"
    trade_in: {"4": 300, "5": 300, "6": 300}
    reach: unlimited

corporations:
  source: site
  CN: {name: Canadian National, stations: 0}
  CNR: {name: Canadian Northern, home: D8, stations: 3}
  HBR: {name: Hudson Bay Railway, home: G11, stations: 3}
  CPR: {name: Canadian Pacific Railway, home: I5, stations: 4}
  GT: {name: Grand Trunk Pacific, home: L8, stations: 3}
  SC: {name: Saskatchewan Central Railroad, stations: 1}
  QLL: {name: "Qu'Appelle, Long Lake Railroad Company", home: J10, stations: 2}

privates:
  source: site
  HB:
    name: Hudson Bay
    price: 20
    income: 5
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [C11]}}
  SC:
    name: Saskatchewan Central
    price: 50
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [H4]}}
      start: {when: [always], do: {kind: right_to_start, corporation: SC, shares_paid: 1}}
      reserve: {when: [started], if: {corporation: SC}, do: {kind: release_reserve_train}}
      handed_in: {when: [started], if: {corporation: SC}, do: {kind: close}}
      late_sale: {when: [always], if: {phase: "5"}, do: {kind: sale_terms, least: 25, most: 100}}
      survives: {when: [always], do: {kind: stay_open}}
      closes: {when: [phase_starts], if: {phase: "6"}, do: {kind: close}}
  NWR:
    name: North West Rebellion
    price: 80
    income: 15
    powers:
      move:
        when: [own_turn]
        if: {owner: corporation, steps: [track, station, routes, trains, last_call]}
        do: {kind: move_station, hexes: [C3, D4, D6, E5], neutral_for_home: true, then_tile: true}
        uses: 1
  TB:
    name: Trestle Bridge
    price: 140
    income: 0
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [G9]}}
      share: {when: [first_bought], do: {kind: give_share, among: [CNR, CPR, GT, HBR, QLL]}}
      tolls: {when: [edge_crossed], do: {kind: give_cash, amount: 10}}
  CP:
    name: Canadian Pacific
    price: 180
    income: 25
    powers:
      presidency: {when: [first_bought], do: {kind: give_presidency, corporation: CPR}}
      kept: {when: [always], do: {kind: not_for_sale}}
      closes: {when: [train_bought], if: {corporation: tied}, do: {kind: close}}
