# The privates and companies of 18 Los Angeles 2, designed by Anthony Fryer.
source: site

privates:
  GT:
    name: Gardena Tramway
    price: 140
    income: 0
    powers:
      minor: {when: [first_bought], do: {kind: give_company, corporation: GT}}
  OCR:
    name: Orange County Railroad
    price: 100
    income: 0
    powers:
      minor: {when: [first_bought], do: {kind: give_company, corporation: OCR}}
  PMC:
    name: Pacific Maritime
    price: 60
    income: 10
    powers:
      kept: {when: [always], do: {kind: keep_space, hex: E8, city: 2}}
      station:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: place_station, hexes: [E8], city: 2, piece: extra}
        uses: 1
  MAIL:
    name: United States Mail Contract
    price: 80
    income: 0
    powers:
      mail:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {amount: 10, per: [any], looks_at: visited, once: true}}
      lasts: {when: [always], if: {owner: corporation}, do: {kind: stay_open}}
  LAC:
    name: Los Angeles Citrus
    price: 60
    income: 15
    powers:
      marker:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: hex_marker, hexes: [B1, D1, D13, F15], amount: 30, until_phase: IV}
        uses: 1
  LAS:
    name: Los Angeles Steamship
    price: 40
    income: 10
    powers:
      marker:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: hex_marker
          hexes: [B1, C2, F9]
          amount: 40
          amounts: {B1: 20}
          placing: moves
          until_phase: IV
        per_round: 1
  PT:
    name: Puente Trolley
    price: 40
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [C10]}}
      lay:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [C10], tiles: ["7", "8", "9"], free: true}
        uses: 1
  BHC:
    name: Beverly Hills Carriage
    price: 40
    income: 15
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [B3]}}
      lay:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [B3], tiles: ["7", "8", "9"], free: true}
        uses: 1
  CHE2:
    name: Chino Hills Excavation
    price: 50
    income: 20
    powers:
      digs:
        when: [always]
        if: {owner: corporation}
        do: {kind: lay_discount, amount: 20, costly_only: true}
  APD:
    name: Angeles Public Dump
    price: 40
    income: 10
    powers:
      dump:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: place_station
          hexes: [A4, A6, A8, B5, B9, B11, B13, C4, C8, C12, D5, D7, D9, D11, D13,
              E4, E6, E10, E12, F9, F11, F13]
          piece: obstacle
        uses: 1
      smell:
        when: [power_used]
        do: {kind: hex_marker, amount: -20, amounts: {F9: -10}, others: same}
  LAP:
    name: Los Angeles Paving
    price: 60
    income: 15
    powers:
      paves:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: lay_tiles
          hexes: [A4, A6, B9, B13, C4, C8, D7, D9, D11, E4, E6, F11]
          tiles: ["7", "8", "9"]
          free: true
          forced: true
          vacant: true
        uses: 1
  RJ:
    name: Redondo Junction
    price: 50
    income: 10
    powers:
      station:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: place_station
          hexes: [A4, A6, A8, B5, B9, B11, B13, C4, C8, C12, D5, D7, D9, D11, D13,
              E4, E6, E10, E12, F9, F11, F13]
          piece: extra
          until_phase: IV
        uses: 1
  RKO:
    name: RKO Pictures
    price: 40
    income: 10
    powers:
      marker:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: hex_marker, hexes: [B5], amount: 20, until_phase: IV}
        uses: 1

corporations:
  GT:
    name: Gardena Tramway
    kind: minor
    home: D5
    stations: 1
    starting_cash: 60
    starting_trains: ["2"]
  OCR:
    name: Orange County Railroad
    kind: minor
    home: E10
    stations: 1
    starting_cash: 40
    starting_trains: ["2"]
  ELA: {name: East Los Angeles & San Pedro Railroad, home: C12, stations: 6}
  LA: {name: Los Angeles Railway, home: A8, stations: 5}
  LAIR: {name: Los Angeles and Independence Railroad, home: A2, stations: 5}
  PER: {name: Pacific Electric Railroad, stations: 4}
  SF: {name: Santa Fe Railroad, home: E12, stations: 5}
  SP: {name: Southern Pacific Railroad, home: C2, stations: 5}
  UP: {name: Union Pacific Railroad, home: B11, stations: 5}

homes:
  PER:
    placed: president_bought
    chosen: free_space
    among: [A4, A6, B5, B13, C8, D7, D9, D11, D13, E4, E6, F9, F11, F13]

reserved_stations:
  ELA: {hex: C4, price: 40, remote_price: 100, until_phase: IV}
  SP: {hex: C6, price: 40, remote_price: 60, until_phase: IV}
  LA: {hex: B9, price: 40, until_phase: IV}

bonuses:
  end-to-end:
    at: [red]
    stops: 2
    amounts: {A2: 20, A10: 20, A12: 20, A14: 20, B1: 30, B15: 30, C14: 30, D1: 20, D15: 30, E16: 20,
        F7: 50, F15: 20}
