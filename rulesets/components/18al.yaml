# The market, phases, trains, corporations and privates of 18AL, designed by Mark Derrick.
market:
  source: site
  rows:
    - [60, 65, 70, 75, 80, 90, 105, 120, 135, 150, 170, 190, 215, 240, 270, 300]
    - [55, 60, 65, 70, 75, 80, 90, 105, 120, 135, 150, 170, 190, 215, 240]
    - [50, 55, 60, 65, 70, 75, 80, 90, 105, 120, 135, 150, 170]
    - [45, 50, 55, 60, 65, 70, 75, 80, 90, 105, 120]
    - [40, 45, 50, 55, 60, 65, 70, 75]
    - [35, 40, 45, 50, 55]
    - [30, 35, 40, 45, 50]
  zones:
    par: [[0, 5, 6], [1, 3, 4], [2, 2, 2]]
    ends_game: [[0, 15, 15]]
    yellow: [[2, 0, 0], [3, 0, 1], [4, 0, 2], [5, 0, 4], [6, 0, 4]]

phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "7": {starts_on: "7", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    4D:
      starts_on: 4D
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site

trains:
  state: disputed
  source: list
  note: The sources differ on the number of 4D trains.
  readings:
    - value:
        "2": {count: 5, rusts_on: "4"}
        "3": {count: 4, rusts_on: "6"}
        "4": {count: 3, obsolete_on: "7"}
        "5": {count: 2}
        "6": {count: 1}
        "7": {count: 1}
        4D: {count: unlimited}
      source: list
    - value: &trains
        "2":
          price: 100
          count: 5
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
          obsolete_on: "7"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5":
          price: 450
          count: 2
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "6":
          price: 630
          count: 1
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        "7":
          price: 700
          count: 1
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 7, visit: 7}]
        4D:
          price: 800
          count: 5
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
          multiplier: 2
          multiplies: [city, offboard]
      source: site
  assume: *trains

corporations:
  source: site
  L&N: {name: Louisville & Nashville Railroad, home: A4, stations: 4, destination: G4}
  M&O: {name: Mobile & Ohio Railroad, home: Q2, stations: 4, destination: K2}
  WRA: {name: Western Railway of Alabama, home: L5, stations: 4, destination: J7}
  ATN: {name: "Alabama, Tennessee & Northern Railroad", home: F1, stations: 3, destination: L1}
  ABC: {name: "Atlanta, Birmingham & Coast Railroad", home: G6, stations: 2, destination: G4}
  TAG: {name: "Tennessee, Alabama & Georgia Railway", home: E6, stations: 2, destination: G4}

privates:
  source: site
  TR:
    name: Tuscumbia Railway
    price: 20
    income: 5
  SNAR:
    name: South & North Alabama Railroad
    price: 40
    income: 10
    powers:
      coal:
        when: [own_turn]
        if: {owner: corporation, has_train: true}
        do: {kind: hex_marker, hexes: [H3, G4, H5, G6, E6], amount: 10, connected: true, until_phase: "6"}
        uses: 1
  BLC:
    name: Brown & Sons Lumber Co.
    price: 70
    income: 15
    powers:
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [G2, M2, O4, N5, P5], tiles: ["445"], free: true, forced: true, vacant: true}
        uses: 1
  M&C:
    name: Memphis & Charleston Railroad
    price: 100
    income: 20
    powers:
      lee:
        when: [always]
        if: {owner: corporation}
        do:
          kind: route_bonus
          bonus: {name: Robert E. Lee, between: [[G4], [G8]], amount: 20, once: true}
        outlives: true
      pan-american:
        when: [always]
        if: {owner: corporation}
        do:
          kind: route_bonus
          bonus: {name: Pan American, between: [[A4], [Q2]], amount: 40, once: true}
        outlives: true
  NDY:
    name: New Decatur Yards
    price: 120
    income: 20
    powers:
      discount:
        when: [trains_step]
        if: {owner: corporation}
        do: {kind: train_discount, trains: ["3", "4", "5"], percent: 50}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
