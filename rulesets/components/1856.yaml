# The market, trains, corporations and privates of 1856, designed by Bill Dixon.
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown, gray],
        operating_rounds: 3, note: "Phase 6: Loans fall due and the CGR forms."}
    D:
      starts_on: D
      train_limit: 2
      tile_colors: [yellow, green, brown, gray, black]
      operating_rounds: 3
      note: >-
        Phase D: The top off-board values begin. The Rules Difference List knows no black tiles.
  source: site

trains:
  value:
    "2": {price: 100, count: 6, rusts_on: "4", reach: 2}
    "3": {price: 225, count: 5, rusts_on: "6", reach: 3}
    "4": {price: 350, count: 4, rusts_on: D, reach: 4}
    "5": {price: 550, count: 3, reach: 5}
    "6": {price: 700, count: 2, reach: 6}
    D:
      price: 1100
      count: unlimited
      available_from_phase: "6"
      trade_in: {"4": 350, "5": 350, "6": 350}
      reach: unlimited
  source: site

market:
  value:
    rows:
      - [70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275, 300, 325, 350, 375, 400, 425,
          450]
      - [65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275, 300, 325, 350, 375, 400,
          425]
      - [60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 225, 250, 275]
      - [55, 60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200]
      - [50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 125]
      - [45, 50, 55, 60, 65, 70, 75, 80, 90]
      - [40, 45, 50, 55, 60, 65, 70]
      - [35, 40, 45, 50, 55, 60]
      - [30, 35, 40, 45, 50]
      - [0, 30, 35, 40, 45]
      - [0, 0, 30, 35, 40]
    zones:
      par: [[0, 4, 4], [1, 4, 4], [2, 4, 4], [3, 4, 4], [4, 4, 4], [5, 4, 4]]
      yellow: [[4, 0, 0], [5, 0, 1], [6, 1, 2], [7, 2, 3], [8, 3, 4], [9, 4, 4]]
      orange: [[6, 0, 0], [7, 0, 1], [8, 0, 2], [9, 1, 3], [10, 2, 4]]
      closes: [[9, 0, 0], [10, 0, 1]]
  source: site

corporations:
  source: site
  BBG: {name: "Buffalo, Brantford & Goderich Railway", home: J15, stations: 3, destination: N17}
  CA: {name: "Canada Air Line Railway", home: D17, stations: 3, destination: H15}
  CPR: {name: "Canadian Pacific Railroad", home: M4, stations: 4, destination: N11}
  CV: {name: "Credit Valley Railway", home: N11, home_city: 0, stations: 3, destination: I14}
  GT: {name: "Grand Trunk Railway", home: P9, stations: 4, destination: K8}
  GW: {name: "Great Western Railway", home: F15, stations: 4, destination: A20}
  LPS: {name: "London & Port Sarnia Railway", home: C14, stations: 2, destination: F17}
  TGB: {name: "Toronto, Grey & Bruce Railway", home: K8, stations: 2, destination: H5}
  THB: {name: "Toronto, Hamilton and Buffalo Railway", home: L15, stations: 2, destination: J11}
  WR: {name: "Welland Railway", home: O16, stations: 3, destination: L15}
  WGB: {name: "Wellington, Grey & Bruce Railway", home: J11, stations: 2, destination: F9}
  CGR: {name: Canadian Government Railway, stations: [100, 100, 100, 100, 100, 100, 100, 100, 100, 100]}

privates:
  source: site
  FT:
    name: Flos Tramway
    price: 20
    income: 5
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [L3]}}
  WSRC:
    name: Waterloo & Saugeen Railway Co.
    price: 40
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [I12]}}
      tile:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [I12], tiles: ["59"], replaces_lay: true}
        uses: 1
      station:
        when: [station_step]
        if: {owner: corporation}
        do: {kind: place_station, hexes: [I12], replaces_station: true}
        uses: 1
      closes: {when: [operating_round_ends], if: {used: true}, do: {kind: close}}
  TCC:
    name: The Canada Company
    price: 50
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [H11]}}
      tile:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [H11], tiles: ["3", "4", "58"]}
        uses: 1
  GLSC:
    name: Great Lakes Shipping Company
    price: 70
    income: 15
    powers:
      port:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: hex_marker
          hexes: [C14, D19, E18, F9, F17, H5, H7, H17, J5, J17, K2, M18, O18]
          amount: 20
          until_phase: "6"
        uses: 1
      closes: {when: [power_used], do: {kind: close}}
  NFSBC: {name: Niagara Falls Suspension Bridge Company, price: 100, income: 20}
  SCFTC: {name: St. Clair Frontier Tunnel Company, price: 100, income: 20}

rights:
  source: site
  bridge: {price: 50, supply: 3, private: NFSBC, royalty: 50, bonus: {at: [P17, P19], amount: 10}}
  tunnel: {price: 50, supply: 3, private: SCFTC, royalty: 50, bonus: {at: [B13], amount: 10}}
