# The map and tiles of 1817, designed by Craig Bartell, Tim Flowers.
map:
  source: site
  layout: pointy
  hexes:
    A20: {name: Montréal, color: red, code: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:5,b:_0;path=a:0,b:_0"}
    A28: {name: Maritime Prov., color: red, code: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:0,b:_0"}
    B3: ""
    B5: {name: Lansing, code: "city=revenue:0"}
    B7: ""
    B9: "upgrade=cost:20,terrain:lake"
    B11: ""
    B13: {name: Toronto, color: gray, code: "town=revenue:yellow_20|green_30|brown_40;path=a:1,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    B15: ""
    B17: {name: Rochester, code: "city=revenue:0"}
    B19: ""
    B21: ""
    B23: ""
    B25: "upgrade=cost:15,terrain:mountain"
    B27: "upgrade=cost:20,terrain:lake"
    C4: ""
    C6: ""
    C8: {name: Detroit, color: yellow, code: "city=revenue:30;path=a:4,b:_0;path=a:0,b:_0;label=B;upgrade=cost:20,terrain:lake"}
    C10: "border=edge:5,type:impassable"
    C12: {color: blue}
    C14: {name: Buffalo, code: "city=revenue:0"}
    C16: ""
    C18: ""
    C20: "upgrade=cost:15,terrain:mountain"
    C22: {name: Albany, code: "city=revenue:0"}
    C24: "upgrade=cost:15,terrain:mountain"
    C26: {name: Boston, color: yellow, code: "city=revenue:30;path=a:3,b:_0;path=a:5,b:_0;label=B"}
    D1: {name: Chicago, color: red, code: "offboard=revenue:yellow_30|green_50|brown_60|gray_80;path=a:4,b:_0;path=a:5,b:_0"}
    D3: ""
    D5: ""
    D7: {name: Toledo, code: "city=revenue:0;upgrade=cost:20,terrain:lake"}
    D9: {name: Cleveland, color: gray, code: "city=revenue:yellow_30|green_40|brown_50|gray_60,slots:2;path=a:5,b:_0;path=a:0,b:_0"}
    D11: "border=edge:2,type:impassable"
    D13: "upgrade=cost:10,terrain:water"
    D15: ""
    D17: ""
    D19: {name: Scranton, code: "city=revenue:0;upgrade=cost:15,terrain:mountain"}
    D21: ""
    D23: ""
    D25: "upgrade=cost:20,terrain:lake"
    D27: "upgrade=cost:20,terrain:lake"
    E2: ""
    E4: ""
    E6: ""
    E8: ""
    E10: ""
    E12: "upgrade=cost:10,terrain:water"
    E14: ""
    E16: "upgrade=cost:15,terrain:mountain"
    E18: "upgrade=cost:15,terrain:mountain"
    E20: ""
    E22: {name: New York, color: yellow, code: "city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:3,b:_1;label=NY;upgrade=cost:20,terrain:lake"}
    F1: {color: gray, code: "junction;path=a:4,b:_0;path=a:3,b:_0;path=a:5,b:_0"}
    F3: {name: Indianapolis, code: "city=revenue:0"}
    F5: ""
    F7: ""
    F9: ""
    F11: "upgrade=cost:10,terrain:water"
    F13: {name: Pittsburgh, code: "city=revenue:0"}
    F15: "upgrade=cost:15,terrain:mountain"
    F17: ""
    F19: {name: Philadelphia, code: "city=revenue:0"}
    F21: ""
    G2: ""
    G4: "upgrade=cost:10,terrain:water"
    G6: {name: Cincinnati, code: "city=revenue:0;upgrade=cost:10,terrain:water"}
    G8: ""
    G10: "upgrade=cost:10,terrain:water"
    G12: "upgrade=cost:15,terrain:mountain"
    G14: "upgrade=cost:15,terrain:mountain"
    G16: ""
    G18: {name: Baltimore, color: yellow, code: "city=revenue:30;path=a:4,b:_0;path=a:0,b:_0;label=B"}
    G20: "upgrade=cost:20,terrain:lake"
    H1: {name: St. Louis, color: red, code: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    H3: {name: Louisville, code: "city=revenue:0;upgrade=cost:10,terrain:water"}
    H5: ""
    H7: "upgrade=cost:10,terrain:water"
    H9: {name: Charleston, code: "city=revenue:0;upgrade=cost:10,terrain:water"}
    H11: "upgrade=cost:15,terrain:mountain"
    H13: "upgrade=cost:15,terrain:mountain"
    H15: "upgrade=cost:15,terrain:mountain"
    H17: "upgrade=cost:20,terrain:lake"
    I2: ""
    I4: ""
    I6: ""
    I8: "upgrade=cost:15,terrain:mountain"
    I10: "upgrade=cost:15,terrain:mountain"
    I12: {name: Blacksburg, code: "city=revenue:0;upgrade=cost:15,terrain:mountain"}
    I14: ""
    I16: {name: Richmond, code: "city=revenue:0"}
    J7: {name: Atlanta, color: red, code: "offboard=revenue:yellow_30|green_50|brown_60|gray_80;path=a:2,b:_0;path=a:3,b:_0"}
    J15: {name: Raleigh-Durham, color: red, code: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:2,b:_0;path=a:3,b:_0"}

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
  "X00": {count: 1, color: yellow, code: "city=revenue:30;path=a:1,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=B"}
  "X30": {count: unlimited, color: gray, code: "city=revenue:100,slots:4;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=NY"}
