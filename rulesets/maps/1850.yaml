# The map and tiles of 1850, designed by Bill Dixon.
map:
  source: site
  layout: pointy
  hexes:
    A2: {name: Northwest, color: red, code: "offboard=revenue:yellow_30|brown_40;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1;path=a:0,b:_0,lanes:2,terminal:1;icon=image:GN_edge;icon=image:MILW_edge;icon=image:NP_edge"}
    A4: ""
    A6: ""
    A8: ""
    A10: {name: Mesabi Range, color: gray, code: "town=revenue:yellow_30|brown_40|gray_60;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    A12: "upgrade=cost:60,terrain:mountain"
    A14: ""
    B1: {color: red, code: "path=a:3,b:4,a_lane:2.0;path=a:3,b:5,a_lane:2.1"}
    B3: ""
    B5: {name: Fargo, code: "city=revenue:0"}
    B7: "town=revenue:0;upgrade=cost:40,terrain:water"
    B9: ""
    B11: {name: Duluth, code: "city=revenue:0"}
    B13: "upgrade=cost:40,terrain:water"
    C2: ""
    C4: ""
    C6: ""
    C8: "upgrade=cost:40,terrain:water"
    C10: ""
    C12: ""
    C14: ""
    C16: "town=revenue:0"
    C18: ""
    C20: {name: Sault Ste. Marie, color: red, code: "town=revenue:yellow_20|brown_40|gray_50;path=a:0,b:_0;path=a:1,b:_0;icon=image:SOO_edge"}
    D3: ""
    D5: ""
    D7: "town=revenue:0"
    D9: {name: Minneapolis & St. Paul, code: "city=revenue:0;future_label=label:P,color:brown;upgrade=cost:40,terrain:water"}
    D11: ""
    D13: "town=revenue:0"
    D15: ""
    D17: ""
    D19: "upgrade=cost:40,terrain:water"
    E2: ""
    E4: {name: Sioux Falls, code: "city=revenue:0"}
    E6: ""
    E8: ""
    E10: "town=revenue:0;town=revenue:0;upgrade=cost:40,terrain:water"
    E12: "upgrade=cost:40,terrain:water"
    E14: ""
    E16: ""
    E18: {name: Green Bay, code: "city=revenue:0"}
    F1: {name: West, color: red, code: "offboard=revenue:yellow_30|brown_40;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1;icon=image:UP_edge"}
    F3: "upgrade=cost:40,terrain:water"
    F5: ""
    F7: ""
    F9: ""
    F11: ""
    F13: {name: La Crosse, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    F15: "town=revenue:0"
    F17: ""
    G2: ""
    G4: {name: Sioux City, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    G6: ""
    G8: ""
    G10: "town=revenue:0"
    G12: "upgrade=cost:40,terrain:water"
    G14: ""
    G16: {name: Madison, code: "city=revenue:0"}
    G18: {name: Milwaukee, color: yellow, code: "city=revenue:20;path=a:1,b:_0;label=M;upgrade=cost:40,terrain:water"}
    H3: ""
    H5: "upgrade=cost:40,terrain:water"
    H7: ""
    H9: {name: Des Moines, code: "city=revenue:0"}
    H11: {name: Cedar Rapids, color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    H13: "upgrade=cost:40,terrain:water"
    H15: ""
    H17: "town=revenue:0"
    I2: "town=revenue:0"
    I4: {name: Omaha, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    I6: ""
    I8: "town=revenue:0;town=revenue:0"
    I10: ""
    I12: {name: Rock Island, code: "town=revenue:0;upgrade=cost:40,terrain:water"}
    I14: ""
    I16: "town=revenue:0"
    I18: {name: Chicago, code: "city=revenue:0;city=revenue:0;label=Chi;upgrade=cost:40,terrain:water"}
    I20: {color: gray, code: "path=a:0,b:1"}
    J3: ""
    J5: "upgrade=cost:40,terrain:water"
    J7: ""
    J9: ""
    J11: {name: Burlington & Quincy, code: "town=revenue:0;town=revenue:0;upgrade=cost:40,terrain:water"}
    J13: ""
    J15: ""
    J17: ""
    J19: ""
    K2: ""
    K4: {name: Topeka, code: "city=revenue:0"}
    K6: {name: Kansas City, code: "city=revenue:0;future_label=label:P,color:brown;upgrade=cost:40,terrain:water"}
    K8: "town=revenue:0;upgrade=cost:40,terrain:water"
    K10: ""
    K12: "upgrade=cost:40,terrain:water"
    K14: {name: "Springfield, IL", code: "city=revenue:0"}
    K16: ""
    K18: ""
    K20: {name: East, color: red, code: "offboard=revenue:yellow_30|brown_40|gray_50;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1"}
    L3: ""
    L5: ""
    L7: ""
    L9: "upgrade=cost:40,terrain:water"
    L11: "upgrade=cost:40,terrain:water"
    L13: {name: St. Louis, code: "city=revenue:0;future_label=label:P,color:brown;upgrade=cost:40,terrain:water"}
    L15: ""
    L17: ""
    L19: ""
    M2: {name: Southwest, color: red, code: "offboard=revenue:yellow_30|brown_40;path=a:3,b:_0,terminal:1;path=a:4,b:_0,terminal:1;icon=image:KATY_edge"}
    M4: "town=revenue:0"
    M6: ""
    M8: {name: "Springfield, MO", code: "city=revenue:0"}
    M10: ""
    M12: "town=revenue:0;upgrade=cost:40,terrain:water"
    M14: ""
    M16: ""
    M18: "town=revenue:0"
    M20: {name: South, color: red, code: "offboard=revenue:yellow_20|brown_30|gray_40;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1"}

tiles:
  source: site
  "1": 1
  "2": 1
  "3": 3
  "4": 4
  "5": 2
  "6": 2
  "7": 6
  "8": 20
  "9": 20
  "14": 4
  "15": 4
  "16": 1
  "17": 1
  "18": 1
  "19": 1
  "20": 1
  "23": 4
  "24": 4
  "25": 1
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "39": 1
  "40": 1
  "41": 3
  "42": 3
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 2
  "55": 1
  "56": 1
  "57": 5
  "58": 4
  "63": 4
  "69": 1
  "70": 1
  "128": {count: 1, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:0,b:_0;path=a:2,b:_1;label=Chi"}
  "129": {count: 1, color: green, code: "city=revenue:50;city=revenue:50,slots:2;path=a:0,b:_0;path=a:5,b:_0;path=a:1,b:_1;path=a:2,b:_1;label=Chi"}
  "130": {count: 1, color: brown, code: "city=revenue:70,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:5,b:_0;label=Chi"}
  "131": {count: 1, color: gray, code: "city=revenue:100,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=Chi"}
  "132": {count: 1, color: green, code: "city=revenue:30,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;label=M"}
  "133": 1
  "134": {count: 1, color: gray, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;label=M"}
  "135": {count: 3, color: brown, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=P"}
  "138": {count: 2, color: gray, code: "city=revenue:60,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=P"}
  "141": 1
  "142": 1
  "143": 1
  "144": 1
  "145": 1
  "146": 1
  "147": 1
