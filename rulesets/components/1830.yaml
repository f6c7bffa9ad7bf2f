# The market, corporations and privates of 1830, designed by Francis Tresham.
market:
  source: site
  rows:
    - [60, 67, 71, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 225, 250, 275, 300, 325, 350]
    - [53, 60, 66, 70, 76, 82, 90, 100, 112, 126, 142, 160, 180, 200, 220, 240, 260, 280, 300]
    - [46, 55, 60, 65, 70, 76, 82, 90, 100, 111, 125, 140, 155, 170, 185, 200]
    - [39, 48, 54, 60, 66, 71, 76, 82, 90, 100, 110, 120, 130]
    - [32, 41, 48, 55, 62, 67, 71, 76, 82, 90, 100]
    - [25, 34, 42, 50, 58, 65, 67, 71, 75, 80]
    - [18, 27, 36, 45, 54, 63, 67, 69, 70]
    - [10, 20, 30, 40, 50, 60, 67, 68]
    - [null, 10, 20, 30, 40, 50, 60]
    - [null, null, 10, 20, 30, 40, 50]
    - [null, null, null, 10, 20, 30, 40]
  zones:
    yellow: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 1, 3], [4, 2, 3], [5, 3, 4], [6, 4, 4],
        [7, 4, 5], [8, 5, 6], [9, 6, 6]]
    par: [[0, 6, 6], [1, 6, 6], [2, 6, 6], [3, 6, 6], [4, 6, 6], [5, 6, 6]]
    orange: [[3, 0, 0], [4, 0, 1], [5, 1, 2], [6, 2, 3], [7, 3, 3], [8, 4, 4], [9, 5, 5],
        [10, 6, 6]]
    brown: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 1, 3], [9, 2, 4], [10, 3, 5]]

corporations:
  source: site
  PRR: {name: Pennsylvania Railroad, home: H12, stations: 4}
  NYC: {name: New York Central Railroad, home: E19, stations: 4}
  CPR: {name: Canadian Pacific Railroad, home: A19, stations: 4}
  B&O: {name: Baltimore & Ohio Railroad, home: I15, stations: 3}
  C&O: {name: Chesapeake & Ohio Railroad, home: F6, stations: 3}
  ERIE: {name: Erie Railroad, home: E11, stations: 3}
  NYNH: {name: "New York, New Haven & Hartford Railroad", home: G19, home_city: 0, stations: 2}
  B&M: {name: Boston & Maine Railroad, home: E23, stations: 2}

privates:
  source: site
  SV:
    name: Schuylkill Valley
    price: 20
    income: 5
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [G15]}}
  CS:
    name: Champlain & St.Lawrence
    price: 40
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [B20]}}
      build:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [B20], tiles: ["3", "4", "58"]}
        uses: 1
  DH:
    name: Delaware & Hudson
    price: 70
    income: 15
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [F16]}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [F16], tiles: ["57"], replaces_lay: true, then_station: true}
        uses: 1
  MH:
    name: Mohawk & Hudson
    price: 110
    income: 20
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [D18]}}
      exchange:
        when: [any_time]
        if: {owner: player}
        do: {kind: exchange_for_share, corporation: NYC, sources: [ipo, pool]}
  CA:
    name: Camden & Amboy
    price: 160
    income: 25
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [H18]}}
      share: {when: [first_bought], do: {kind: give_share, corporation: PRR}}
  BO:
    name: Baltimore & Ohio
    price: 220
    income: 30
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [I13, I15]}}
      presidency: {when: [first_bought], do: {kind: give_presidency, corporation: B&O}}
      kept: {when: [always], do: {kind: not_for_sale}}
      closes: {when: [train_bought], if: {corporation: tied}, do: {kind: close}}
