# The map and tiles of 1846 and its two-player variant, designed by Thomas Lehmann.
map:
  source: site
  layout: pointy
  hexes:
    A15: {color: gray, code: "path=a:0,b:5"}
    B8: {name: Holland, color: red, code: "offboard=revenue:yellow_40|brown_10;path=a:4,b:_0;icon=image:port;icon=image:port"}
    B10: ""
    B12: ""
    B14: ""
    B16: {name: Port Huron, code: "city=revenue:0;border=edge:4,type:mountain,cost:40"}
    B18: {name: Sarnia, color: red, code: "offboard=revenue:yellow_30|brown_50,groups:E;path=a:1,b:_0;label=E;border=edge:1,type:mountain,cost:40;icon=image:20"}
    C5: {name: Chicago Connections, color: red, code: "offboard=revenue:yellow_20|brown_40;path=a:5,b:_0;label=W;icon=image:50;icon=image:port"}
    C7: {color: gray, code: "path=a:0,b:5"}
    C9: {name: South Bend, code: "city=revenue:0"}
    C11: ""
    C13: ""
    C15: {name: Detroit, color: yellow, code: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:3,b:_0;label=Z;upgrade=cost:40,terrain:water;border=edge:4,type:mountain,cost:60"}
    C17: {name: Windsor, color: red, code: "offboard=revenue:yellow_40|brown_60,groups:E;path=a:1,b:_0;label=E;border=edge:1,type:mountain,cost:60;icon=image:30"}
    C21: {color: red, code: "offboard=revenue:yellow_30|brown_60,groups:E;path=a:0,b:_0;border=edge:5;icon=image:30"}
    D6: {name: Chicago, color: yellow, code: "city=revenue:10,groups:Chicago;city=revenue:10,groups:Chicago;city=revenue:10,groups:Chicago;city=revenue:10,groups:Chicago;path=a:0,b:_0;path=a:3,b:_1;path=a:4,b:_2;path=a:5,b:_3;label=Chi;icon=image:meat"}
    D8: ""
    D10: ""
    D12: ""
    D14: {name: Toledo, code: "city=revenue:0;icon=image:port;icon=image:lsl"}
    D16: {color: blue}
    D18: ""
    D20: {name: Erie, color: yellow, code: "city=revenue:10,slots:2;path=a:1,b:_0;path=a:3,b:_0;path=a:0,b:_0"}
    D22: {name: Buffalo, color: red, code: "offboard=revenue:yellow_30|brown_60,groups:E;path=a:1,b:_0;label=E;border=edge:2;icon=image:30"}
    E5: "icon=image:ic"
    E7: ""
    E9: ""
    E11: {name: Fort Wayne, code: "city=revenue:0"}
    E13: ""
    E15: ""
    E17: {name: Cleveland, code: "city=revenue:0;label=Z;icon=image:lsl"}
    E19: "border=edge:5,type:mountain,cost:40"
    E21: {name: Salamanca, color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0"}
    E23: {name: Binghamton, color: red, code: "offboard=revenue:yellow_20|brown_50,groups:E;path=a:1,b:_0;label=E;icon=image:30"}
    F4: ""
    F6: "icon=image:ic"
    F8: ""
    F10: ""
    F12: ""
    F14: ""
    F16: ""
    F18: "upgrade=cost:40,terrain:mountain;border=edge:5,type:water,cost:40"
    F20: {name: Homewood, color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;border=edge:2,type:mountain,cost:40"}
    F22: {color: red, code: "offboard=revenue:yellow_30|brown_70,groups:E;path=a:1,b:_0;border=edge:0;icon=image:20"}
    G3: {name: Springfield, code: "city=revenue:0"}
    G5: "icon=image:ic"
    G7: {name: Terre Haute, code: "city=revenue:0"}
    G9: {name: Indianapolis, code: "city=revenue:0"}
    G11: ""
    G13: {name: Dayton, code: "city=revenue:0;icon=image:lm"}
    G15: {name: Columbus, code: "city=revenue:0"}
    G17: "upgrade=cost:40,terrain:mountain;border=edge:4,type:water,cost:20"
    G19: {name: Wheeling, color: yellow, code: "city=revenue:10;path=a:5,b:_0;border=edge:1,type:water,cost:20;border=edge:2,type:water,cost:40;border=edge:4,type:mountain,cost:20;icon=image:port;icon=image:port"}
    G21: {name: Pittsburgh, color: red, code: "offboard=revenue:yellow_30|brown_70,groups:E;path=a:1,b:_0;path=a:2,b:_0;label=E;border=edge:1,type:mountain,cost:20;border=edge:3;icon=image:20"}
    H2: ""
    H4: ""
    H6: "icon=image:ic"
    H8: ""
    H10: ""
    H12: {name: Cincinnati, code: "city=revenue:0;label=Z;border=edge:0,type:water,cost:40;icon=image:lm;icon=image:boom"}
    H14: "upgrade=cost:60,terrain:mountain"
    H16: "upgrade=cost:40,terrain:mountain"
    H20: {name: Cumberland, color: red, code: "offboard=revenue:yellow_20|brown_40,groups:E;path=a:2,b:_0;label=E;icon=image:30"}
    I1: {name: St. Louis, color: red, code: "offboard=revenue:yellow_50|brown_70,groups:St. Louis;path=a:3,b:_0;path=a:4,b:_0;label=W;icon=image:port;icon=image:meat;icon=image:20"}
    I3: ""
    I5: {name: Centralia, color: gray, code: "city=revenue:10,slots:2;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:0,b:_0"}
    I7: ""
    I9: ""
    I11: "border=edge:3,type:water,cost:40"
    I15: {name: Huntington, color: gray, code: "city=revenue:20;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
    I17: {name: Charleston, color: red, code: "offboard=revenue:yellow_20|brown_50,groups:E;path=a:1,b:_0;label=E;icon=image:20"}
    J4: "border=edge:4,type:water,cost:40;icon=image:ic"
    J6: "border=edge:1,type:water,cost:40"
    J8: ""
    J10: {name: Louisville, color: red, code: "offboard=revenue:yellow_50|brown_70,groups:Louisville;path=a:2,b:_0;path=a:3,b:_0"}
    K3: {name: Cairo, color: gray, code: "city=revenue:20;path=a:3,b:_0"}

tiles:
  source: site
  "5": 3
  "6": 4
  "7": unlimited
  "8": unlimited
  "9": unlimited
  "14": 4
  "15": 5
  "16": 2
  "17": 1
  "18": 1
  "19": 2
  "20": 2
  "21": 1
  "22": 1
  "23": 4
  "24": 4
  "25": 2
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "30": 1
  "31": 1
  "39": 1
  "40": 1
  "41": 2
  "42": 2
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 2
  "51": 2
  "57": 4
  "70": 1
  "290": {count: 1, color: gray, code: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
  "291": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:1,b:_0;label=Z"}
  "292": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:2,b:_0;label=Z"}
  "293": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:3,b:_0;label=Z"}
  "294": {count: 2, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
  "295": {count: 2, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;label=Z"}
  "296": {count: 1, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
  "297": {count: 2, color: brown, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
  "298": {count: 1, color: green, code: "city=revenue:40;city=revenue:40;city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:_0,b:2;path=a:3,b:_1;path=a:_1,b:2;path=a:4,b:_2;path=a:_2,b:2;path=a:5,b:_3;path=a:_3,b:2;label=Chi"}
  "299": {count: 1, color: brown, code: "city=revenue:70;city=revenue:70;city=revenue:70;city=revenue:70;path=a:0,b:_0;path=a:_0,b:2;path=a:3,b:_1;path=a:_1,b:2;path=a:4,b:_2;path=a:_2,b:2;path=a:5,b:_3;path=a:_3,b:2;label=Chi"}
  "300": {count: 1, color: gray, code: "city=revenue:90;city=revenue:90;city=revenue:90;city=revenue:90;path=a:0,b:_0;path=a:_0,b:2;path=a:3,b:_1;path=a:_1,b:2;path=a:4,b:_2;path=a:_2,b:2;path=a:5,b:_3;path=a:_3,b:2;label=Chi"}
  "611": 4
  "619": 3
