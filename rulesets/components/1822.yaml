# The companies, privates and rounds of 1822, designed by Simon Cutforth. The regional scenarios use
# some of them.
certificates:
  source: site
  major: {share: 10, president: 20, par_zones: [par_1]}
  minor:
    share: 100
    president: 100
    price_multiple: 2
    pays: half
    skips: [destinations, station, acquire_minor, issue_or_redeem]

rounds:
  source: site
  stock:
    label: SR
    turns: players
    steps: [trade_shares]
    anytime: [powers]
    after: [settle_bids, sold_out_rise]
  order: {label: Choices, turns: once, steps: [player_order]}
  operating:
    label: OR
    turns: operating
    before: [private_income]
    steps: [home_stations, discard, leadoff_train, take_privates, track, destinations, station,
        routes, dividend, trains, acquire_minor, issue_or_redeem]
    anytime: [powers]

sequence:
  source: site
  cycle: [stock, order, {round: operating, times: phase}]

corporations:
  source: site
  "1": {name: Great North of Scotland Railway, kind: minor, home: H1, stations: 1}
  "2": {name: Lanarkshire & Dumbartonshire Railway, kind: minor, home: E2, stations: 1}
  "3": {name: Edinburgh & Dalkeith Railway, kind: minor, home: H5, stations: 1}
  "4": {name: Newcastle & North Shields Railway, kind: minor, home: K10, stations: 1}
  "5": {name: Stockton and Darlington Railway, kind: minor, home: J15, stations: 1}
  "6": {name: Furness railway, kind: minor, home: G16, stations: 1}
  "7": {name: Warrington & Newton Railway, kind: minor, home: H23, stations: 1}
  "8": {name: Manchester Sheffield & Lincolnshire Railway, kind: minor, home: K24, stations: 1}
  "9": {name: East Lincolnshire Railway, kind: minor, home: N23, stations: 1}
  "10": {name: Grand Junction Railway, kind: minor, home: I30, stations: 1}
  "11": {name: Great Northern Railway, kind: minor, home: M30, stations: 1}
  "12": {name: Eastern Union Railway, kind: minor, home: P35, stations: 1}
  "13": {name: Headcorn & Maidstone Junction Light Railway, kind: minor, home: O40, stations: 1}
  "14": {name: Metropolitan Railway, kind: minor, stations: [20]}
  "15": {name: London Tilbury & Southend Railway, kind: minor, home: M38, home_city: 4, stations: 1}
  "16": {name: Wycombe Railway, kind: minor, home: M38, home_city: 2, stations: 1}
  "17": {name: London & Southampton Railway, kind: minor, home: J41, stations: 1}
  "18": {name: Somerset & Dorset Joint Railway, kind: minor, home: I42, stations: 1}
  "19": {name: Penarth Harbour & Dock Railway Company, kind: minor, home: F35, stations: 1}
  "20": {name: Monmouthshire Railway & Canal Company, kind: minor, home: F33, stations: 1}
  "21": {name: Taff Vale railway, kind: minor, home: E34, stations: 1}
  "22": {name: Exeter and Crediton Railway, kind: minor, home: D41, stations: 1}
  "23": {name: West Cornwall Railway, kind: minor, home: A42, stations: 1}
  "24": {name: The Swansea and Mumbles Railway, kind: minor, home: D35, stations: 1}
  LNWR:
    name: London and North Western Railway
    home: M38
    home_city: 3
    stations: 2
    destination: I22
    destination_station: with_home
    president: 10
  GWR: {name: Great Western Railway, home: M38, home_city: 1, stations: 2, destination: G36}
  LBSCR:
    name: "London, Brighton and South Coast Railway"
    home: M38
    home_city: 0
    stations: 2
    destination: M42
  SECR:
    name: South Eastern & Chatham Railway
    home: M38
    home_city: 5
    stations: 2
    destination: P41
    powers:
      channel: {when: [always], do: {kind: station_price, hexes: [P43], price: 0}}
  CR: {name: Caledonian Railway, home: E6, stations: 2, destination: G12}
  MR: {name: Midland Railway, home: J29, stations: 2, destination: L19}
  LYR: {name: Lancashire & Yorkshire Railway, home: G22, stations: 2, destination: I22}
  NBR: {name: North British Railway, home: H5, stations: 2, destination: H1}
  SWR: {name: South Wales Railway, home: H33, stations: 2, destination: C34}
  NER: {name: North Eastern Railway, home: L19, stations: 2, destination: H5}

privates:
  source: site
  P1:
    name: BEC (5-Train)
    price: 0
    income: 5
    powers:
      taken: {when: [always], if: {from_phase: "5"}, do: {kind: sale_terms, kinds: [major]}}
      train: {when: [sold_to_corporation], do: {kind: give_train, train: 5P, needs_room: false}}
      closes: {when: [sold_to_corporation], do: {kind: close}}
  P2:
    name: MtonR (Remove Town)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "2"}, do: {kind: sale_terms}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: assist_lay, removes_town: true}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  P3:
    name: S&HR (Permanent 2T)
    price: 0
    income: 0
    powers:
      taken: {when: [always], if: {from_phase: "2"}, do: {kind: sale_terms, kinds: [major]}}
      train: {when: [sold_to_corporation], do: {kind: give_train, train: 2P, needs_room: false}}
      closes: {when: [sold_to_corporation], do: {kind: close}}
  P4:
    name: SDR (Permanent 2T)
    price: 0
    income: 0
    powers:
      taken: {when: [always], if: {from_phase: "2"}, do: {kind: sale_terms, kinds: [major]}}
      train: {when: [sold_to_corporation], do: {kind: give_train, train: 2P, needs_room: false}}
      closes: {when: [sold_to_corporation], do: {kind: close}}
  P5:
    name: LC&DR (English Channel)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "3"}, do: {kind: sale_terms, kinds: [major]}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      channel:
        when: [track_step, station_step]
        if: {owner: corporation}
        do: {kind: place_exchange_station, hex: P43, tiles: [X9, X15]}
        uses: 1
      release:
        when: [station_step]
        if: {owner: corporation}
        do: {kind: release_station}
        uses: 1
      closes: {when: [power_used], do: {kind: close}}
  P6:
    name: L&SR (Mail Contract)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "3"}, do: {kind: sale_terms, kinds: [major]}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      mail:
        when: [always]
        do:
          kind: route_bonus
          bonus:
            name: mail
            again: [any]
            looks_at: ends
            divided_by: 2
            subsidy: true
            once: true
            trains: ["2", "3", "4", "5", "6", "7", E, 2P, 5P]
  P7:
    name: S&BR (Mail Contract)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "3"}, do: {kind: sale_terms, kinds: [major]}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      mail:
        when: [always]
        do:
          kind: route_bonus
          bonus:
            name: mail
            again: [any]
            looks_at: ends
            divided_by: 2
            subsidy: true
            once: true
            trains: ["2", "3", "4", "5", "6", "7", E, 2P, 5P]
  P8:
    name: E&GR (Hill Discount)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "3"}, do: {kind: sale_terms}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      choice: {when: [sold_to_corporation], do: {kind: choose, options: [token, discount]}}
      build:
        when: [track_step]
        if: {chosen: token}
        do: {kind: assist_lay, free_on: [hill, mountain], not_with: [P10, P11]}
        uses: 1
      hills:
        when: [always]
        if: {chosen: discount}
        do: {kind: terrain_discount, terrain: hill, amount: 20, at_least: 60}
      mountains:
        when: [always]
        if: {chosen: discount}
        do: {kind: terrain_discount, terrain: mountain, amount: 20}
      closes: {when: [used_up], do: {kind: close}}
  P9:
    name: M&GNR (Double Cash)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "3"}, do: {kind: sale_terms}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      choice:
        when: [counting_cash]
        if: {owner: player}
        do: {kind: choose, options: [double, single]}
      doubles: {when: [always], if: {chosen: double}, do: {kind: multiply_cash, times: 2}}
      pays:
        when: [privates_pay]
        if: {owner: corporation}
        do: {kind: give_cash, by_phase: {"3": 20, "4": 20, "5": 40, "6": 40, "7": 60}}
  P10:
    name: G&SWR (River Discount)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "3"}, do: {kind: sale_terms}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: assist_lay, edge_discount: 40}
        uses: 2
      swamps: {when: [always], do: {kind: terrain_discount, terrain: swamp, amount: 10}}
      closes: {when: [used_up], do: {kind: close}}
  P11:
    name: B&ER (Adv. Tile Lay)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "2"}, do: {kind: sale_terms}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: assist_lay, next_color: true}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  P12:
    name: L&SR (Extra Tile Lay)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "3"}, do: {kind: sale_terms}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: assist_lay, extra: true}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  P13:
    name: YN&BR (Pullman)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "5"}, do: {kind: sale_terms}}
      train: {when: [sold_to_corporation], do: {kind: give_train, train: P+, needs_room: false}}
      closes: {when: [sold_to_corporation], do: {kind: close}}
  P14:
    name: K&TR (Pullman)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "5"}, do: {kind: sale_terms}}
      train: {when: [sold_to_corporation], do: {kind: give_train, train: P+, needs_room: false}}
      closes: {when: [sold_to_corporation], do: {kind: close}}
  P15:
    name: HR (£10x Phase)
    price: 0
    income: 0
    powers:
      taken: {when: [always], if: {from_phase: "2"}, do: {kind: sale_terms}}
      pays:
        when: [privates_pay]
        do: {kind: give_cash, by_phase: {"1": 10, "2": 20, "3": 30, "4": 40, "5": 50, "6": 60}}
      saves:
        when: [privates_pay]
        do: {kind: fill_purse, by_phase: {"1": 10, "2": 20, "3": 30, "4": 40, "5": 50, "6": 60}}
      closes: {when: [sold_to_corporation], do: {kind: close}}
      lapses: {when: [phase_starts], if: {phase: "7"}, do: {kind: close}}
  P16:
    name: TH (Tax Haven)
    price: 0
    income: 0
    counts: false
    powers:
      kept: {when: [always], do: {kind: not_for_sale}}
      haven: {when: [stock_round], do: {kind: shelter_share}}
  P17:
    name: LUR (Move Card)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "2"}, do: {kind: sale_terms, kinds: [major]}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      move:
        when: [own_turn]
        if: {owner: corporation, steps: [track, station, issue_or_redeem]}
        do: {kind: move_lot}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  P18:
    name: C&HPR (Station Swap)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "5"}, do: {kind: sale_terms, kinds: [major]}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      swap:
        when: [track_step, station_step]
        if: {owner: corporation}
        do: {kind: release_station, or_reverse: true}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  P19:
    name: AEC (Perm. L Train)
    price: 0
    income: 0
    powers:
      train: {when: [sold_to_corporation], do: {kind: give_train, train: LP, needs_room: false}}
      closes: {when: [sold_to_corporation], do: {kind: close}}
  P20:
    name: C&WR (£5x Phase)
    price: 0
    income: 0
    powers:
      taken: {when: [always], if: {from_phase: "3"}, do: {kind: sale_terms}}
      pays:
        when: [privates_pay]
        do: {kind: give_cash, by_phase: {"1": 5, "2": 10, "3": 15, "4": 20, "5": 25, "6": 30}}
      saves:
        when: [privates_pay]
        do: {kind: fill_purse, by_phase: {"1": 5, "2": 10, "3": 15, "4": 20, "5": 25, "6": 30}}
      closes: {when: [sold_to_corporation], do: {kind: close}}
      lapses: {when: [phase_starts], if: {phase: "7"}, do: {kind: close}}
  P21:
    name: HSBC (Grimsby/Hull Bridge)
    price: 0
    income: 10
    powers:
      taken: {when: [always], if: {from_phase: "2"}, do: {kind: sale_terms}}
      unpaid: {when: [sold_to_corporation], do: {kind: set_income, income: 0}}
      build:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: join_hexes, hexes: [N21, N23], tiles: ["5", "6", "57", "15"]}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  C1: {name: LNWR concession, price: 100, income: 10, concession: LNWR}
  C2: {name: GWR concession, price: 100, income: 10, concession: GWR}
  C3: {name: LBSCR concession, price: 100, income: 10, concession: LBSCR}
  C4: {name: SECR concession, price: 100, income: 10, concession: SECR}
  C5: {name: CR concession, price: 100, income: 10, concession: CR}
  C6: {name: MR concession, price: 100, income: 10, concession: MR}
  C7: {name: LYR concession, price: 100, income: 10, concession: LYR}
  C8: {name: NBR concession, price: 100, income: 10, concession: NBR}
  C9: {name: SWR concession, price: 100, income: 10, concession: SWR}
  C10: {name: NER concession, price: 100, income: 10, concession: NER}
