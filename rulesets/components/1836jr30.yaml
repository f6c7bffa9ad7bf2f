# The trains, corporations and privates of 1836Jr30, designed by David G. D. Hecht.
market: {like: "1830"}
phases: {like: "1830"}

trains:
  source: site
  "2": {price: 80, count: 5, rusts_on: "4", reach: 2}
  "3": {price: 180, count: 4, rusts_on: "6", reach: 3}
  "4": {price: 300, count: 3, rusts_on: D, reach: 4}
  "5": {price: 450, count: 2, reach: 5}
  "6": {price: 630, count: 2, reach: 6}
  D:
    price: 1100
    count: 5
    available_from_phase: "6"
    trade_in: {"4": 300, "5": 300, "6": 300}
    reach: unlimited

corporations:
  source: site
  B: {name: Chemins de Fer de L'État Belge, home: H6, stations: 4}
  GCL: {name: Grande Compagnie du Luxembourg, home: I9, stations: 4}
  Nord: {name: Chemin de Fer du Nord, home: I3, stations: 3}
  NBDS: {name: Noord-Brabantsch-Duitsche Spoorweg-Maatschappij, home: E11, stations: 3}
  HSM: {name: Hollandsche IJzeren Spoorweg Maatschappij, home: D6, stations: 2}
  NFL: {name: Noord-Friesche Locaal, home: A9, stations: 2}

privates:
  source: site
  ACC:
    name: Amsterdam Canal Company
    price: 20
    income: 5
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [D6]}}
  E-SF:
    name: Enkhuizen-Stavoren Ferry
    price: 40
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [B8]}}
      build:
        when: [own_turn]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [B8], tiles: ["2", "56"], free: true}
        uses: 1
  CdH:
    name: Charbonnages du Hainaut
    price: 70
    income: 15
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [J8]}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [J8], tiles: ["57"], replaces_lay: true, then_station: true}
        uses: 1
  GCB:
    name: Grand Central Belge
    price: 110
    income: 20
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [G7, G9, H10]}}
      exchange:
        when: [any_time]
        if: {owner: player}
        do: {kind: exchange_for_share, corporation: B, sources: [ipo, pool]}
  CFL:
    name: Chemins de Fer Luxembourgeois
    price: 160
    income: 25
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [K11, J12]}}
      share: {when: [first_bought], do: {kind: give_share, corporation: GCL}}
  CFLV:
    name: Chemin de Fer de Lille à Valenciennes
    price: 220
    income: 30
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [I3, J4]}}
      presidency: {when: [first_bought], do: {kind: give_presidency, corporation: Nord}}
      kept: {when: [always], do: {kind: not_for_sale}}
      closes: {when: [train_bought], if: {corporation: tied}, do: {kind: close}}
