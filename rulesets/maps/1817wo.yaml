# The map and tiles of 1817WO, designed by Mark Voyer & Brennan Sheremeto.
map:
  source: site
  layout: flat
  hexes:
    A2: {name: Gold Rush, color: red, code: "offboard=revenue:yellow_30|green_50|brown_20|gray_60;path=a:4,b:_0"}
    A6: {name: Kingdom of Hawai'i, color: gray, code: "city=revenue:yellow_10|green_20|brown_30|gray_40;path=a:4,b:_0;path=a:_0,b:5"}
    B1: "upgrade=cost:20"
    B3: ""
    B5: ""
    B7: "upgrade=cost:15,terrain:lake"
    C2: {name: Prince of Wales Fort, code: "city=revenue:0;upgrade=cost:15,terrain:lake"}
    C4: {name: NYC, color: yellow, code: "city=revenue:40;city=revenue:40;path=a:2,b:_0;path=a:5,b:_1;label=NY;upgrade=cost:20"}
    C6: ""
    C8: "upgrade=cost:15,terrain:lake"
    D3: ""
    D5: ""
    D7: {name: Amazonia, code: "city=revenue:0;upgrade=cost:20"}
    D9: {name: Antarctica, color: red, code: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:2,b:_0;path=a:4,b:_0"}
    E2: "upgrade=cost:15,terrain:lake"
    E4: "upgrade=cost:15,terrain:lake"
    E6: ""
    E8: ""
    F1: {name: Vikings, color: gray, code: "city=revenue:yellow_20|green_30|brown_40|gray_50,slots:2;path=a:1,b:_0;path=a:5,b:_0"}
    F3: ""
    F5: ""
    F7: "upgrade=cost:20"
    F9: "upgrade=cost:15,terrain:lake"
    G2: ""
    G4: {name: Mare Nostrum, code: "city=revenue:0;upgrade=cost:10,terrain:water"}
    G6: ""
    G8: {name: Beginnings, code: "city=revenue:0"}
    H1: ""
    H3: "upgrade=cost:10,terrain:water"
    H5: ""
    H7: ""
    H9: {name: Libertalia, color: gray, code: "town=revenue:yellow_10|green_20|brown_30|gray_40;path=a:2,b:_0;path=a:_0,b:4"}
    I2: {name: "Brrrrrrrrrr!", code: "city=revenue:0"}
    I4: "upgrade=cost:10,terrain:water"
    I6: {name: New Pittsburgh, code: "city=revenue:0"}
    I8: "upgrade=cost:15,terrain:lake"
    J1: {color: gray, code: "path=a:0,b:1;path=a:1,b:5;path=a:0,b:5"}
    J3: "upgrade=cost:10,terrain:water"
    J5: ""
    J7: ""
    J9: {name: You are lost, color: red, code: "offboard=revenue:yellow_30|green_40|brown_60|gray_80;path=a:3,b:_0;path=a:4,b:_0"}
    K2: "upgrade=cost:20"
    K4: {name: Dynasties, code: "city=revenue:0;upgrade=cost:10,terrain:water"}
    K6: "upgrade=cost:15,terrain:lake"
    K8: {name: Terra Australis, code: "city=revenue:0"}
    L1: {name: Gold Rush, color: red, code: "offboard=revenue:yellow_30|green_50|brown_20|gray_60;path=a:1,b:_0"}
    L3: ""
    L5: "upgrade=cost:15,terrain:lake"
    L7: ""
    L9: {name: Nieuw Zeeland, color: gray, code: "city=revenue:0"}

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
