# The market, phases, trains, corporations and privates of 18GA, designed by Mark Derrick.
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

phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "8": {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  source: site

trains:
  state: disputed
  source: list
  note: The sources differ on the number of 8 trains. The 2 trains are counted as five plus one.
  readings:
    - value:
        "2": {count: 6, rusts_on: "4"}
        "3": {count: 4, rusts_on: "6"}
        "4": {count: 3, rusts_on: "8"}
        "5": {count: 2}
        "6": {count: 2}
        "8": {count: unlimited}
      source: list
    - value: &trains
        "2":
          price: 100
          count: 6
          rusts_on: "4"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        "3":
          price: 180
          count: 4
          rusts_on: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        "4":
          price: 300
          count: 3
          rusts_on: "8"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5":
          price: 450
          count: 2
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "6":
          price: 630
          count: 2
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        "8":
          price: 800
          count: 5
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
      source: site
  assume: *trains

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
