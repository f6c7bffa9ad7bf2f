# The map and tiles of 18NL, designed by Helmut Ohley.
map:
  replace: true
  source: site
  layout: pointy
  hexes:
    A12: {name: Leeuwarden, color: gray, code: "town=revenue:10;path=a:5,b:_0"}
    A16: {name: Groningen, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:0,b:_0"}
    B5: {name: Den Helder, color: gray, code: "city=revenue:20;path=a:5,b:_0"}
    B13: ""
    B15: {name: Heerenveen, color: green, code: "city=revenue:10;path=a:1,b:_0;label=Z"}
    B17: {color: red, code: "offboard=revenue:yellow_30|brown_50,groups:Bremen;path=a:5,b:_0;border=edge:4"}
    B19: {name: Bremen, color: red, code: "offboard=revenue:yellow_30|brown_50,groups:Bremen;path=a:0,b:_0;border=edge:1"}
    C6: ""
    C8: {name: Enkhuizen, code: "town=revenue:0"}
    C14: ""
    C16: ""
    C18: {name: Emmem, code: "town=revenue:0"}
    D5: {name: Alkmaar, code: "town=revenue:0"}
    D7: ""
    D13: ""
    D15: {name: Zwolle, code: "town=revenue:0"}
    D17: ""
    E4: {name: Haarlem, code: "city=revenue:0;upgrade=cost:80,terrain:water"}
    E6: {name: Amsterdam, color: yellow, code: "city=revenue:40;city=revenue:40;path=a:1,b:_0;path=a:5,b:_1;label=X;upgrade=cost:80,terrain:water"}
    E12: {name: Elburg, code: "town=revenue:0"}
    E14: ""
    E16: {name: Ommen, code: "city=revenue:0"}
    E18: {name: Almelo, code: "town=revenue:0"}
    E20: {name: Salzbergen, color: red, code: "offboard=revenue:yellow_10|brown_70;path=a:0,b:_0;path=a:1,b:_0"}
    F3: {name: Leiden, code: "town=revenue:0;upgrade=cost:80,terrain:water"}
    F5: "upgrade=cost:80,terrain:water"
    F7: {name: Abcoude, code: "town=revenue:0"}
    F9: {name: Amersfoort, code: "city=revenue:0"}
    F11: ""
    F13: {name: Apeldoorn, color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0;path=a:1,b:4"}
    F15: {name: Deventer, code: "city=revenue:0"}
    F17: ""
    F19: {name: Hengelo & Enschede, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
    F21: {name: Münster, color: red, code: "offboard=revenue:yellow_0|brown_40;path=a:1,b:_0"}
    G2: {name: "'s-Gravenzande & Delft", color: yellow, code: "city=revenue:30;city=revenue:30;path=a:3,b:_0;path=a:4,b:_1;label=X"}
    G4: {name: Gouda, code: "town=revenue:0"}
    G6: ""
    G8: {name: Utrecht, code: "city=revenue:0"}
    G10: ""
    G12: ""
    G14: ""
    G16: ""
    G18: ""
    H1: "upgrade=cost:80,terrain:water"
    H3: {name: Rotterdam, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:3,b:_0;path=a:5,b:_1;label=X;upgrade=cost:80,terrain:water"}
    H5: "upgrade=cost:80,terrain:water"
    H7: "upgrade=cost:80,terrain:water"
    H9: "upgrade=cost:80,terrain:water"
    H11: {name: Ede, code: "town=revenue:0;upgrade=cost:80,terrain:water"}
    H13: {name: Arnhem & Nijmegen, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:80,terrain:water"}
    H15: {name: Doetichem, code: "town=revenue:0"}
    H17: ""
    I2: "upgrade=cost:120,terrain:water"
    I4: {name: Barendrecht & Dordrecht, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:80,terrain:water"}
    I6: "upgrade=cost:80,terrain:water"
    I8: "upgrade=cost:80,terrain:water"
    I10: {name: "'s Hertogenbosch & Oss", color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
    I12: "upgrade=cost:80,terrain:water"
    I14: {name: Ruhrgebiet, color: red, code: "offboard=revenue:yellow_40|brown_70;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
    J1: "upgrade=cost:120,terrain:water"
    J3: ""
    J5: {name: Breda, code: "city=revenue:0"}
    J7: {name: Tilburg, code: "city=revenue:0"}
    J9: ""
    J11: ""
    J13: ""
    K2: "upgrade=cost:80,terrain:water"
    K6: {color: gray, code: "path=a:3,b:4"}
    K8: ""
    K10: {name: Eindhoven, code: "city=revenue:0"}
    K12: ""
    K14: ""
    L1: {name: Antwerpen, color: red, code: "offboard=revenue:yellow_40|brown_80,groups:Antwerpen;path=a:3,b:_0;border=edge:4"}
    L3: {color: red, code: "offboard=revenue:yellow_40|brown_80,groups:Antwerpen;path=a:2,b:_0;border=edge:1"}
    L9: {color: gray, code: "path=a:3,b:4"}
    L11: ""
    L13: ""
    M12: {name: Maastricht, color: red, code: "offboard=revenue:yellow_30|brown_60;path=a:2,b:_0;path=a:3,b:_0"}

tiles:
  replace: true
  source: site
  "3": 2
  "4": 2
  "6": 3
  "7": 4
  "8": 8
  "9": 7
  "57": 4
  "58": 2
  "14": 3
  "15": 2
  "16": 1
  "18": 1
  "19": 1
  "20": 1
  "23": 3
  "24": 3
  "25": 1
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "59": 2
  "87": 2
  "88": 2
  "NL1": {count: 1, color: green, code: "city=revenue:50,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=X"}
  "NL2": {count: 1, color: green, code: "city=revenue:50,slots:2;path=a:2,b:_0;path=a:4,b:_0;path=a:0,b:_0;label=X"}
  "NL3": {count: 1, color: green, code: "city=revenue:50,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=X"}
  "NL4": {count: 1, color: green, code: "city=revenue:50,slots:2;path=a:2,b:_0;path=a:5,b:_0;path=a:4,b:_0;label=X"}
  "39": 1
  "40": 1
  "41": 2
  "42": 2
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 1
  "63": 3
  "64": 1
  "65": 1
  "66": 1
  "67": 1
  "68": 1
  "70": 1
  "NL5": {count: 1, color: brown, code: "city=revenue:70,slots:2;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=X"}
  "NL6": {count: 1, color: brown, code: "city=revenue:70,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=X"}
  "NL7": {count: 1, color: brown, code: "city=revenue:50;path=a:2,b:_0;path=a:4,b:_0;label=Z"}
