# The map and tiles of 1817NA, designed by Mark Voyer.
map:
  source: site
  layout: pointy
  hexes:
    A1: {color: blue, code: "offboard=revenue:0,visit_cost:99;path=a:5,b:_0"}
    A3: "upgrade=cost:15,terrain:mountain"
    A5: ""
    A7: {name: Dawson City, code: "city=revenue:0;upgrade=cost:15,terrain:mountain"}
    A9: ""
    B2: {name: Anchorage, code: "city=revenue:0"}
    B4: "upgrade=cost:15,terrain:mountain"
    B6: {name: The Klondike, color: gray, code: "town=revenue:yellow_50|green_20|brown_40;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
    B8: "upgrade=cost:15,terrain:mountain"
    B10: "upgrade=cost:15,terrain:mountain"
    B12: ""
    B14: {color: gray, code: "path=a:1,b:4"}
    B16: {color: gray, code: "path=a:1,b:5"}
    B18: {name: Arctic, color: red, code: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:0,b:_0"}
    C1: {color: blue, code: "offboard=revenue:0,visit_cost:99;path=a:3,b:_0"}
    C3: {name: Asia, color: red, code: "offboard=revenue:yellow_30|green_50|brown_60|gray_80;path=a:2,b:_0;path=a:3,b:_0"}
    C7: ""
    C9: {name: Hazelton, code: "city=revenue:0"}
    C11: ""
    C13: ""
    C15: ""
    C17: ""
    C19: {color: gray, code: "path=a:1,b:4"}
    C21: {color: gray, code: "path=a:1,b:5"}
    C23: ""
    D8: "upgrade=cost:20,terrain:lake"
    D10: "upgrade=cost:15,terrain:mountain"
    D12: {name: Edmonton, color: yellow, code: "city=revenue:30;path=a:2,b:_0;path=a:_0,b:4;label=B"}
    D14: "upgrade=cost:10,terrain:water"
    D16: {name: Winnipeg, code: "city=revenue:0;upgrade=cost:10,terrain:water"}
    D18: ""
    D20: ""
    D22: {name: Quebec, code: "city=revenue:0"}
    D24: ""
    D26: {name: Europe, color: red, code: "offboard=revenue:yellow_30|green_50|brown_60|gray_80;path=a:1,b:_0;path=a:0,b:_0"}
    E9: {name: Seattle, code: "city=revenue:0"}
    E11: "upgrade=cost:15,terrain:mountain"
    E13: "upgrade=cost:15,terrain:mountain"
    E15: "upgrade=cost:10,terrain:water"
    E17: "border=edge:4,type:impassable"
    E19: "border=edge:0,type:impassable;border=edge:1,type:impassable"
    E21: ""
    E23: ""
    E25: "upgrade=cost:20,terrain:lake"
    F8: {color: blue, code: "offboard=revenue:0,visit_cost:99;path=a:3,b:_0"}
    F10: ""
    F12: "upgrade=cost:15,terrain:mountain"
    F14: {name: Denver, code: "city=revenue:0"}
    F16: "upgrade=cost:10,terrain:water"
    F18: "border=edge:3,type:impassable"
    F20: {name: Toronto, code: "city=revenue:0"}
    F22: {name: New York, color: yellow, code: "city=revenue:40;city=revenue:40;path=a:3,b:_1;path=a:0,b:_0;label=NY;upgrade=cost:20,terrain:lake"}
    G9: ""
    G11: ""
    G13: "upgrade=cost:15,terrain:mountain"
    G15: ""
    G17: "upgrade=cost:10,terrain:water"
    G19: "upgrade=cost:15,terrain:mountain"
    G21: ""
    H8: {name: Hawaii, color: red, code: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:3,b:_0;path=a:4,b:_0"}
    H10: {name: Los Angeles, code: "city=revenue:0"}
    H12: "upgrade=cost:15,terrain:mountain"
    H14: ""
    H16: ""
    H18: {name: New Orleans, code: "city=revenue:0;upgrade=cost:10,terrain:water"}
    H20: ""
    I9: {color: blue, code: "offboard=revenue:0,visit_cost:99;path=a:3,b:_0;border=edge:4"}
    I11: {color: blue, code: "offboard=revenue:0,visit_cost:99;offboard=revenue:0,visit_cost:99;path=a:2,b:_0;path=a:4,b:_0;border=edge:1;border=edge:5"}
    I13: {name: Guadalajara, code: "city=revenue:0"}
    I15: {name: Mexico City, color: yellow, code: "city=revenue:30;path=a:1,b:_0;path=a:_0,b:5;label=B;upgrade=cost:20,terrain:lake"}
    I17: {color: blue, code: "offboard=revenue:0,visit_cost:99;path=a:3,b:_0"}
    I19: "upgrade=cost:20,terrain:lake;border=edge:0,type:impassable"
    I21: {name: Miami, color: gray, code: "city=revenue:yellow_20|green_30|brown_50|gray_60;path=a:1,b:_0;path=a:_0,b:2;path=a:0,b:_0;path=a:_0,b:1"}
    J12: {color: blue, code: "offboard=revenue:0,visit_cost:99;path=a:3,b:_0;border=edge:2"}
    J14: "upgrade=cost:15,terrain:mountain"
    J16: ""
    J18: {name: Belize, code: "city=revenue:0;border=edge:3,type:impassable"}
    J20: "upgrade=cost:20,terrain:lake"
    K17: ""
    K19: ""
    K21: {name: South America, color: red, code: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:1,b:_0;path=a:2,b:_0"}

tiles:
  source: site
  "5": unlimited
  "6": unlimited
  "7": unlimited
  "8": unlimited
  "9": unlimited
  "14": unlimited
  "15": unlimited
  "54": unlimited
  "57": unlimited
  "62": unlimited
  "63": unlimited
  "80": unlimited
  "81": unlimited
  "82": unlimited
  "83": unlimited
  "448": unlimited
  "544": unlimited
  "545": unlimited
  "546": unlimited
  "592": unlimited
  "593": unlimited
  "597": unlimited
  "611": unlimited
  "619": unlimited
  "X00": {count: unlimited, color: yellow, code: "city=revenue:30;path=a:1,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=B"}
  "X30": {count: unlimited, color: gray, code: "city=revenue:100,slots:4;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=NY"}
