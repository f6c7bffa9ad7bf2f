# The market, corporations and privates of 18Chesapeake, designed by Scott Petersen.
market:
  source: site
  replace: true
  rows:
    - [80, 85, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350, 375]
    - [75, 80, 85, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 275, 300, 325, 350]
    - [70, 75, 80, 85, 95, 105, 115, 130, 145, 160, 180, 200]
    - [65, 70, 75, 80, 85, 95, 105, 115, 130, 145]
    - [60, 65, 70, 75, 80, 85, 95, 105]
    - [55, 60, 65, 70, 75, 80]
    - [50, 55, 60, 65]
    - [40, 45, 50]
  zones: {par: [[2, 4, 4], [3, 3, 3], [4, 2, 2]], yellow: [[5, 0, 0], [6, 0, 1], [7, 0, 2]]}

corporations:
  source: site
  replace: true
  PRR: {name: Pennsylvania Railroad, home: F2, stations: 4}
  PLE: {name: Pittsburgh and Lake Erie Railroad, home: A3, stations: 3}
  SRR: {name: Strasburg Rail Road, home: H4, stations: 2}
  B&O: {name: Baltimore & Ohio Railroad, home: H6, home_city: 0, stations: 3}
  C&O: {name: Chesapeake & Ohio Railroad, home: G13, stations: 4}
  LV: {name: Lehigh Valley Railroad, home: J2, stations: 2}
  C&A: {name: Camden & Amboy Railroad, home: J6, stations: 2}
  N&W: {name: Norfolk & Western Railway, home: C13, stations: 3}

privates:
  source: site
  replace: true
  D&R:
    name: Delaware and Raritan Canal
    price: 20
    income: 5
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [K3]}}
  C-P:
    name: Columbia - Philadelphia Railroad
    price: 40
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [H2, I3]}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [H2, I3], tiles: ["8", "9"], together: true}
        uses: 1
  B&S:
    name: Baltimore and Susquehanna Railroad
    price: 50
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F4, G5]}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [F4, G5], tiles: ["8", "9"], together: true}
        uses: 1
  C&OC:
    name: Chesapeake and Ohio Canal
    price: 80
    income: 15
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [D2]}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [D2], tiles: ["57"], replaces_lay: true, then_station: true}
        uses: 1
  B&OR:
    name: Baltimore & Ohio Railroad
    price: 100
    income: 0
    powers:
      share: {when: [first_bought], do: {kind: give_share, corporation: B&O}}
  CV:
    name: Cornelius Vanderbilt
    price: 200
    income: 30
    powers:
      presidency: {when: [first_bought], do: {kind: give_presidency, percent: 20}}
      kept: {when: [always], do: {kind: not_for_sale}}
      closes: {when: [train_bought], if: {corporation: tied}, do: {kind: close}}
