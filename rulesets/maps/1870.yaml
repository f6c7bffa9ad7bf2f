# The map and tiles of 1870, designed by Bill Dixon.
map:
  source: site
  layout: pointy
  hexes:
    A2: {name: Denver, color: red, code: "city=revenue:yellow_30|brown_40|blue_50,slots:0;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1"}
    A4: ""
    A6: ""
    A8: ""
    A10: "town=revenue:0;upgrade=cost:40,terrain:water"
    A12: ""
    A14: ""
    A16: "town=revenue:0;town=revenue:0;upgrade=cost:40,terrain:river;partition=a:0,b:3,type:water,restrict:inner"
    A18: ""
    A20: ""
    A22: {name: Chicago, color: red, code: "city=revenue:yellow_40|brown_50|blue_60,slots:0;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1"}
    B3: ""
    B5: ""
    B7: "town=revenue:0"
    B9: {name: Topeka, code: "city=revenue:0"}
    B11: {name: Kansas City, code: "city=revenue:0;future_label=label:P,color:brown;upgrade=cost:40,terrain:water"}
    B13: "town=revenue:0;upgrade=cost:40,terrain:water"
    B15: ""
    B17: "upgrade=cost:40,terrain:river;partition=a:0,b:2,type:water"
    B19: {name: "Springfield, IL", code: "city=revenue:0"}
    B21: ""
    C2: ""
    C4: ""
    C6: ""
    C8: ""
    C10: ""
    C12: ""
    C14: "upgrade=cost:40,terrain:water"
    C16: "upgrade=cost:40,terrain:water"
    C18: {name: St. Louis, code: "city=revenue:0;future_label=label:P,color:brown;upgrade=cost:40,terrain:river;partition=a:0,b:2,type:water,restrict:inner"}
    C20: ""
    D1: ""
    D3: ""
    D5: {name: Wichita, code: "city=revenue:0"}
    D7: ""
    D9: "town=revenue:0"
    D11: ""
    D13: "upgrade=cost:60,terrain:mountain"
    D15: "upgrade=cost:60,terrain:mountain"
    D17: "town=revenue:0;upgrade=cost:40,terrain:river;partition=a:4,b:5,type:water,restrict:outer"
    D19: ""
    D21: "town=revenue:0"
    E2: ""
    E4: ""
    E6: ""
    E8: "town=revenue:0"
    E10: ""
    E12: {name: "Springfield, MO", code: "city=revenue:0;upgrade=cost:60,terrain:mountain"}
    E14: "upgrade=cost:60,terrain:mountain"
    E16: "upgrade=cost:60,terrain:mountain"
    E18: "upgrade=cost:60,terrain:river;partition=a:3,b:5,type:water"
    E20: "town=revenue:0;town=revenue:0;upgrade=cost:60,terrain:water"
    F1: ""
    F3: ""
    F5: {name: Oklahoma City, code: "city=revenue:0"}
    F7: ""
    F9: "town=revenue:0"
    F11: "upgrade=cost:60,terrain:mountain"
    F13: "upgrade=cost:60,terrain:mountain"
    F15: "upgrade=cost:60,terrain:mountain"
    F17: ""
    F19: "upgrade=cost:60,terrain:river;partition=a:1,b:3,type:water"
    F21: ""
    G2: "upgrade=cost:40,terrain:water"
    G4: ""
    G6: ""
    G8: ""
    G10: "town=revenue:0"
    G12: ""
    G14: ""
    G16: ""
    G18: "upgrade=cost:60,terrain:river;partition=a:1,b:3,type:water"
    G20: "town=revenue:0"
    H1: ""
    H3: "town=revenue:0;upgrade=cost:40,terrain:water"
    H5: "upgrade=cost:40,terrain:water"
    H7: "upgrade=cost:60,terrain:water"
    H9: ""
    H11: ""
    H13: {name: Little Rock, code: "city=revenue:0"}
    H15: ""
    H17: {name: Memphis, code: "city=revenue:0;upgrade=cost:60,terrain:river;partition=a:1,b:3,type:water,restrict:outer;icon=image:port"}
    H19: ""
    H21: "town=revenue:0"
    I2: ""
    I4: ""
    I6: ""
    I8: "upgrade=cost:60,terrain:water"
    I10: "town=revenue:0;town=revenue:0;upgrade=cost:60,terrain:water"
    I12: ""
    I14: "town=revenue:0"
    I16: "upgrade=cost:60,terrain:river;partition=a:1,b:3,type:water"
    I18: ""
    I20: ""
    J1: ""
    J3: {name: Fort Worth, code: "city=revenue:0;future_label=label:P,color:brown"}
    J5: {name: Dallas, code: "city=revenue:0;future_label=label:P,color:brown"}
    J7: ""
    J9: "town=revenue:0"
    J11: "upgrade=cost:60,terrain:water"
    J13: ""
    J15: "upgrade=cost:60,terrain:river;partition=a:0,b:3,type:water"
    J17: ""
    J19: ""
    J21: ""
    K2: ""
    K4: "town=revenue:0"
    K6: ""
    K8: ""
    K10: "upgrade=cost:60,terrain:water"
    K12: ""
    K14: "town=revenue:0;upgrade=cost:80,terrain:river;partition=a:0,b:4,type:water,restrict:outer"
    K16: {name: Jackson, code: "city=revenue:0"}
    K18: ""
    K20: "town=revenue:0"
    L1: ""
    L3: ""
    L5: ""
    L7: ""
    L9: ""
    L11: {name: Alexandria, code: "city=revenue:0;upgrade=cost:60,terrain:water"}
    L13: "upgrade=cost:80,terrain:river;partition=a:0,b:4,type:water"
    L15: ""
    L17: ""
    L19: ""
    L21: ""
    M2: {name: Austin, code: "city=revenue:0"}
    M4: ""
    M6: {name: Houston, code: "city=revenue:0"}
    M8: "town=revenue:0"
    M10: "town=revenue:0"
    M12: ""
    M14: {name: Baton Rouge, code: "city=revenue:0;upgrade=cost:80,terrain:river;partition=a:0,b:2,type:water,restrict:outer;icon=image:port"}
    M16: ""
    M18: ""
    M20: {name: Mobile, code: "city=revenue:0;icon=image:port"}
    M22: {name: Southeast, color: red, code: "city=revenue:yellow_20|brown_30|blue_50,slots:0;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1"}
    N1: {name: Southwest, color: red, code: "city=revenue:yellow_20|brown_40|blue_50;path=a:3,b:_0,terminal:1;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1"}
    N3: ""
    N5: ""
    N7: {name: Galveston, code: "city=revenue:0;upgrade=cost:80,terrain:lake;icon=image:port"}
    N9: "upgrade=cost:80,terrain:lake"
    N11: "upgrade=cost:80,terrain:lake"
    N13: "upgrade=cost:80,terrain:lake"
    N15: "upgrade=cost:80,terrain:river;partition=a:2,b:5,type:water"
    N17: {name: New Orleans, code: "city=revenue:0;future_label=label:P,color:brown;upgrade=cost:80,terrain:lake;border=edge:4,type:impassable;icon=image:port"}
    N19: "upgrade=cost:80,terrain:lake;border=edge:0,type:impassable;border=edge:1,type:impassable"
    N21: "town=revenue:0;upgrade=cost:80,terrain:lake"
    O2: "upgrade=cost:60,terrain:lake"
    O4: "upgrade=cost:80,terrain:lake"
    O6: "upgrade=cost:80,terrain:lake"
    O14: "upgrade=cost:100,terrain:lake"
    O16: "upgrade=cost:100,terrain:river;partition=a:3,b:4,type:water"
    O18: "upgrade=cost:100,terrain:river;border=edge:3,type:impassable;partition=a:0,b:2,type:water"

tiles:
  source: site
  "1": 1
  "2": 1
  "3": 3
  "4": 6
  "5": 2
  "6": 2
  "7": 9
  "8": 22
  "9": 23
  "55": 1
  "56": 1
  "57": 5
  "58": 4
  "69": 1
  "14": 4
  "15": 4
  "16": 2
  "17": 2
  "18": 2
  "19": 2
  "20": 2
  "23": 4
  "24": 4
  "25": 3
  "26": 2
  "27": 2
  "28": 2
  "29": 2
  "141": 2
  "142": 2
  "143": 1
  "144": 1
  "39": 1
  "40": 2
  "41": 3
  "42": 3
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 2
  "63": 5
  "70": 2
  "145": 2
  "146": 2
  "147": 2
  "170": 4
  "171K": {count: 1, color: gray, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=K"}
  "172L": {count: 1, color: gray, code: "city=revenue:60,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=L"}
