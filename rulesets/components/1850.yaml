# The corporations and privates of 1850, designed by Bill Dixon.
corporations:
  source: site
  CBQ: {name: Chicago Burlington & Quincy Railroad, home: I18, home_city: 1, stations: 4}
  MILW: {name: "Chicago Milwaukee, St. Paul & Pacific Railroad", home: G18, stations: 3}
  RI: {name: "Chicago, Rock Island and Pacific Railway", home: H11, stations: 4}
  GN: {name: Great Northern Railway, home: D9, stations: 3}
  KATY: {name: Missouri-Kansas-Texas Railroad, home: K6, stations: 3}
  MP: {name: Missouri Pacific Railroad, home: L13, stations: 3}
  NP: {name: Northern Pacific Railway, home: B11, stations: 3}
  SOO: {name: Soo Line Railroad, home: F13, stations: 3}
  UP: {name: Union Pacific Railroad, home: I4, stations: 3}

privates:
  source: site
  GRSC:
    name: Great River Shipping Company
    price: 20
    income: 5
  CM:
    name: Crédit Mobilier
    price: 40
    income: 10
    powers:
      union_pacific:
        when: [always]
        if: {from_phase: "3"}
        do: {kind: sale_terms, buyers: [UP], most: 120}
      build:
        when: [track_step]
        if: {owner: corporation, has_laid: true}
        do:
          kind: lay_tiles
          hexes: [A4, A6, B3, B5, C2, C4, C6, D3, D5, D7, E2, E4, E6, E8, F3, F5, F7, F9,
                F11, G2, G4, G6, G8, G10, H3, H5, H7, H9, I2, I4, I6, I8, I10, J3, J5, J7,
                J9, K2, K4, K6, K8, K10, L3, L5, L7, L9, L11, M4, M6, M8, M10]
          colors: [yellow]
          connected: true
        uses: 1
      diverted: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      to_president:
        when: [privates_pay]
        if: {owner: corporation, until_phase: "5"}
        do: {kind: give_cash, amount: 10, to: president}
      survives: {when: [always], if: {used: false}, do: {kind: stay_open}}
      idle: {when: [phase_starts], if: {phase: "5"}, do: {kind: set_income, income: 0}}
      kept: {when: [always], if: {from_phase: "5"}, do: {kind: not_for_sale}}
      closes: {when: [phase_starts], if: {phase: "6"}, do: {kind: close}}
  MRB:
    name: Mississippi River Bridge Company
    price: 40
    income: 10
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [L13]}}
      early_sale: {when: [always], if: {until_phase: "3"}, do: {kind: sale_terms, most: 40}}
      bridge:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [L13], colors: [yellow], connected: true, free: true}
        uses: 1
  GBC:
    name: Gant Brothers Construction Company
    price: 50
    income: 10
    powers:
      build:
        when: [track_step]
        if: {owner: corporation, has_laid: true}
        do: {kind: lay_tiles, colors: [yellow], connected: true, fee: 30}
        per_round: 1
      survives: {when: [always], do: {kind: stay_open}}
      idle: {when: [phase_starts], if: {phase: "5"}, do: {kind: set_income, income: 0}}
      kept: {when: [always], if: {from_phase: "5"}, do: {kind: not_for_sale}}
      closes: {when: [phase_starts], if: {phase: "6"}, do: {kind: close}}
  MRC:
    name: Mesabi Mining Company
    price: 80
    income: 15
    powers:
      early_sale: {when: [always], if: {until_phase: "3"}, do: {kind: sale_terms, most: 80}}
  WLG:
    name: Western Land Grant Company
    price: 90
    income: 20
    powers:
      build:
        when: [track_step]
        if: {owner: corporation, has_laid: true}
        do:
          kind: lay_tiles
          hexes: [A4, A6, B3, B5, C2, C4, C6, D3, D5, D7, E2, E4, E6, E8, F3, F5, F7, F9,
                F11, G2, G4, G6, G8, G10, H3, H5, H7, H9, I2, I4, I6, I8, I10, J3, J5, J7,
                J9, K2, K4, K6, K8, K10, L3, L5, L7, L9, L11, M4, M6, M8, M10]
          elsewhere: 1
          colors: [yellow]
          connected: true
        uses: 3
        per_round: 1
      spent: {when: [used_up], do: {kind: close}}
      survives: {when: [always], do: {kind: stay_open}}
      idle: {when: [phase_starts], if: {phase: "5"}, do: {kind: set_income, income: 0}}
      kept: {when: [always], if: {from_phase: "5"}, do: {kind: not_for_sale}}
      closes: {when: [phase_starts], if: {phase: "6"}, do: {kind: close}}
  MMR:
    name: Mississippi and Missouri Railroad
    price: 160
    income: 20
    powers:
      blocks: {when: [always], if: {owner: player}, do: {kind: block_hexes, hexes: [I12]}}
      share: {when: [first_bought], do: {kind: give_share, corporation: RI}}

rights:
  source: site
  mesabi:
    price: 80
    supply: 4
    private: MRC
    royalty: 40
    instead_of: tile
    or_lay_of: WLG
    track_to: A10
    opens: A10
  edge-northwest:
    price: 50
    companies: [GN, MILW, NP]
    instead_of: station
    track_to: A2
    bonus: {at: [A2], again: [A2]}
  edge-west:
    price: 50
    companies: [UP]
    instead_of: station
    track_to: F1
    bonus: {at: [F1], again: [F1]}
  edge-southwest:
    price: 50
    companies: [KATY]
    instead_of: station
    track_to: M2
    bonus: {at: [M2], again: [M2]}
  edge-sault:
    price: 50
    companies: [SOO]
    instead_of: station
    track_to: C20
    bonus: {at: [C20], again: [C20]}
