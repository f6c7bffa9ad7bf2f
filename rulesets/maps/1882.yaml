# The map and tiles of 1882, designed by Marc Voyer.
map:
  source: site
  layout: flat
  letters: rows
  hexes:
    A11: {name: Sandy Bay, color: gray, code: "town=revenue:10;path=a:0,b:_0;path=a:_0,b:1"}
    B2: {name: "Northern Alberta (HB +100)", color: red, code: "offboard=revenue:yellow_30|brown_60;path=a:0,b:_0;path=a:5,b:_0;border=edge:0,type:water,cost:40"}
    B4: "icon=image:NWR"
    B6: {color: blue, code: "offboard=revenue:yellow_20|brown_30,visit_cost:0,route:optional;path=a:0,b:_0;path=a:1,b:_0;icon=image:fish"}
    B10: ""
    B12: {name: Hudson Bay, color: red, code: "offboard=revenue:yellow_40|brown_50;path=a:0,b:_0;path=a:1,b:_0;border=edge:0,type:water,cost:60"}
    C3: {name: Lloydminster, code: "city=revenue:0;border=edge:1,type:water,cost:20;border=edge:0,type:water,cost:40;icon=image:NWR"}
    C5: "border=edge:0,type:water,cost:40;icon=image:NWR"
    C7: {color: gray, code: "path=a:0,b:1;border=edge:5"}
    C9: {name: Candle Lake, color: gray, code: "town=revenue:10;path=a:0,b:_0;path=a:_0,b:4;border=edge:0,type:water,cost:20;border=edge:1"}
    C11: {name: Flin Flon, code: "city=revenue:0;border=edge:0,type:water,cost:60;border=edge:5,type:water,cost:60"}
    D2: "border=edge:3,type:water,cost:40;border=edge:4,type:water,cost:20"
    D4: {name: Maidstone, code: "city=revenue:0;border=edge:0,type:water,cost:40;border=edge:1,type:water,cost:40;border=edge:5,type:water,cost:20;icon=image:NWR"}
    D6: {name: Spiritwood, code: "city=revenue:0;border=edge:0,type:water,cost:40;border=edge:1,type:water,cost:40;icon=image:NWR"}
    D8: {name: Prince Albert, color: gray, code: "city=revenue:30;path=a:0,b:_0;path=a:1,b:_0;border=edge:0,type:water,cost:40;border=edge:2;border=edge:4"}
    D10: "border=edge:0,type:water,cost:60;border=edge:1,type:water,cost:40;border=edge:5,type:water,cost:40"
    D12: "border=edge:3,type:water,cost:60;border=edge:2,type:water,cost:60"
    E3: "border=edge:3,type:water,cost:40;border=edge:4,type:water,cost:40;icon=image:NWR"
    E5: {name: North Battleford & Battleford, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;border=edge:2,type:water,cost:20;border=edge:3,type:water,cost:40;border=edge:4,type:water,cost:40;icon=image:NWR"}
    E7: "border=edge:0,type:water,cost:40;border=edge:1,type:water,cost:20;border=edge:5,type:water,cost:40;icon=image:NWR"
    E9: "border=edge:0,type:water,cost:40;border=edge:3,type:water,cost:20;border=edge:4,type:water,cost:40;border=edge:5,type:water,cost:40"
    E11: "border=edge:2,type:water,cost:40;border=edge:3,type:water,cost:60"
    F2: ""
    F4: {name: Wilkie, code: "town=revenue:0;border=edge:3,type:water,cost:40"}
    F6: "border=edge:3,type:water,cost:40;border=edge:4,type:water,cost:20;icon=image:NWR"
    F8: {name: Rosthern & Melfort, code: "town=revenue:0;town=revenue:0;border=edge:0,type:water,cost:40;border=edge:2,type:water,cost:40;border=edge:3,type:water,cost:40;border=edge:5,type:water,cost:20"}
    F10: "border=edge:2,type:water,cost:40;border=edge:3,type:water,cost:60"
    F12: {color: yellow, code: "path=a:1,b:3"}
    G3: {name: Kindersley, code: "city=revenue:0"}
    G5: "border=edge:0,type:water,cost:40"
    G7: {name: Saskatoon, code: "city=revenue:0;border=edge:3,type:water,cost:40;border=edge:5,type:water,cost:40"}
    G9: {name: Humboldt, code: "city=revenue:0;border=edge:2,type:water,cost:20;border=edge:3,type:water,cost:40"}
    G11: {name: Wadena, code: "city=revenue:0"}
    H2: ""
    H4: "border=edge:0,type:water,cost:40;border=edge:5,type:water,cost:20"
    H6: "border=edge:0,type:water,cost:40;border=edge:1,type:water,cost:40"
    H8: "border=edge:1,type:water,cost:40;border=edge:2,type:water,cost:40;border=edge:3,type:water,cost:40"
    H10: "border=edge:0,type:water,cost:20"
    H12: ""
    I1: {name: "Western Canada (HB +100)", color: red, code: "offboard=revenue:yellow_40|brown_80;path=a:4,b:_0;path=a:5,b:_0"}
    I3: "border=edge:0,type:water,cost:40;border=edge:1,type:water,cost:20;border=edge:5,type:water,cost:40"
    I5: {name: Swift Current, code: "city=revenue:0;border=edge:2,type:water,cost:20;border=edge:3,type:water,cost:40;border=edge:4,type:water,cost:40"}
    I7: "border=edge:0,type:water,cost:20;border=edge:1,type:water,cost:40;border=edge:4,type:water,cost:40;border=edge:5,type:water,cost:40"
    I9: "border=edge:5,type:water,cost:60"
    I11: {name: Melville & Fort Qu'Appelle, code: "town=revenue:0;town=revenue:0;border=edge:0,type:water,cost:40;border=edge:1,type:water,cost:40"}
    I13: {name: Eastern Canada, color: red, code: "offboard=revenue:yellow_30|brown_40;path=a:1,b:_0;path=a:2,b:_0"}
    J2: "border=edge:4,type:water,cost:20"
    J4: "border=edge:1,type:water,cost:40;border=edge:2,type:water,cost:40;border=edge:3,type:water,cost:40"
    J6: "border=edge:3,type:water,cost:40;border=edge:4,type:water,cost:40"
    J8: {name: Moose Jaw, code: "city=revenue:0;border=edge:2,type:water,cost:40"}
    J10: {name: Pile o' Bones & Lumsden, color: yellow, code: "city=revenue:40;city=revenue:40;path=a:1,b:_0;path=a:4,b:_1;label=R;border=edge:2,type:water,cost:60;border=edge:3,type:water,cost:20;border=edge:4,type:water,cost:40"}
    J12: {name: Moosomin, code: "city=revenue:0"}
    K3: {name: Medicine Hat, code: "city=revenue:0;border=edge:0,type:water,cost:20;border=edge:1,type:water,cost:40;border=edge:3,type:water,cost:40;border=edge:4,type:water,cost:40;border=edge:5,type:water,cost:40"}
    K5: ""
    K7: "border=edge:3,type:water,cost:20"
    K9: {name: Rouleau & Mossbank, code: "town=revenue:0;town=revenue:0"}
    K11: "border=edge:3,type:water,cost:40"
    K13: {name: Virden, color: gray, code: "city=revenue:20;path=a:2,b:_0"}
    L2: {name: Lethbridge, color: gray, code: "city=revenue:40;path=a:4,b:_0;path=a:_0,b:5;border=edge:4,type:water,cost:40"}
    L4: "border=edge:2,type:water,cost:40"
    L6: ""
    L8: {name: Assiniboia, code: "city=revenue:0"}
    L10: ""
    L12: {name: Carlyle, code: "town=revenue:0"}
    M3: {name: Elkwater, code: "town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:3,type:water,cost:20"}
    M5: ""
    M7: ""
    M9: ""
    M11: {name: Wayburn & Estevan, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
    N6: {name: Shaunavon, color: gray, code: "city=revenue:30;path=a:2,b:_0;path=a:_0,b:4"}
    N8: {color: gray, code: "path=a:3,b:4"}
    N10: {color: gray, code: "path=a:2,b:4"}
    N12: {name: Oxbow, color: gray, code: "town=revenue:10;path=a:2,b:_0;path=a:_0,b:3"}
    O11: {name: USA, color: red, code: "offboard=revenue:yellow_30|brown_30;path=a:3,b:_0"}

tiles:
  source: site
  "1": 1
  "2": 1
  "3": 1
  "4": 1
  "7": 5
  "8": 10
  "9": 10
  "14": 3
  "15": 2
  "18": 1
  "19": 1
  "20": 1
  "23": 3
  "24": 3
  "26": 1
  "27": 1
  "41": 2
  "42": 2
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 1
  "55": 1
  "56": 1
  "57": 4
  "58": 1
  "59": 1
  "63": 3
  "66": 1
  "67": 1
  "68": 1
  "69": 1
  "R1": {count: 1, color: green, code: "city=revenue:60;city=revenue:60;path=a:0,b:_0;path=a:_0,b:1;path=a:2,b:_1;path=a:_1,b:3;label=R"}
  "R2": {count: 1, color: brown, code: "city=revenue:70,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;label=R"}
