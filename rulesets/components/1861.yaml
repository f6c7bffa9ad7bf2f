# The companies and privates of 1861, designed by Ian D. Wilson.
corporations:
  source: site
  RO: {name: Riga-Orel Railway, kind: minor, home: B4, stations: 1}
  KB: {name: Kiev-Brest Railway, kind: minor, home: D14, home_city: 1, stations: 1}
  OK: {name: Odessa-Kiev Railway, kind: minor, home: D20, stations: 1}
  KK: {name: Kiev-Kursk Railway, kind: minor, home: D14, home_city: 2, stations: 1}
  SPW: {name: St. Petersburg Warsaw, kind: minor, home: E1, home_city: 0, stations: 1}
  KR: {name: Kharkiv-Rostov Railway, kind: minor, home: G15, stations: 1}
  "N": {name: Nikolaev Railway, kind: minor, home: H8, home_city: 1, stations: 1}
  M-K: {name: Moscow-Kursk Railway, kind: minor, home: H8, home_city: 0, stations: 1}
  MNN: {name: Moscow-Nizhnii Novgorod, kind: minor, home: H8, home_city: 2, stations: 1}
  MV: {name: Moscow-Voronezh Railway, kind: minor, home: I13, stations: 1}
  NW: {name: North Western Railway, stations: 3}
  SW: {name: Southwestern Railway, stations: 3}
  SE: {name: Southeastern Railway, stations: 3}
  MVR: {name: "Moscow, Vindava & Rybinsk Railway", stations: 3}
  MK: {name: Moscow & Kazan Railway, stations: 3}
  GRR: {name: Grand Russian Railway, stations: 3}
  MKN: {name: "Moscow, Kursk & Nizhnii Novgorod", stations: 3}
  MKV: {name: "Moscow, Kiev & Voronezh Railway", stations: 3}
  MB: {name: Moscow-Brest Railway, kind: minor, home: E9, stations: 1}
  "Y": {name: Yuzovka Railway, kind: minor, home: H18, stations: 1}
  V: {name: Vladikavkaz Railway, kind: minor, home: I19, stations: 1}
  TR: {name: Tsaritsyn-Riga Railway, kind: minor, home: K17, stations: 1}
  SV: {name: Samara-Vyazma Railway, kind: minor, home: N10, stations: 1}
  E: {name: Ekaterinin Railway, kind: minor, home: Q3, stations: 1}
  RSR: {name: Russian State Railway, kind: national, home: E1, home_city: 1, stations: 8}

privates:
  source: site
  TSR:
    name: Tsarskoye Selo Railway
    price: 30
    opening_price: 20
    income: 10
  BSS:
    name: Black Sea Shipping Company
    price: 45
    opening_price: 30
    income: 15
    powers:
      bonus:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {at: [D20], amount: 10}}
  MYR:
    name: Moscow - Yaroslavl Railway
    price: 60
    opening_price: 40
    income: 20
    powers:
      bonus:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {at: [H8], amount: 10}}
  MRR:
    name: Moscow - Ryazan Railway
    price: 75
    opening_price: 50
    income: 25
    powers:
      bonus:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {at: [H8], amount: 10}}
  WVR:
    name: Warsaw - Vienna Railway
    price: 90
    opening_price: 60
    income: 30
    powers:
      bonus:
        when: [always]
        if: {owner: corporation}
        do: {kind: route_bonus, bonus: {at: [A9, A11, A13, A15], amount: 10}}

availability:
  source: site
  from_phase: {MB: "3", "Y": "3", V: "3", TR: "3", SV: "3", E: "3", major: "4"}
  leave_in_phase: {minor: "5"}
  first: "N"
closed_hexes: {hexes: [E3, H6, I5, I9, J10], until: {phase: "3"}, source: site}
bonuses:
  source: site
  ekaterinburg: {amount: 40, between: [[Q3], [H8]], multiplied: true}
removals:
  source: site
  privates:
    privates: [TSR, BSS, MYR, MRR, WVR]
    count: {"2": 2, "3": 0, "4": 0, "5": 0, "6": 0}
homes: {RSR: {placed: first_turn}, source: site}
homes_by_kind: {major: {chosen: empty_city, unconnected_only: true}, source: site}
