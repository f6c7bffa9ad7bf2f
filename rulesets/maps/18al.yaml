# The map and tiles of 18AL, designed by Mark Derrick.
map:
  source: site
  layout: flat
  letters: rows
  hexes:
    A2: ""
    A4: {name: Nashville, color: red, code: "city=revenue:yellow_40|brown_50;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1"}
    B1: {name: Corinth, color: red, code: "offboard=revenue:yellow_40|brown_30;path=a:5,b:_0"}
    B3: "border=edge:0,type:impassable"
    B5: ""
    B7: {name: Chattanooga, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:1,b:_0"}
    C2: {name: Florence, code: "town=revenue:0;upgrade=cost:20,terrain:water"}
    C4: {name: Decatur, code: "city=revenue:0;upgrade=cost:20,terrain:water"}
    C6: {name: Stevenson, code: "town=revenue:0;upgrade=cost:20,terrain:water"}
    D1: ""
    D3: "upgrade=cost:20,terrain:water;border=edge:3,type:impassable"
    D5: "upgrade=cost:60,terrain:mountain|water"
    D7: {name: Rome, color: gray, code: "town=revenue:10;path=a:0,b:_0;path=a:_0,b:1"}
    E2: ""
    E4: ""
    E6: {name: Gadsden, color: yellow, code: "city=revenue:20;path=a:3,b:_0;path=a:4,b:_0;icon=image:coal"}
    F1: {name: Tupelo, color: gray, code: "city=revenue:30;path=a:0,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    F3: ""
    F5: ""
    F7: "upgrade=cost:60,terrain:mountain"
    G2: "upgrade=cost:20,terrain:swamp"
    G4: {name: Birmingham, code: "city=revenue:0;label=B;upgrade=cost:60,terrain:mountain;icon=image:coal"}
    G6: {name: Anniston, code: "city=revenue:0;icon=image:coal"}
    G8: {name: Atlanta, color: red, code: "offboard=revenue:yellow_40|brown_70;path=a:0,b:_0;path=a:1,b:_0"}
    H1: ""
    H3: {name: Tuscaloosa, code: "city=revenue:0;icon=image:coal"}
    H5: {name: Oxmoor, color: gray, code: "city=revenue:30;path=a:0,b:_0;path=a:2,b:_0;path=a:4,b:_0;icon=image:coal"}
    H7: ""
    I2: ""
    I4: ""
    I6: ""
    I8: ""
    J1: ""
    J3: ""
    J5: ""
    J7: {name: West Point, code: "city=revenue:0"}
    K2: {name: York, code: "city=revenue:0"}
    K4: {name: Selma, color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:_0,b:5"}
    K6: ""
    K8: ""
    L1: {name: Meridian, color: gray, code: "city=revenue:yellow_30|brown_40,slots:2;path=a:0,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
    L3: "upgrade=cost:20,terrain:water"
    L5: {name: Montgomery, code: "city=revenue:0;future_label=label:M,color:green"}
    L7: ""
    M2: "upgrade=cost:20,terrain:swamp"
    M4: ""
    M6: ""
    M8: {name: Phenix City, color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:_0,b:2"}
    N1: ""
    N3: "upgrade=cost:20,terrain:water"
    N5: "upgrade=cost:20,terrain:swamp"
    N7: ""
    O2: "upgrade=cost:20,terrain:water"
    O4: "upgrade=cost:20,terrain:swamp"
    O6: {name: Dothan, code: "town=revenue:0"}
    P1: ""
    P3: ""
    P5: "upgrade=cost:20,terrain:swamp"
    P7: {name: Gulf of Mexico, color: red, code: "offboard=revenue:yellow_30|brown_40;path=a:2,b:_0;path=a:3,b:_0"}
    Q2: {name: Mobile, color: red, code: "city=revenue:yellow_40|brown_50;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1;path=a:4,b:_0,terminal:1"}

tiles:
  source: site
  "3": 3
  "4": 3
  "5": 3
  "6": 3
  "7": 5
  "8": 11
  "9": 10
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
  "57": 4
  "58": 3
  "63": 7
  "70": 1
  "142": 2
  "143": 2
  "144": 2
  "445": 1
  "446": 1
  "441a": 1
  "442a": 1
  "443a": 1
  "444b": 1
  "444m": 1
