# The map and tiles of 18Texas, designed by Scott Petersen.
map:
  source: site
  layout: pointy
  hexes:
    A12: {name: Oklahoma City, color: red, code: "offboard=revenue:yellow_20|brown_40;path=a:0,b:_0"}
    A18: {name: Little Rock, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:0,b:_0;path=a:5,b:_0"}
    B9: ""
    B11: {name: Denison, code: "city=revenue:0"}
    B13: ""
    B15: ""
    B17: ""
    B19: ""
    C8: ""
    C10: ""
    C12: ""
    C14: ""
    C16: {name: Texarkana, code: "city=revenue:0"}
    C18: ""
    D1: {name: El Paso, color: red, code: "offboard=revenue:yellow_50|brown_80;path=a:5,b:_0"}
    D3: "upgrade=cost:60,terrain:desert"
    D5: "upgrade=cost:40,terrain:desert"
    D7: ""
    D9: {name: Fort Worth & Dallas, color: yellow, code: "city=revenue:10;city=revenue:20;path=a:1,b:_0;path=a:_0,b:_1;path=a:_1,b:3;label=Y;upgrade=cost:60,terrain:water"}
    D11: ""
    D13: ""
    D15: {name: Marshall, code: "city=revenue:0"}
    D17: ""
    D19: {name: Shreveport, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0"}
    E2: "upgrade=cost:60,terrain:desert"
    E4: {name: Cisco, code: "city=revenue:0;upgrade=cost:40,terrain:desert"}
    E6: ""
    E8: ""
    E10: ""
    E12: ""
    E14: ""
    E16: ""
    E18: ""
    F3: "upgrade=cost:60,terrain:desert"
    F5: "upgrade=cost:40,terrain:desert"
    F7: ""
    F9: {name: Waco, code: "city=revenue:0"}
    F11: ""
    F13: {name: Palestine, code: "city=revenue:0"}
    F15: {name: Lufkin, code: "city=revenue:0"}
    F17: ""
    G2: "upgrade=cost:60,terrain:desert"
    G4: "upgrade=cost:40,terrain:desert"
    G6: ""
    G8: ""
    G10: {name: College Station, code: "city=revenue:0"}
    G12: ""
    G14: ""
    G16: ""
    G18: ""
    H3: "upgrade=cost:60,terrain:desert"
    H5: ""
    H7: {name: Austin, code: "city=revenue:0;label=Y"}
    H9: ""
    H11: ""
    H13: ""
    H15: ""
    H17: ""
    H19: {name: Lafayette, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:1,b:_0;path=a:2,b:_0"}
    I2: "upgrade=cost:60,terrain:desert"
    I4: "upgrade=cost:40,terrain:desert"
    I6: ""
    I8: ""
    I10: ""
    I12: ""
    I14: {name: Houston, color: yellow, code: "city=revenue:30;path=a:1,b:_0;path=a:5,b:_0;label=Y;upgrade=cost:60,terrain:water"}
    I16: ""
    I18: ""
    J1: {name: Piedras Negras, color: gray, code: "town=revenue:yellow_10|brown_40;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    J3: "upgrade=cost:60,terrain:desert"
    J5: {name: San Antonio, code: "city=revenue:0;label=Y"}
    J7: ""
    J9: ""
    J11: ""
    J13: ""
    J15: {name: Galveston, color: gray, code: "town=revenue:yellow_20|brown_50;path=a:1,b:_0;path=a:2,b:_0"}
    K2: ""
    K4: ""
    K6: ""
    K8: ""
    K10: {name: Victoria, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    K12: "upgrade=cost:40,terrain:water"
    L1: ""
    L3: ""
    L5: ""
    L7: ""
    L9: "upgrade=cost:40,terrain:water"
    M2: {name: Laredo, code: "city=revenue:0"}
    M4: ""
    M6: ""
    M8: {name: Corpus Christi, color: gray, code: "town=revenue:yellow_30|brown_50;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
    N1: {name: Monterrey, color: red, code: "offboard=revenue:yellow_60|brown_80;path=a:3,b:_0;path=a:4,b:_0"}
    N3: ""
    N5: ""

tiles:
  source: site
  "5": 4
  "6": 4
  "7": 5
  "8": 18
  "9": 18
  "57": 4
  "202": 3
  "14": 3
  "15": 4
  "16": 1
  "17": 1
  "18": 1
  "19": 1
  "20": 1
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
  "619": 3
  "624": 1
  "625": 1
  "626": 1
  "39": 1
  "40": 1
  "41": 3
  "42": 3
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 1
  "70": 1
  "216": 3
  "611": 5
  "627": 1
  "628": 1
  "629": 1
  "511": {count: 4, color: green, code: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=Y"}
  "512": 1
