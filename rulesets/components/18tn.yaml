# The market, corporations and privates of 18TN, designed by Mark Derrick.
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
