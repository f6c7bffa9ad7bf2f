# The map and tiles of 1867, designed by Ian D. Wilson.
map:
  source: site
  layout: flat
  hexes:
    A7: {name: Sault Ste. Marie, color: red, code: "offboard=revenue:yellow_20|green_30|brown_40|gray_40;path=a:4,b:_0;path=a:5,b:_0"}
    A17: {color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Detroit;path=a:5,b:_0;border=edge:0"}
    A19: {name: Detroit, color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Detroit;path=a:4,b:_0;border=edge:3"}
    B6: ""
    B8: ""
    B16: {color: gray, code: "path=a:0,b:5"}
    B18: {name: Sarnia, code: "town=revenue:0"}
    C3: {color: gray, code: "path=a:0,b:4;border=edge:4"}
    C5: ""
    C7: ""
    C9: "border=edge:0,type:impassable;border=edge:5,type:impassable"
    C11: "border=edge:0,type:impassable;border=edge:3,type:impassable;border=edge:4,type:impassable"
    C13: "border=edge:3,type:impassable"
    C15: {name: Goderich, code: "town=revenue:0"}
    C17: {name: London, code: "city=revenue:0"}
    C19: ""
    D2: {name: "Timmins ($80 if includes T/M/Q)", color: gray, code: "city=revenue:40;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_0;path=a:5,b:_0;border=edge:1;border=edge:4"}
    D4: ""
    D6: ""
    D8: {name: Sudbury, code: "city=revenue:0"}
    D10: "border=edge:2,type:impassable;border=edge:1,type:impassable;border=edge:0,type:impassable;border=edge:5,type:impassable"
    D12: "border=edge:3,type:impassable;border=edge:4,type:impassable"
    D14: ""
    D16: {name: Berlin, code: "city=revenue:0;label=Y"}
    D18: "border=edge:5,type:impassable"
    E1: {color: gray, code: "path=a:1,b:5;border=edge:1"}
    E3: ""
    E5: ""
    E7: ""
    E9: ""
    E11: "border=edge:2,type:impassable;border=edge:1,type:impassable"
    E13: {name: Barrie, code: "city=revenue:0"}
    E15: {name: Guelph, code: "city=revenue:0"}
    E17: {name: Hamilton, code: "city=revenue:0;label=Y"}
    E19: {color: blue, code: "offboard=revenue:10;path=a:3,b:_0;border=edge:2,type:impassable"}
    F2: ""
    F4: ""
    F6: ""
    F8: {name: North Bay, code: "city=revenue:0"}
    F10: ""
    F12: ""
    F14: ""
    F16: {name: Toronto, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:1,b:_0;path=a:4,b:_1;label=T"}
    F18: {name: Buffalo, color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_60;path=a:2,b:_0"}
    G3: ""
    G5: ""
    G7: ""
    G9: ""
    G11: ""
    G13: ""
    G15: {name: Peterborough, code: "city=revenue:0;stub=edge:1"}
    H4: ""
    H6: ""
    H8: ""
    H10: {name: Pembroke, code: "town=revenue:0"}
    H12: ""
    H14: {name: Belleville, code: "town=revenue:0;border=edge:0,type:impassable"}
    H16: {color: blue, code: "offboard=revenue:10;path=a:2,b:_0;path=a:4,b:_0;border=edge:3,type:impassable"}
    I5: ""
    I7: ""
    I9: ""
    I11: ""
    I13: ""
    I15: {name: Kingston, code: "city=revenue:0"}
    J6: ""
    J8: ""
    J10: ""
    J12: {name: Ottawa, code: "city=revenue:0;label=Y;future_label=label:O,color:gray;upgrade=cost:20,terrain:water"}
    J14: ""
    K5: ""
    K7: ""
    K9: ""
    K11: "upgrade=cost:20,terrain:water"
    K13: {name: Cornwall, code: "town=revenue:0;stub=edge:4"}
    L6: ""
    L8: ""
    L10: {name: St. Jerome, code: "town=revenue:0;border=edge:5,type:water,cost:80;stub=edge:0"}
    L12: {name: Montreal, color: yellow, code: "city=revenue:40;city=revenue:40;city=revenue:40;path=a:1,b:_0;path=a:3,b:_1;label=M;upgrade=cost:20,terrain:water"}
    L14: {color: gray, code: "path=a:2,b:3"}
    M5: ""
    M7: ""
    M9: {name: Trois-Rivières, code: "city=revenue:0;border=edge:5,type:water,cost:80;border=edge:0,type:water,cost:80"}
    M11: "border=edge:2,type:water,cost:80;border=edge:3,type:water,cost:80"
    M13: {name: Granby, code: "town=revenue:0"}
    M15: {name: New England, color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_60;path=a:3,b:_0"}
    N6: ""
    N8: "border=edge:0,type:water,cost:80;border=edge:5,type:water,cost:80"
    N10: "border=edge:2,type:water,cost:80;border=edge:3,type:water,cost:80"
    N12: {name: Sherbrooke, code: "city=revenue:0"}
    O7: {name: Quebec, code: "city=revenue:0;label=Y"}
    O9: "border=edge:2,type:water,cost:80"
    O11: ""
    O13: {name: Maine, color: red, code: "offboard=revenue:yellow_20|green_30|brown_40|gray_40;path=a:2,b:_0;path=a:3,b:_0"}
    P8: {name: Maritime Provinces, color: red, code: "offboard=revenue:yellow_30|green_30|brown_40|gray_40;path=a:2,b:_0;path=a:1,b:_0"}

tiles:
  source: site
  "3": 2
  "4": 4
  "5": 2
  "6": 2
  "7": unlimited
  "8": unlimited
  "9": unlimited
  "14": 2
  "15": 4
  "16": 2
  "17": 2
  "18": 2
  "19": 2
  "20": 2
  "21": 2
  "22": 2
  "23": 5
  "24": 5
  "25": 4
  "26": 2
  "27": 2
  "28": 2
  "29": 2
  "30": 2
  "31": 2
  "39": 2
  "40": 2
  "41": 2
  "42": 2
  "43": 2
  "44": 2
  "45": 2
  "46": 2
  "47": 2
  "57": 2
  "58": 4
  "63": 3
  "70": 2
  "87": 2
  "88": 2
  "120": 1
  "122": 1
  "124": 1
  "201": 3
  "202": 3
  "204": 2
  "207": 5
  "208": 2
  "611": 3
  "619": 2
  "621": 2
  "622": 2
  "623": 3
  "624": 1
  "625": 1
  "626": 1
  "637": 1
  "639": 1
  "801": 2
  "911": 3
  "X1": {count: 1, color: green, code: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:_0,b:3;path=a:1,b:_1;path=a:_1,b:4;path=a:2,b:_2;path=a:_2,b:5;label=M"}
  "X2": {count: 1, color: green, code: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:_0,b:3;path=a:1,b:_1;path=a:_1,b:5;path=a:2,b:_2;path=a:_2,b:4;label=M"}
  "X3": {count: 1, color: green, code: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:_0,b:4;path=a:1,b:_1;path=a:_1,b:2;path=a:3,b:_2;path=a:_2,b:5;label=M"}
  "X4": {count: 1, color: green, code: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:_0,b:3;path=a:1,b:_1;path=a:_1,b:2;path=a:4,b:_2;path=a:_2,b:5;label=M"}
  "X5": {count: 1, color: brown, code: "city=revenue:70,slots:2;city=revenue:70;path=a:0,b:_1;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_1;path=a:4,b:_0;path=a:5,b:_0;label=M"}
  "X6": {count: 1, color: brown, code: "city=revenue:70,slots:2;city=revenue:70;path=a:0,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;path=a:1,b:_1;path=a:2,b:_1;label=M"}
  "X7": {count: 1, color: brown, code: "city=revenue:70,slots:2;city=revenue:70;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_1;path=a:3,b:_0;path=a:4,b:_1;path=a:5,b:_0;label=M"}
  "X8": {count: 1, color: gray, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=O"}
