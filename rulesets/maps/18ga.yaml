# The map and tiles of 18GA, designed by Mark Derrick.
map:
  source: site
  layout: pointy
  hexes:
    A3: {name: Chattanooga, color: red, code: "offboard=revenue:yellow_30|brown_60;path=a:0,b:_0;path=a:5,b:_0"}
    B2: "upgrade=cost:60,terrain:water"
    B4: ""
    B6: "upgrade=cost:60,terrain:water"
    B8: "upgrade=cost:60,terrain:water"
    B10: {name: Greeneville, color: red, code: "offboard=revenue:yellow_30|brown_40;path=a:0,b:_0;path=a:1,b:_0"}
    C1: "upgrade=cost:60,terrain:water"
    C3: {name: Rome, code: "city=revenue:0"}
    C5: "upgrade=cost:20,terrain:water"
    C7: ""
    C9: ""
    D2: ""
    D4: {name: Atlanta, code: "city=revenue:0;city=revenue:0;city=revenue:0;label=ATL"}
    D6: ""
    D8: ""
    D10: {name: Augusta, code: "city=revenue:0;future_label=label:Aug,color:green"}
    E1: {name: Montgomery, color: gray, code: "city=revenue:yellow_30|brown_40;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    E3: "upgrade=cost:20,terrain:water"
    E5: ""
    E7: {name: Milledgeville, code: "town=revenue:0;upgrade=cost:20,terrain:water"}
    E9: ""
    E11: ""
    F2: "upgrade=cost:20,terrain:water"
    F4: ""
    F6: {name: Macon, code: "city=revenue:0;future_label=label:M,color:brown"}
    F8: "upgrade=cost:20,terrain:water"
    F10: ""
    F12: "upgrade=cost:40,terrain:water"
    G1: ""
    G3: {name: Columbus, code: "city=revenue:0"}
    G5: ""
    G7: ""
    G9: "upgrade=cost:20,terrain:water"
    G11: {name: Statesboro, code: "town=revenue:0"}
    G13: {name: Savannah, code: "city=revenue:0;future_label=label:S,color:green"}
    H2: "upgrade=cost:20,terrain:water"
    H4: {name: Albany, code: "city=revenue:0"}
    H6: ""
    H8: ""
    H10: "upgrade=cost:20,terrain:water"
    H12: "upgrade=cost:20,terrain:water"
    I3: "upgrade=cost:20,terrain:water"
    I5: ""
    I7: {name: Valdosta, code: "town=revenue:0"}
    I9: {name: Waycross, code: "city=revenue:0;icon=image:wsr"}
    I11: {name: Brunswick, code: "city=revenue:0;future_label=label:B,color:brown"}
    J4: {name: Tallahassee, color: gray, code: "city=revenue:yellow_20|brown_50;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
    J6: ""
    J8: ""
    J10: "upgrade=cost:40,terrain:water"
    J12: {name: Jacksonville, color: red, code: "city=revenue:yellow_30|brown_60;path=a:1,b:_0;path=a:2,b:_0"}

tiles:
  source: site
  "3": 3
  "4": 3
  "5": 2
  "6": 2
  "7": 5
  "8": 11
  "9": 10
  "57": 4
  "58": 3
  "451a": 1
  "14": 4
  "15": 4
  "16": 1
  "17": 1
  "19": 1
  "20": 1
  "23": 4
  "24": 4
  "25": 1
  "26": 1
  "27": 1
  "28": 2
  "29": 2
  "141": 2
  "142": 2
  "143": 2
  "452a": 1
  "453a": 1
  "454a": 1
  "39": 2
  "40": 1
  "41": 3
  "42": 3
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 2
  "63": 4
  "70": 1
  "455a": 1
  "456a": 1
  "457a": 1
  "458a": 1
  "459a": 1
