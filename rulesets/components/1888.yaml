# The market, phases, trains, corporations and privates of 1888, designed by Leonhard "Lonny" Orgler.
market:
  source: site
  rows:
    - [null, null, 95, 100, 110, 120, 130, 145, 160, 180, 200, 225, 250, 275, 300, 330, 360, 400]
    - [null, 85, 90, 95, 100, 110, 120, 130, 145, 160, 180, 200, 225, 250, 275, 300, 330, 360]
    - [75, 80, 85, 90, 95, 100, 110, 120, 130, 145, 160, 180, 200, 225, 250]
    - [70, 75, 80, 85, 90, 95, 100, 110, 120, 130, 145, 160]
    - [65, 70, 75, 80, 85, 90, 95, 100, 110, 120]
    - [60, 65, 70, 75, 80, 85, 90, 95]
    - [55, 60, 65, 70, 75, 80, 85]
    - [50, 55, 60, 65, 70, 75]
    - [40, 50, 55, 60, 65]
  zones:
    par: [[1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3], [6, 3, 3]]
    yellow: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 0, 3]]

phases:
  source: site
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}

trains:
  value:
    "2": {price: 80, count: 7, rusts_on: "4", reach: 2}
    "3": {price: 180, count: 6, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 5, rusts_on: D, reach: 4}
    "5": {price: 500, count: 3, reach: 5}
    "6": {price: 630, count: 2, reach: 6}
    D: {price: 900, count: unlimited, trade_in: {"4": 200, "5": 200, "6": 200}, reach: unlimited}
  source: site
  note: The counts are for 4 players.

corporations:
  source: site
  JHR: {name: Jingha Railway, home: C9, home_city: 1, stations: 3, destination: D12, destination_bonus: 30}
  SSL: {name: Shenshan Line, home: B18, home_city: 0, stations: 3, destination: C13, destination_bonus: 20}
  CDL: {name: Changda Line, home: A19, stations: 4, destination: E17, destination_bonus: 20}
  HJR: {name: Hanji Railway, home: F6, stations: 4, destination: G9, destination_bonus: 20}
  TJL: {name: Taijiao Line, home: E3, stations: 4, destination: H4, destination_bonus: 20}
  LYR: {name: Lanyan Railway, home: F16, stations: 3, destination: H14, destination_bonus: 20}
  JZR: {name: Jingzhan Railway, home: C9, home_city: 0, stations: 3, destination: B6, destination_bonus: 40}
  ZDR: {name: Zidong Railway, home: G11, stations: 3, destination: F12, destination_bonus: 40}

privates:
  source: site
  KT:
    name: Kaiping Tramway
    price: 25
    income: 5
  TA:
    name: Terracotta Army
    price: 50
    income: 10
    powers:
      build:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [H2], tiles: ["L39"], free: true, forced: true}
        uses: 1
  HS:
    name: Heng Shan
    price: 75
    income: 15
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [C5]}}
      build:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [C5], tiles: ["L41"], free: true, forced: true, vacant: true}
        uses: 1
  CW:
    name: Great Wall of China
    price: 100
    income: 20
    powers:
      build:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: lay_tiles
          hexes: [B4, B6, B8, B10, B16, C3, C7, C11, C13, C15, D2, D4, D6, E3, F4]
          colors: [yellow]
          count: 2
          joined: true
          free: true
        uses: 1
  YRF:
    name: Yanda Railway Ferry
    price: 125
    income: 25
    powers:
      build:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, placed: {E17: L40a, F16: L40b}, together: true, forced: true, free: true}
        uses: 1
  FC:
    name: Forbidden City
    price: 150
    income: 30
    powers:
      exchange:
        when: [stock_round]
        if: {owner: player}
        do: {kind: exchange_for_share, station_on: C9}
