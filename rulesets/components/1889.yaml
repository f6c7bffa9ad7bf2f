# The market, corporations and privates of 1889, designed by Yasutaka Ikeda (池田 康隆).
market:
  source: site
  rows:
    - [75, 80, 90, 100, 110, 125, 140, 155, 175, 200, 225, 255, 285, 315, 350]
    - [70, 75, 80, 90, 100, 110, 125, 140, 155, 175, 200, 225, 255, 285, 315]
    - [65, 70, 75, 80, 90, 100, 110, 125, 140, 155, 175, 200]
    - [60, 65, 70, 75, 80, 90, 100, 110, 125, 140]
    - [55, 60, 65, 70, 75, 80, 90, 100]
    - [50, 55, 60, 65, 70, 75, 80]
    - [45, 50, 55, 60, 65, 70]
    - [40, 45, 50, 55, 60]
    - [30, 40, 45, 50]
    - [20, 30, 40, 45]
    - [10, 20, 30, 40]
  zones:
    par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3]]
    yellow: [[5, 0, 0], [6, 0, 1], [7, 0, 2], [8, 1, 3], [9, 2, 3], [10, 3, 3]]
    orange: [[8, 0, 0], [9, 0, 1], [10, 0, 2]]

corporations:
  source: site
  AR: {name: Awa Railroad, home: K8, stations: 2}
  IR: {name: Iyo Railway, home: E2, stations: 2}
  SR: {name: Sanuki Railway, home: I2, stations: 2}
  KO: {name: Takamatsu & Kotohira Electric Railway, home: K4, stations: 2}
  TR: {name: Tosa Electric Railway, home: F9, stations: 3}
  KU: {name: Tosa Kuroshio Railway, home: C10, stations: 1}
  UR: {name: Uwajima Railway, home: B7, stations: 3}

privates:
  source: site
  TR:
    name: Takamatsu E-Railroad
    price: 20
    income: 5
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [K4]}}
  MF:
    name: Mitsubishi Ferry
    price: 30
    income: 5
    powers:
      port:
        when: [stock_round, between_turns, track_step]
        if: {owner: player}
        do: {kind: lay_tiles, hexes: [B11, G10, I12, J9], tiles: ["437"]}
        uses: 1
  ER:
    name: Ehime Railway
    price: 40
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [C4]}}
      upgrade:
        when: [sold_to_corporation]
        do: {kind: lay_tiles, hexes: [C4], tiles: ["12", "13", "14", "15", "205", "206"]}
  SMR:
    name: Sumitomo Mines Railway
    price: 50
    income: 15
    powers:
      mountains:
        when: [always]
        if: {owner: corporation}
        do: {kind: terrain_discount, terrain: mountain, amount: 80}
  DR:
    name: Dougo Railway
    price: 60
    income: 15
    powers:
      exchange:
        when: [any_time]
        if: {owner: player}
        do: {kind: exchange_for_share, corporation: IR}
  SIR:
    name: South Iyo Railway
    price: 80
    income: 20
    min_players: 3
  UTF:
    name: Uno-Takamatsu Ferry
    price: 150
    income: 30
    min_players: 4
    powers:
      stays: {when: [always], if: {owner: player}, do: {kind: stay_open}}
      kept: {when: [always], if: {from_phase: "5"}, do: {kind: not_for_sale}}
      raise:
        when: [phase_starts]
        if: {owner: player, phase: "5"}
        do: {kind: set_income, income: 50}
