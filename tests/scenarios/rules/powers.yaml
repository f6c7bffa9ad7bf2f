id: powers
name: 1889 with a private for each sort of power
extends: "1889"
summary: Privates modelled on those of other titles, for the scenarios of powers.

route_bonuses: {markers: true}
privates:
  PAIR:
    price: 10
    income: 0
    powers:
      build:
        when: [own_turn]
        do: {kind: lay_tiles, hexes: [G6, G8], colors: [yellow], count: 2, joined: true, free: true}
        uses: 1
  LINK:
    price: 10
    income: 0
    powers:
      build: {when: [own_turn], do: {kind: lay_tiles, hexes: [F3, G4], links: true}, uses: 1}
  LENT:
    price: 10
    income: 0
    powers:
      build:
        when: [track_step]
        used_by: companies
        do: {kind: lay_tiles, hexes: [G6, G8], discount: 30, replaces_lay: true}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  MINE:
    price: 10
    income: 0
    powers:
      build:
        when: [track_step]
        do: {kind: lay_tiles, tiles: ["7", "8", "9"], connected: true, free_terrain: true}
        per_round: 1
      mine:
        when: [power_used]
        do: {kind: hex_marker, amount: 10, others: same, passed: true, bars_track: true}
  STATION:
    price: 20
    income: 0
    powers:
      keeps: {when: [always], do: {kind: keep_space, hex: F3}}
      station:
        when: [own_turn]
        do: {kind: place_station, hexes: [F3], piece: extra, until_phase: "4"}
        uses: 1
  REMOTE:
    price: 10
    income: 0
    powers:
      station:
        when: [station_step]
        do: {kind: place_station, hexes: [G4, C4], trackless: true, replaces_station: true}
        uses: 1
  BOAT:
    price: 10
    income: 0
    powers:
      lends:
        when: [privates_pay]
        if: {owner: player}
        do: {kind: hex_marker, amounts: {F1: 40, J1: 20}, placing: moves, until_phase: "6"}
      moves:
        when: [own_turn]
        if: {owner: corporation, steps: [track, station, routes]}
        do: {kind: hex_marker, amounts: {F1: 40, J1: 20}, placing: moves, until_phase: "6"}
        per_round: 1
  BONUS:
    price: 10
    income: 0
    powers:
      bonus: {when: [always], do: {kind: route_bonus, bonus: {at: [F1], amount: 30}}, outlives: true}
  TRAIN:
    price: 20
    income: 0
    powers:
      train: {when: [sold_to_corporation], do: {kind: give_train, train: "2", saleable: false}}
      early:
        when: [always]
        if: {until_phase: "3"}
        do: {kind: sale_terms, buyers: [IR], most: 50}
  HALF:
    price: 10
    income: 0
    powers:
      half: {when: [trains_step], do: {kind: train_discount, trains: ["3"], percent: 50}, uses: 1}
      closes: {when: [used_up], do: {kind: close}}
  PICK:
    price: 20
    income: 0
    powers:
      choice: {when: [sold_to_corporation], do: {kind: choose, options: [cash, hills]}}
      cash: {when: [chosen], if: {chosen: cash}, do: {kind: give_cash, amount: 25}}
      hills: {when: [always], if: {chosen: hills}, do: {kind: lay_discount, amount: 30, costly_only: true}}
  REWARD:
    price: 10
    income: 0
    powers:
      reward:
        when: [tile_laid]
        if: {corporation: owner, hexes: [F5], color: yellow}
        do: {kind: give_cash, amount: 20}
  SCRAP:
    price: 10
    income: 0
    powers:
      scrap: {when: [train_rusts], if: {corporation: owner}, do: {kind: give_cash, by_train: {"2": 30}}}
      fees: {when: [always], do: {kind: lay_fees, fees: [10, 0]}}
