# The privates and companies of 1846 and its two-player variant, designed by Thomas Lehmann.
source: site

privates:
  MS:
    name: Michigan Southern
    price: 60
    opening_price: 140
    income: 0
    powers:
      minor: {when: [first_bought], do: {kind: give_company, corporation: MS}}
  BIG4:
    name: Big 4
    price: 40
    opening_price: 100
    income: 0
    powers:
      minor: {when: [first_bought], do: {kind: give_company, corporation: BIG4}}
  C&WI:
    name: Chicago and Western Indiana
    price: 60
    income: 10
    powers:
      kept: {when: [always], do: {kind: keep_space, hex: D6, city: 3}}
      station:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: place_station, hexes: [D6], city: 3, piece: extra}
        uses: 1
  MAIL:
    name: Mail Contract
    price: 80
    income: 0
    powers:
      mail:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {amount: 10, per: [any], looks_at: visited, once: true}}
      lasts: {when: [always], if: {owner: corporation}, do: {kind: stay_open}}
  TBC:
    name: Tunnel Blasting Company
    price: 60
    income: 20
    powers:
      tunnels:
        when: [always]
        if: {owner: corporation}
        do: {kind: terrain_discount, terrain: mountain, amount: 20}
  MPC:
    name: Meat Packing Company
    price: 60
    income: 15
    powers:
      marker:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: hex_marker, hexes: [D6, I1], amount: 30, until_phase: IV}
        uses: 1
  SC:
    name: Steamboat Company
    price: 40
    income: 10
    powers:
      lent:
        when: [privates_pay]
        if: {owner: player}
        do:
          kind: hex_marker
          hexes: [B8, C5, D14, G19, I1]
          amount: 20
          amounts: {B8: 40, G19: 40}
          placing: moves
          until_phase: IV
      marker:
        when: [own_turn]
        if: {owner: corporation, steps: [track_and_station, routes]}
        do:
          kind: hex_marker
          hexes: [B8, C5, D14, G19, I1]
          amount: 20
          amounts: {B8: 40, G19: 40}
          placing: moves
          until_phase: IV
        per_round: 1
  LSL:
    name: Lake Shore Line
    price: 40
    income: 15
    powers:
      upgrade:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [D14, E17], colors: [green], free: true}
        uses: 1
  MC:
    name: Michigan Central
    price: 40
    income: 15
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [B10, B12]}}
      lays:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: lay_tiles
          hexes: [B10, B12]
          tiles: ["7", "8", "9"]
          count: 2
          joined: true
          free: true
        uses: 1
  O&I:
    name: Ohio & Indiana
    price: 40
    income: 15
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F14, F16]}}
      lays:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: lay_tiles
          hexes: [F14, F16]
          tiles: ["7", "8", "9"]
          count: 2
          joined: true
          free: true
        uses: 1
  BT:
    name: Boomtown
    price: 40
    income: 10
    powers:
      marker:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: hex_marker, hexes: [H12], amount: 20, until_phase: IV}
        uses: 1
  LM:
    name: Little Miami
    price: 40
    income: 15
    powers:
      link:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [H12, G13], count: 2, links: true, discount: 20}
        uses: 1

corporations:
  MS:
    name: Michigan Southern
    kind: minor
    home: C15
    stations: 1
    starting_cash: 60
    starting_trains: ["2"]
  BIG4:
    name: Big 4
    kind: minor
    home: G9
    stations: 1
    starting_cash: 40
    starting_trains: ["2"]
  PRR: {name: Pennsylvania Railroad, home: F20, stations: 5}
  NYC: {name: New York Central Railroad, home: D20, stations: 4}
  B&O: {name: Baltimore & Ohio Railroad, home: G19, stations: 4}
  C&O: {name: Chesapeake & Ohio Railroad, home: I15, stations: 4}
  ERIE: {name: Erie Railroad, home: E21, stations: 4}
  GT: {name: Grand Trunk Railway, home: B16, stations: 3}
  IC:
    name: Illinois Central Railroad
    home: K3
    stations: 4
    powers:
      subsidy:
        when: [started]
        if: {corporation: owner}
        do: {kind: give_cash, amount: 1, times: par}
      land-grant:
        when: [always]
        do: {kind: lay_discount, amount: 20, hexes: [E5, F6, G5, H6, J4], colors: [yellow]}

homes: {MS: {placed: setup}, BIG4: {placed: setup}}

reserved_stations:
  B&O: {hex: H12, price: 40, remote_price: 100, until_phase: IV}
  PRR: {hex: E11, price: 40, remote_price: 60, until_phase: IV}
  ERIE: {hex: D20, price: 40, until_phase: IV}
  IC: {hex: I5, price: 40, until_phase: IV}

bonuses:
  east-west:
    between: [[E], [C5, I1]]
    amounts:
      {B18: 20, C17: 30, C21: 30, D22: 30, E23: 30, F22: 20, G21: 20, H20: 30, I17: 20, C5: 50, I1: 20}
