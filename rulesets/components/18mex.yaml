# The privates, companies and finer rules of 18MEX, designed by Mark Derrick.
source: site

certificates:
  major: {share: 10, president: 20}
  minor:
    share: 100
    president: 100
    priced: false
    pays: half
    skips: [station, trains, last_call, buy_privates]

privates:
  MCAR: {name: Mexico City-Acapulco Railroad, price: 20, income: 5}
  KCMO:
    name: Kansas City, Mexico & Orient Railroad
    price: 40
    income: 10
    powers:
      canyon:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [F5], tiles: ["470"], discount: 60, forced: true, unbuilt: true}
        uses: 1
      closes: {when: [power_used], do: {kind: close}}
  A:
    name: Interoceanic Railroad
    price: 50
    income: 0
    powers:
      minor: {when: [first_bought], do: {kind: give_company, corporation: A}}
      kept: {when: [always], do: {kind: not_for_sale}}
      stall: {when: [auction_stalls], if: {owner: player}, do: {kind: give_cash, amount: 15}}
      minor-stall:
        {when: [auction_stalls], if: {owner: player}, do: {kind: give_cash, amount: 15, to: tied}}
      share:
        when: [phase_starts]
        if: {from_phase: 3½}
        do: {kind: give_share, corporation: NdM, reserved: 5}
      folds: {when: [phase_starts], if: {from_phase: 3½}, do: {kind: fold_company, cash_to: NdM}}
  B:
    name: Sonora-Baja California Railway
    price: 50
    income: 0
    powers:
      minor: {when: [first_bought], do: {kind: give_company, corporation: B}}
      kept: {when: [always], do: {kind: not_for_sale}}
      stall: {when: [auction_stalls], if: {owner: player}, do: {kind: give_cash, amount: 15}}
      minor-stall:
        {when: [auction_stalls], if: {owner: player}, do: {kind: give_cash, amount: 15, to: tied}}
      share:
        when: [phase_starts]
        if: {from_phase: 3½}
        do: {kind: give_share, corporation: NdM, reserved: 5}
      folds: {when: [phase_starts], if: {from_phase: 3½}, do: {kind: fold_company, cash_to: NdM}}
  C:
    name: Southeastern Railway
    price: 50
    income: 0
    powers:
      minor: {when: [first_bought], do: {kind: give_company, corporation: C}}
      kept: {when: [always], do: {kind: not_for_sale}}
      stall: {when: [auction_stalls], if: {owner: player}, do: {kind: give_cash, amount: 15}}
      minor-stall:
        {when: [auction_stalls], if: {owner: player}, do: {kind: give_cash, amount: 15, to: tied}}
      share:
        when: [phase_starts]
        if: {from_phase: 3½}
        do: {kind: give_share, corporation: UdY, reserved: 10}
      folds: {when: [phase_starts], if: {from_phase: 3½}, do: {kind: fold_company, cash_to: UdY}}
  MIR:
    name: Mexican International Railroad
    price: 100
    income: 20
    powers:
      share: {when: [first_bought], do: {kind: give_share, corporation: CHI}}
  MNR:
    name: Mexican National Railroad
    price: 140
    income: 20
    powers:
      presidency: {when: [first_bought], do: {kind: give_presidency, corporation: NdM}}
      kept: {when: [always], do: {kind: not_for_sale}}
      closes: {when: [train_bought], if: {corporation: tied}, do: {kind: close}}

corporations:
  A: {name: Interoceanic Railroad, kind: minor, home: M12, stations: 1, starting_trains: ["2"]}
  B: {name: Sonora-Baja Railway, kind: minor, home: K6, stations: 1, starting_trains: ["2"]}
  C: {name: Southeastern Railway, kind: minor, home: S12, stations: 1, starting_trains: ["2"]}
  CHI: {name: Chihuahua Pacific Railway, home: E6, stations: 4}
  NdM:
    name: National Railways of Mexico
    home: O10
    stations: 4
    powers:
      limit: {when: [always], do: {kind: extra_trains, trains: 1}}
  MC: {name: Mexican Central Railway, home: I8, stations: 2}
  FCP: {name: Pacific Railroad, home: B3, stations: 4}
  TM: {name: Texas-Mexican Railway, home: I12, stations: 2}
  MEX: {name: Mexican Railway, home: P13, stations: 3}
  SPM: {name: Southern Pacific Railroad of Mexico, home: O8, stations: 3}
  UdY: {name: United Railways of Yucatan, home: Q14, stations: 2}

homes: {A: {placed: setup}, B: {placed: setup}, C: {placed: setup}}
reserved_shares: {NdM: [5, 5, 10], UdY: [10]}
trading_opens: {NdM: 3½}
split_sales: true
dividend_rounding: up
mail: home_city
tile_lays_by_kind: {minor: {tiles: 1, upgrades: never}}
paired_tiles: {479MC: 479P, 485MC: 485P, 486MC: 486P}
special_tiles: ["470"]
final_tiles: ["470"]
