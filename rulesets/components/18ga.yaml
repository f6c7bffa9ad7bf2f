# The market, corporations and privates of 18GA, designed by Mark Derrick.
market:
  source: site
  rows:
    - [60, 70, 80, 90, 100, 110, 120, 135, 150, 170, 190, 210, 230, 250, 275, 300]
    - [55, 60, 70, 80, 90, 100, 110, 120, 135, 150, 170, 190, 210, 230, 250]
    - [50, 55, 60, 70, 80, 90, 100, 110, 120, 135, 150, 170, 190]
    - [45, 50, 55, 60, 70, 80, 90, 100, 110, 120, 135]
    - [40, 45, 50, 55, 60, 70, 80, 90]
    - [35, 40, 45, 50, 55]
    - [30, 35, 40, 45, 50]
  zones:
    par: [[0, 5, 5], [1, 4, 4], [2, 3, 3], [3, 2, 2]]
    ends_game: [[0, 15, 15]]
    yellow: [[2, 0, 0], [3, 0, 1], [4, 0, 2], [5, 0, 4], [6, 0, 4]]

corporations:
  source: site
  ACL: {name: Atlantic Coast Line, home: J12, stations: 4}
  CoG: {name: Central of Georgia Railroad, home: F6, stations: 4}
  G&F: {name: Georgia and Florida Railroad, home: H4, stations: 2}
  GA: {name: Georgia Railroad, home: D10, stations: 4}
  W&A: {name: Western and Atlantic Railroad, home: D4, stations: 2}
  SAL: {name: Seaboard Air Line, home: G13, stations: 3}

privates:
  source: site
  LTR:
    name: Lexington Terminal RR
    price: 20
    income: 5
  MRC:
    name: Midland Railroad Co.
    price: 40
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F12]}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [F12], tiles: ["7", "8", "9"], free: true}
        uses: 1
  W&SR:
    name: Waycross & Southern RR
    price: 70
    income: 15
    powers:
      station:
        when: [station_step]
        if: {owner: corporation}
        do: {kind: place_station, hexes: [I9], replaces_station: true}
        uses: 1
  OSR:
    name: Ocilla Southern RR
    price: 100
    income: 20
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [G7]}}
      train: {when: [sold_to_corporation], do: {kind: give_train, train: "2", saleable: false}}
  M&BR:
    name: Macon & Birmingham RR
    price: 150
    income: 25
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F4]}}
      share: {when: [first_bought], do: {kind: give_share, corporation: CoG}}
