# The map and tiles of 18TN, designed by Mark Derrick.
map:
  source: site
  layout: pointy
  hexes:
    A16: {name: Cincinnati, color: red, code: "offboard=revenue:yellow_50|brown_80;path=a:5,b:_0;path=a:0,b:_0"}
    B13: {name: Louisville, color: gray, code: "city=revenue:30;path=a:0,b:_0;path=a:4,b:_0;path=a:0,b:4"}
    B15: "upgrade=cost:60,terrain:mountain"
    B17: {name: Lexington, code: "city=revenue:0"}
    C4: {name: St. Louis, color: red, code: "offboard=revenue:yellow_40|brown_60;path=a:4,b:_0;path=a:5,b:_0"}
    C6: ""
    C8: "upgrade=cost:40,terrain:water"
    C12: {color: yellow, code: "path=a:0,b:3"}
    C14: "upgrade=cost:60,terrain:mountain"
    C16: {name: Danville, code: "town=revenue:0"}
    C18: "upgrade=cost:60,terrain:mountain"
    D5: "upgrade=cost:60,terrain:water"
    D7: {name: Paducah, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    D9: ""
    D11: {name: Bowling Green, color: yellow, code: "town=revenue:10;path=a:0,b:_0;path=a:_0,b:3"}
    D13: ""
    D15: "upgrade=cost:60,terrain:mountain"
    D17: ""
    D19: "upgrade=cost:60,terrain:mountain"
    E4: "upgrade=cost:60,terrain:water"
    E6: ""
    E8: "upgrade=cost:40,terrain:water"
    E10: {name: Clarksville, code: "town=revenue:0"}
    E12: ""
    E14: ""
    E16: "upgrade=cost:60,terrain:mountain;icon=image:owr"
    E18: ""
    E20: ""
    E22: {name: Bristol Coalfields, color: red, code: "offboard=revenue:yellow_60|brown_40;path=a:1,b:_0;path=a:0,b:_0"}
    F3: "upgrade=cost:60,terrain:water"
    F5: {name: Dyersburg, code: "town=revenue:0"}
    F7: ""
    F9: "upgrade=cost:40,terrain:water"
    F11: {name: Nashville, code: "city=revenue:0;future_label=label:N,color:green;upgrade=cost:40,terrain:water"}
    F13: {name: Lebanon, code: "town=revenue:0"}
    F15: "upgrade=cost:60,terrain:mountain"
    F17: {name: Knoxville, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    F19: "upgrade=cost:120,terrain:mountain;icon=image:etwcr"
    F21: "upgrade=cost:120,terrain:mountain"
    G2: "upgrade=cost:60,terrain:water"
    G4: ""
    G6: {name: Jackson, color: yellow, code: "city=revenue:20;path=a:3,b:_0;path=a:5,b:_0"}
    G8: "upgrade=cost:40,terrain:water"
    G10: ""
    G12: {name: Murfreesboro, code: "city=revenue:0"}
    G14: "upgrade=cost:60,terrain:mountain"
    G16: "upgrade=cost:40,terrain:water"
    G18: "upgrade=cost:120,terrain:mountain"
    G20: "upgrade=cost:120,terrain:mountain"
    H1: {name: Little Rock, color: red, code: "offboard=revenue:yellow_20|brown_40;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    H3: {name: Memphis, code: "city=revenue:0;future_label=label:P,color:brown;upgrade=cost:60,terrain:water;icon=image:mcr"}
    H5: ""
    H7: {name: Corinth, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    H9: "upgrade=cost:40,terrain:water"
    H11: "upgrade=cost:60,terrain:mountain"
    H13: "upgrade=cost:60,terrain:mountain"
    H15: {name: Chattanooga, color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:5,b:_0;label=C"}
    H17: "upgrade=cost:120,terrain:mountain;icon=image:tcc"
    I2: ""
    I4: ""
    I6: ""
    I8: ""
    I10: {name: Huntsville, code: "town=revenue:0;upgrade=cost:40,terrain:water"}
    I12: "upgrade=cost:40,terrain:water"
    I14: "upgrade=cost:60,terrain:mountain"
    I16: "upgrade=cost:60,terrain:mountain"
    J5: {name: Gulf Coast, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:2,b:_0;path=a:3,b:_0"}
    J11: {name: Birmingham, color: gray, code: "town=revenue:yellow_30|brown_40;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
    J13: "upgrade=cost:60,terrain:mountain"
    J15: ""
    J17: {name: Atlanta, color: red, code: "offboard=revenue:yellow_40|brown_60;path=a:1,b:_0;path=a:2,b:_0"}

tiles:
  source: site
  "3": 2
  "4": 3
  "5": 3
  "6": 3
  "7": 4
  "8": 13
  "9": 12
  "14": 3
  "15": 3
  "16": 1
  "17": 1
  "18": 1
  "19": 1
  "20": 2
  "23": 4
  "24": 4
  "25": 2
  "28": 2
  "29": 2
  "39": 2
  "40": 2
  "41": 3
  "42": 3
  "43": 2
  "44": 1
  "45": 1
  "46": 1
  "47": 2
  "57": 4
  "58": 4
  "63": 4
  "70": 1
  "141": 2
  "142": 2
  "143": 1
  "144": 1
  "145": 2
  "146": 2
  "147": 2
  "170": 2
  "619": 2
  "TN1": {count: 1, color: green, code: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=C;future_label=label:P,color:brown"}
  "TN2": {count: 1, color: green, code: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;path=a:0,b:_0;label=N;future_label=label:P,color:brown"}
  "TN3": {count: 1, color: gray, code: "city=revenue:60,slots:3;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;path=a:0,b:_0;label=P"}
