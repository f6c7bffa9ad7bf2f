# The corporations and privates of 1870, designed by Bill Dixon.
corporations:
  source: site
  ATSF: {name: Santa Fe, home: B9, stations: 3, destination: N1}
  SSW: {name: Cotton, home: H17, stations: 2, destination: J3}
  SP: {name: Southern Pacific, home: N1, stations: 3, destination: N17}
  SLSF: {name: Frisco, home: E12, stations: 3, destination: M22}
  MP: {name: Missouri Pacific, home: C18, stations: 3, destination: J5}
  MKT: {name: Katy, home: B11, stations: 3, destination: N1}
  IC: {name: Illinois Central, home: K16, stations: 2, destination: A22}
  GMO: {name: Gulf Mobile Ohio, home: M20, stations: 2, destination: C18}
  FW: {name: Fort Worth, home: J3, stations: 2, destination: A2}
  TP: {name: Texas Pacific, home: J5, stations: 2, destination: N17}

privates:
  source: site
  GRSC:
    name: Great River Shipping Company
    price: 20
    income: 5
  MRBC:
    name: Mississippi River Bridge Company
    price: 40
    income: 10
    powers:
      early_sale:
        when: [always]
        if: {until_phase: "2"}
        do: {kind: sale_terms, buyers: [MP, SSW], least: 20, most: 40}
      home_bridge:
        when: [track_step]
        if: {owner: corporation, used: false, first_turn: true}
        do: {kind: lay_tiles, hexes: [C18, H17], at_home: true, colors: [yellow], free: true}
        uses: 1
      bridge:
        when: [track_step]
        if: {owner: corporation, used: false}
        do:
          kind: lay_tiles
          hexes: [A16, B17, C18, D17, E18, F19, G18, H17, I16, J15, K14, L13, M14, N15, O16, O18]
          colors: [yellow]
          connected: true
          discount: 40
          replaces_lay: true
        uses: 1
  SCC:
    name: The Southern Cattle Company
    price: 50
    income: 10
    powers:
      cattle:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: hex_marker
          hexes: [B9, B11, D5, E12, F5, H13, J3, J5, L11, M2, M6, N7]
          amount: 10
          until_phase: "5"
        uses: 1
  GSC:
    name: The Gulf Shipping Company
    price: 80
    income: 15
    powers:
      open_port:
        when: [own_turn]
        if: {owner: corporation}
        do:
          kind: hex_marker
          hexes: [H17, M14, M20, N7, N17]
          amount: 20
          others: 10
          until_phase: "5"
        uses: 1
      closed_port:
        when: [own_turn]
        if: {owner: corporation, used: true}
        do: {kind: hex_marker, placing: in_place, amount: 20, until_phase: "5"}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  SLSF:
    name: St.Louis-San Francisco Railway
    price: 140
    income: 0
    powers:
      presidency: {when: [first_bought], do: {kind: give_presidency, corporation: SLSF}}
      closes: {when: [started], if: {corporation: SLSF}, do: {kind: close}}
  MKT:
    name: Missouri-Kansas-Texas Railroad
    price: 160
    income: 20
    powers:
      share: {when: [first_bought], do: {kind: give_share, corporation: MKT}}
