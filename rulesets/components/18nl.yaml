# The trains, corporations and privates of 18NL, designed by Helmut Ohley.
trains:
  state: disputed
  note: The sources differ on the number of D trains.
  readings:
    - value:
        "2": {count: 6, rusts_on: "4"}
        "3": {count: 5, rusts_on: "6"}
        "4": {count: 5, rusts_on: D}
        "5": {count: 3}
        "6": {count: 3}
        D: {count: 8, available_from_phase: "6"}
      source: list
    - value:
        "2": {price: 80, count: 6, rusts_on: "4", reach: 2}
        "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
        "4": {price: 300, count: 5, rusts_on: D, reach: 4}
        "5": {price: 450, count: 3, reach: 5}
        "6": {price: 630, count: 3, reach: 6}
        D:
          price: 1100
          count: unlimited
          available_from_phase: "6"
          trade_in: {"4": 300, "5": 300, "6": 300}
          reach: unlimited
      source: site
  assume:
    "2": {price: 80, count: 6, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 5, rusts_on: D, reach: 4}
    "5": {price: 450, count: 3, reach: 5}
    "6": {price: 630, count: 3, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 300, "5": 300, "6": 300}
      reach: unlimited

corporations:
  source: site
  replace: true
  AS: {name: Almelo-Salzbergen, home: E16, stations: 4}
  NCS: {name: Nederlandsche Centraal, home: F13, stations: 4}
  DV: {name: De Veluwe, home: G8, stations: 4}
  MES: {name: Maatschappij tot Exploitatie van Staatsspoorwegen, home: J7, stations: 3}
  HIS: {name: Hollandsche IJzeren Spoorweg, home: E6, home_city: 0, stations: 3}
  NZO: {name: Nederlansche Zuid-Ooster, home: H13, home_city: 0, stations: 3}
  ZHE: {name: Zuid-Hollandsche Electrische Spoorweg-Maatschappij, home: G2, home_city: 1, stations: 2}
  NRS: {name: Nederlansche Rhijnspoorweg-Maatschappij, home: E6, home_city: 1, stations: 2}
  NFL: {name: Noord Friesche Lokaal, home: B15, stations: 2, president: 30}

privates:
  source: site
  replace: true
  P1:
    name: Amsterdamsche Omnibus-Maatschappij
    price: 20
    income: 0
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F5]}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [F5], tiles: ["7", "8", "9"], discount: 40}
        uses: 1
  P2:
    name: Geldersch-Overijsselsche Lokaalspoorweg-Maatschappij
    price: 40
    income: 5
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F17, G16]}}
      station:
        when: [station_step]
        if: {owner: corporation}
        do:
          kind: place_station
          hexes: [E4, F9, F15, F19, H13, I4, I10, J5, K10]
          trackless: true
          replaces_station: true
        uses: 1
  P3:
    name: De Veluwe
    price: 70
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F9]}}
      exchange:
        when: [any_time]
        if: {owner: player}
        do: {kind: exchange_for_share, corporation: DV, sources: [ipo, pool]}
  P4:
    name: De Twentsche Electrische Tramweg-Maatschappij
    price: 110
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F19]}}
      share: {when: [first_bought], do: {kind: give_share, corporation: NCS}}
  P5:
    name: Hollandsche Ijzeren Spoorweg-Maatschappij
    price: 160
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [E4, E6]}}
      presidency: {when: [first_bought], do: {kind: give_presidency, corporation: HIS}}
      kept: {when: [always], do: {kind: not_for_sale}}
      closes: {when: [train_bought], if: {corporation: tied}, do: {kind: close}}
  P6:
    name: Spoorweg-Maatschappij Zuid Beveland
    price: 200
    income: 15
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [J3, K2]}}
      presidency: {when: [first_bought], do: {kind: give_presidency, corporation: NFL}}
      kept: {when: [always], do: {kind: not_for_sale}}
      closes: {when: [train_bought], if: {corporation: tied}, do: {kind: close}}
