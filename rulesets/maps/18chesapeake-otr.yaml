# The map and tiles of 18Chesapeake: Off the Rails, designed by Scott Petersen.
map:
  replace: true
  source: site
  layout: flat
  hexes:
    A3: {color: red, code: "city=revenue:yellow_40|green_50|brown_60|gray_80,groups:Pittsburgh;path=a:5,b:_0;border=edge:4"}
    A7: {name: Ohio, color: red, code: "offboard=revenue:yellow_40|green_60|brown_80|gray_100;path=a:4,b:_0;path=a:5,b:_0"}
    A13: {color: red, code: "offboard=revenue:yellow_40|green_50|brown_60|gray_80,groups:West Virginia Coal;path=a:4,b:_0;border=edge:5"}
    B2: {name: Pittsburgh, color: red, code: "offboard=revenue:yellow_40|green_50|brown_60|gray_80,groups:Pittsburgh;path=a:0,b:_0;border=edge:1"}
    B4: {name: Charleroi & Connellsville, code: "town=revenue:0;town=revenue:0"}
    B6: ""
    B8: ""
    B10: ""
    B12: "upgrade=cost:80,terrain:mountain"
    B14: {name: West Virginia Coal, color: red, code: "offboard=revenue:yellow_40|green_50|brown_60|gray_80,groups:West Virginia Coal;path=a:3,b:_0;path=a:4,b:_0;border=edge:2"}
    C3: ""
    C5: {name: Green Spring, code: "city=revenue:0"}
    C7: ""
    C9: ""
    C11: ""
    C13: {name: Lynchburg, code: "city=revenue:0;upgrade=cost:80,terrain:mountain"}
    D2: {name: Berlin, code: "city=revenue:0;upgrade=cost:80,terrain:mountain"}
    D4: "upgrade=cost:80,terrain:mountain"
    D6: "upgrade=cost:80,terrain:mountain"
    D8: {name: Leesburg, code: "city=revenue:0;upgrade=cost:80,terrain:mountain"}
    D10: "upgrade=cost:80,terrain:mountain"
    D12: {name: Charlottesville, code: "city=revenue:0"}
    E1: {color: gray, code: "path=a:1,b:5"}
    E3: {name: Hagerstown, code: "city=revenue:0"}
    E5: "upgrade=cost:80,terrain:mountain"
    E7: ""
    E9: ""
    E11: {name: Fredericksburg, code: "town=revenue:0"}
    E13: ""
    F2: {name: Harrisburg, code: "city=revenue:0"}
    F4: ""
    F6: ""
    F8: {name: Washington DC, code: "city=revenue:0;label=DC"}
    F10: "upgrade=cost:40,terrain:water"
    F12: ""
    F14: {color: gray, code: "path=a:3,b:4"}
    G1: {color: gray, code: "path=a:1,b:5;path=a:0,b:1"}
    G3: {name: Columbia, code: "town=revenue:0;upgrade=cost:40,terrain:water"}
    G5: ""
    G7: ""
    G9: "upgrade=cost:40,terrain:water"
    G11: "upgrade=cost:40,terrain:water"
    G13: {name: Richmond, code: "city=revenue:0"}
    H2: ""
    H4: {name: Strasburg, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    H6: {name: Baltimore, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:1,b:_0;path=a:4,b:_1;label=OO;upgrade=cost:40,terrain:water"}
    H12: "upgrade=cost:40,terrain:water"
    H14: {name: Norfolk, color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_60;path=a:2,b:_0"}
    I3: ""
    I5: {name: Wilmington, code: "town=revenue:0;upgrade=cost:40,terrain:water"}
    I7: ""
    I9: {name: Delmarva Peninsula, color: gray, code: "town=revenue:30;path=a:3,b:_0;path=a:_0,b:5"}
    J2: {name: Allentown, code: "city=revenue:0"}
    J4: {name: Philadelphia, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:0,b:_0;path=a:3,b:_1;label=OO"}
    J6: {name: Camden, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    J8: ""
    J10: ""
    K1: {name: Easton, color: gray, code: "town=revenue:30;path=a:0,b:_0;path=a:_0,b:1"}
    K3: {name: Trenton & Amboy, code: "town=revenue:0;town=revenue:0"}
    K5: {name: Burlington & Princeton, code: "town=revenue:0;town=revenue:0"}
    K7: {color: gray, code: "path=a:2,b:3"}
    L2: {name: New York, color: red, code: "offboard=revenue:yellow_40|green_60|brown_80|gray_100;path=a:0,b:_0;path=a:1,b:_0"}
    L4: ""

tiles:
  replace: true
  source: site
  "1": 1
  "2": 1
  "3": 2
  "4": 2
  "7": unlimited
  "8": unlimited
  "9": unlimited
  "14": 5
  "15": 6
  "16": 1
  "19": 1
  "20": 1
  "23": 3
  "24": 3
  "25": 2
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "39": 1
  "40": 1
  "41": 1
  "42": 1
  "43": 2
  "44": 1
  "45": 1
  "46": 1
  "47": 2
  "55": 1
  "56": 1
  "57": 7
  "58": 2
  "69": 1
  "70": 1
  "611": 5
  "915": 1
  "X1": {count: 1, color: yellow, code: "city=revenue:30;path=a:0,b:_0;path=a:4,b:_0;label=DC"}
  "X2": {count: 1, color: green, code: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:1,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=DC"}
  "X3": {count: 1, color: green, code: "city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:_0,b:2;path=a:3,b:_1;path=a:_1,b:5;label=OO"}
  "X4": {count: 1, color: green, code: "city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:_0,b:1;path=a:2,b:_1;path=a:_1,b:3;label=OO"}
  "X5": {count: 1, color: green, code: "city=revenue:40;city=revenue:40;path=a:3,b:_0;path=a:_0,b:5;path=a:0,b:_1;path=a:_1,b:4;label=OO"}
  "X6": {count: 1, color: brown, code: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=DC"}
  "X7": {count: 2, color: brown, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:5,b:_0;path=a:4,b:_0;label=OO"}
  "X8": {count: 1, color: gray, code: "city=revenue:100,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=DC"}
  "X9": {count: 1, color: gray, code: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=OO"}
