# The market, phases, trains, corporations and privates of 18TN, designed by Mark Derrick.
market:
  source: site
  rows:
    - [60, 70, 80, 90, 100, 110, 120, 130, 150, 170, 190, 210, 230, 250, 275, 300]
    - [55, 60, 70, 80, 90, 100, 110, 120, 130, 150, 170, 190, 210, 230, 250]
    - [50, 55, 60, 70, 80, 90, 100, 110, 120, 130, 150, 170]
    - [45, 50, 55, 65, 75, 80, 90, 100]
    - [40, 45, 50, 60, 70, 75, 80]
    - [35, 40, 45, 55, 65]
    - [25, 30, 40, 50, 60]
  zones:
    ends_game: [[0, 15, 15]]
    par: [[1, 4, 4], [2, 3, 4], [3, 3, 4]]
    yellow: [[3, 0, 1], [4, 1, 2], [5, 2, 4], [6, 3, 4]]
    orange: [[4, 0, 0], [5, 0, 1], [6, 0, 2]]

phases:
  state: disputed
  source: list
  note: The sources differ on the tiles of phase 4.
  readings:
    - value:
        "2": {train_limit: 4, tile_colors: [yellow]}
        "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
        3½:
          starts_on: 3'
          train_limit: 4
          tile_colors: [yellow, green]
          operating_rounds: 2
          note: "Phase 3½: Starts with the fourth 3 train and brings the Civil War."
        "4":
          starts_on: "4"
          train_limit: 3
          tile_colors: [yellow, green, brown]
          operating_rounds: 2
        "5":
          starts_on: "5"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "6":
          starts_on: "6"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        6½: {starts_on: 6', train_limit: 2, tile_colors: [yellow, green, brown],
            operating_rounds: 3, note: "Phase 6½: Starts with the second 6 train."}
        "8":
          starts_on: "8"
          train_limit: 2
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: list
    - value: &phases
        "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
        "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
        3½: {starts_on: 3', train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
        "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
        "5":
          starts_on: "5"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "6":
          starts_on: "6"
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        6½:
          starts_on: 6'
          train_limit: 2
          tile_colors: [yellow, green, brown]
          operating_rounds: 3
        "8":
          starts_on: "8"
          train_limit: 2
          tile_colors: [yellow, green, brown, gray]
          operating_rounds: 3
      source: site
  assume: *phases

trains:
  value:
    "2": {price: 80, count: 5, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 3, rusts_on: "6", reach: 3}
    3': {price: 180, count: 2, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 3, obsolete_on: 6', reach: 4}
    "5": {price: 450, count: 2, reach: 5}
    "6": {price: 600, count: 1, reach: 6}
    6': {price: 600, count: 1, reach: 6}
    "8": {price: 700, count: 7, reach: 8}
  source: site
  note: A primed train is an ordinary one that starts a half phase.

corporations:
  source: site
  SR: {name: Southern Railway, home: F17, stations: 4}
  GMO: {name: "Gulf, Mobile, and Ohio Railroad", home: G6, stations: 4}
  L&N: {name: Louisville and Nashville Railroad, home: B13, stations: 4}
  IC: {name: Illinois Central Railroad, home: D7, stations: 3, president: 30}
  NC&StL: {name: "Nashville, Chattanooga, and St. Louis Railroad", home: H15, stations: 2}
  TC: {name: Tennessee Central Railway, home: F11, stations: 2}

privates:
  source: site
  TCC:
    name: Tennessee Copper Co.
    price: 20
    income: 5
    powers:
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [H17], tiles: ["7", "8", "9"], free: true}
        uses: 1
  ETWCR:
    name: East Tennessee & Western Carolina Railroad
    price: 40
    income: 10
    powers:
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [F19], tiles: ["7", "8", "9"], free: true}
        uses: 1
  MCR:
    name: Memphis & Charleston Railroad
    price: 70
    income: 15
    powers:
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [H3], tiles: ["5", "6", "57"], free: true}
        uses: 1
  OWR:
    name: Oneida & Western Railroad
    price: 100
    income: 20
    powers:
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [E16], tiles: ["7", "8", "9"], free: true}
        uses: 1
  LNR:
    name: Louisville and Nashville Railroad
    price: 175
    income: 0
    powers:
      presidency: {when: [first_bought], do: {kind: give_presidency, corporation: L&N}}
      closes: {when: [started], if: {corporation: tied}, do: {kind: close}}
