# The corporations and privates of 18Texas, designed by Scott Petersen.
corporations:
  source: site
  T&P: {name: Texas and Pacific Railway, home: D9, home_city: 1, stations: 5}
  MKT: {name: Missouri–Kansas–Texas Railway, home: B11, stations: 4}
  SP: {name: Southern Pacific Railroad, home: I14, stations: 5}
  MP: {name: Missouri Pacific Railroad, home: G10, stations: 4}
  SSW: {name: St. Louis Southwestern Railway, home: D15, stations: 3}
  SAA: {name: San Antonio and Aransas Pass, home: J5, stations: 3}

privates:
  source: site
  BBBCRC:
    name: Buffalo Bayou, Brazos and Colorado Railway Company
    price: 50
    income: 10
    powers:
      blocks: {when: [always], do: {kind: block_hexes, hexes: [J13]}}
  GRRRC:
    name: Galveston and Red River Railway Company
    price: 80
    income: 20
    powers:
      houston:
        when: [track_step]
        if: {from_phase: "3"}
        used_by: companies
        do: {kind: lay_tiles, hexes: [I14], tiles: ["511"], replaces_lay: upgrade, then_station: true}
        uses: 1
  JG:
    name: Jay Gould
    price: 200
    income: 5
    powers:
      presidency: {when: [first_bought], do: {kind: give_presidency, funded: true}}
  IGN:
    name: International–Great Northern
    price: 210
    income: 30
    min_players: 4
    powers:
      share: {when: [first_bought], do: {kind: give_share}}
      blocks: {when: [always], do: {kind: block_hexes, hexes: [D13, E12]}}
      build:
        when: [track_step]
        if: {from_phase: "3"}
        used_by: companies
        do: {kind: lay_tiles, hexes: [D13, E12], tiles: ["8", "9"], joined: true}
        uses: 2
  NOPR:
    name: New Orleans Pacific Railroad
    price: 240
    income: 40
    min_players: 5
    powers:
      share: {when: [first_bought], do: {kind: give_share}}
      san-antonio:
        when: [track_step]
        if: {from_phase: "3"}
        used_by: companies
        do: {kind: lay_tiles, hexes: [J5], tiles: ["511"], forced: true, replaces_lay: upgrade, then_station: true}
        uses: 1
