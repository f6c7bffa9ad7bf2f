# The companies and privates of 1867, designed by Ian D. Wilson.
corporations:
  source: site
  BO: {name: Brockville and Ottawa, kind: minor, stations: 1}
  CS: {name: Canada Southern, kind: minor, stations: 1}
  CV: {name: Credit Valley Railway, kind: minor, stations: 1}
  KP: {name: Kingston and Pembroke, kind: minor, stations: 1}
  OP: {name: Ottawa and Prescott, kind: minor, stations: 1}
  TN: {name: Toronto and Nipissing, kind: minor, stations: 1}
  AE: {name: Algoma Eastern Railway, kind: minor, stations: 1}
  CA: {name: Canada Atlantic Railway, kind: minor, stations: 1}
  "NO": {name: New York and Ottawa, kind: minor, stations: 1}
  PM: {name: Pere Marquette Railway, kind: minor, stations: 1}
  CNR: {name: Canadian Northern Railway, stations: 3}
  CPR: {name: Canadian Pacific Railway, stations: 3}
  C&O: {name: Chesapeake and Ohio Railway, stations: 3}
  GTR: {name: Grand Trunk Railway, stations: 3}
  GWR: {name: Great Western Railway, stations: 3}
  ICR: {name: Intercolonial Railway, stations: 3}
  NTR: {name: National Transcontinental Railway, stations: 3}
  NYC: {name: New York Central Railroad, stations: 3}
  BBG: {name: "Buffalo, Brantford, and Goderich", kind: minor, stations: 1}
  LPS: {name: London and Port Stanley, kind: minor, stations: 1}
  SLA: {name: St. Lawrence and Atlantic, kind: minor, stations: 1}
  TGB: {name: "Toronto, Grey, and Bruce", kind: minor, stations: 1}
  QLS: {name: Quebec and Lake St. John, kind: minor, stations: 1}
  THB: {name: "Toronto, Hamilton and Buffalo", kind: minor, stations: 1}
  CN: {name: Canadian National, kind: national, home: F16, home_city: 0, stations: 8}

privates:
  source: site
  C&SL:
    name: Champlain & St. Lawrence
    price: 30
    opening_price: 20
    income: 10
  NFB:
    name: Niagara Falls Bridge
    price: 45
    opening_price: 30
    income: 15
    powers:
      bonus:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {at: [F18], amount: 10}}
  MB:
    name: Montreal Bridge
    price: 60
    opening_price: 40
    income: 20
    powers:
      bonus:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {at: [L12], amount: 10}}
  QB:
    name: Quebec Bridge
    price: 75
    opening_price: 50
    income: 25
    powers:
      bonus:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {at: [O7], amount: 10}}
  SCT:
    name: St. Clair Tunnel
    price: 90
    opening_price: 60
    income: 30
    powers:
      bonus:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {at: [A19, A17], amount: 10}}

availability:
  source: site
  from_phase: {BBG: "3", LPS: "3", QLS: "3", SLA: "3", TGB: "3", THB: "3", major: "4"}
  leave_in_phase: {minor: "5"}
closed_hexes: {hexes: [M13], until: {phase: "3"}, source: site}
bonuses:
  source: site
  timmins: {amount: 40, between: [[D2], [F16, L12, O7]], multiplied: true}
removals:
  source: site
  privates:
    privates: [C&SL, NFB, MB, QB, SCT]
    count: {"2": 2, "3": 0, "4": 0, "5": 0, "6": 0}
homes: {CN: {placed: setup}, source: site}
homes_by_kind:
  source: site
  minor: {chosen: empty_city}
  major: {chosen: empty_hex, unconnected_first: true}
starting_stations:
  source: site
  D2: {blocks: false, until_phase: "3"}
  L12: {blocks: false, city: 2, until_phase: "3"}
