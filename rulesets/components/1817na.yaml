# The corporations and privates of 1817NA, designed by Mark Voyer.
corporations:
  source: site
  DL&W: {name: "Delaware, Lackawanna and Western Railroad", stations: 1}
  J: {name: "Elgin, Joliet and Eastern Railway", stations: 1}
  GT: {name: Grand Trunk Western Railroad, stations: 1}
  H: {name: Housatonic Railroad, stations: 1}
  ME: {name: Morristown and Erie Railway, stations: 1}
  NYOW: {name: "New York, Ontario and Western Railway", stations: 1}
  NYSW: {name: "New York, Susquehanna and Western Railway", stations: 1}
  PSNR: {name: "Pittsburgh, Shawmut and Northern Railroad", stations: 1}
  PLE: {name: Pittsburgh and Lake Erie Railroad, stations: 1}
  PW: {name: Providence and Worcester Railroad, stations: 1}
  R: {name: Rutland Railroad, stations: 1}
  SR: {name: Strasburg Railroad, stations: 1}
  UR: {name: Union Railroad, stations: 1}
  WT: {name: "Warren & Trumbull Railroad", stations: 1}
  WC: {name: West Chester Railroad, stations: 1}

privates:
  source: site
  DTC:
    name: Denver Telecommunications
    price: 40
    income: 0
    powers:
      city:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [F14], tiles: [X00], forced: true, unbuilt: true, replaces_lay: true}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  ME:
    name: Mountain Engineers
    price: 40
    income: 0
    powers:
      reward: {when: [always], if: {owner: corporation}, do: {kind: terrain_reward, terrain: mountain, amount: 20}}
  UBC:
    name: Union Bridge Company
    price: 80
    income: 0
    powers:
      rivers: {when: [always], if: {owner: corporation}, do: {kind: terrain_discount, terrain: water, amount: 10}}
      bridge:
        when: [own_turn]
        if: {owner: corporation, steps: [track, station, routes, dividend, trains]}
        do: {kind: hex_marker, hexes: [D16, H18], amount: 10, others: same, one_per_hex: true}
        uses: 2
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
          hexes: [A3, B4, B8, B10, D10, E11, E13, F12, G13, G19, H12, J14]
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
  MAJC:
    name: Major Coal Mine
    price: 90
    income: 0
    powers:
      build: {when: [track_step], if: {owner: corporation}, do: *mine, uses: 3}
      mine: *mine_marker
      closes: {when: [used_up], do: {kind: close}}
  MINM:
    name: Minor Mail Contract
    price: 60
    income: 0
    powers:
      mail:
        when: [privates_pay]
        if: {owner: corporation, has_train: true}
        do: {kind: give_cash, amount: 10}
  MAJM:
    name: Major Mail Contract
    price: 120
    income: 0
    powers:
      mail:
        when: [privates_pay]
        if: {owner: corporation, has_train: true}
        do: {kind: give_cash, amount: 20}
