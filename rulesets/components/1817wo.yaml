# The corporations and privates of 1817WO, designed by Mark Voyer & Brennan Sheremeto.
corporations:
  source: site
  A&S: {name: "Alton & Southern Railway", stations: 1}
  Belt: {name: Belt Railway of Chicago, stations: 1}
  Bess: {name: Bessemer and Lake Erie Railroad, stations: 1}
  B&A: {name: Boston and Albany Railroad, stations: 1}
  DL&W: {name: "Delaware, Lackawanna and Western Railroad", stations: 1}
  GT: {name: Grand Trunk Western Railroad, stations: 1}
  H: {name: Housatonic Railroad, stations: 1}
  ME: {name: Morristown and Erie Railway, stations: 1}
  PSNR: {name: "Pittsburgh, Shawmut and Northern Railroad", stations: 1}
  R: {name: Rutland Railroad, stations: 1}
  UR: {name: Union Railroad, stations: 1}
  WC: {name: West Chester Railroad, stations: 1}

privates:
  source: site
  PSM:
    name: Pittsburgh Steel Mill
    price: 40
    income: 0
    powers:
      city:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [I6], tiles: [X00], forced: true, unbuilt: true, replaces_lay: true}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  ME:
    name: Mountain (Ocean) Engineers
    price: 40
    income: 0
    powers:
      reward: {when: [always], if: {owner: corporation}, do: {kind: terrain_reward, terrain: lake, amount: 20}}
  OBC:
    name: Ohio Bridge Company
    price: 40
    income: 0
    powers:
      rivers: {when: [always], if: {owner: corporation}, do: {kind: terrain_discount, terrain: water, amount: 10}}
      bridge:
        when: [own_turn]
        if: {owner: corporation, steps: [track, station, routes, dividend, trains]}
        do: {kind: hex_marker, hexes: [G4, K4], amount: 10, others: same, one_per_hex: true}
        uses: 1
  TS:
    name: Train Station
    price: 80
    income: 0
    powers:
      station: {when: [sold_to_corporation], do: {kind: give_stations, count: 1}}
      closes: {when: [stock_round_ends], if: {owner: corporation}, do: {kind: close}}
  MINC:
    name: Minor Coal Mine
    price: 30
    income: 0
    powers:
      build:
        when: [track_step]
        if: {owner: corporation}
        do: &mine
          kind: lay_tiles
          hexes: [B7, E4, E2, F9, I8, K6, L5]
          tiles: ["7", "8", "9"]
          connected: true
          towards_stop: true
          free_terrain: true
          replaces_lay: true
        uses: 1
      mine: &mine_marker
        when: [power_used]
        do: {kind: hex_marker, amount: 10, others: same, passed: true, bars_track: true}
      closes: {when: [used_up], do: {kind: close}}
  CM:
    name: Coal Mine
    price: 60
    income: 0
    powers:
      build: {when: [track_step], if: {owner: corporation}, do: *mine, uses: 2}
      mine: *mine_marker
      closes: {when: [used_up], do: {kind: close}}
  MAJM:
    name: Major Mail Contract
    price: 120
    income: 0
    powers:
      mail:
        when: [privates_pay]
        if: {owner: corporation, has_train: true}
        do: {kind: give_cash, amount: 20}
