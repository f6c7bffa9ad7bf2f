# The map and tiles of 1822NRS, designed by Simon Cutforth.
map:
  replace: true
  source: site
  layout: flat
  hexes:
    C10: ""
    D9: ""
    D11: {name: Stranraer, code: "town=revenue:0"}
    E2: {name: Highlands, color: gray, code: "city=revenue:yellow_10|green_10|brown_20|gray_20,slots:2;path=a:0,b:_0,terminal:1;path=a:5,b:_0,terminal:1"}
    E4: {color: gray, code: "path=a:0,b:3"}
    E6: {name: Glasgow, color: gray, code: "city=revenue:yellow_40|green_50|brown_60|gray_70,slots:3;path=a:0,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    E8: ""
    E10: "upgrade=cost:60,terrain:hill"
    E12: ""
    E26: {name: Mid Wales, color: gray, code: "city=revenue:yellow_10|green_20|brown_20|gray_30,slots:3;path=a:4,b:_0,lanes:2,terminal:1;path=a:5,b:_0,lanes:2,terminal:1"}
    F3: {name: Stirling, code: "town=revenue:0"}
    F5: {name: Castlecary, code: "town=revenue:0"}
    F7: {name: Hamilton & Coatbridge, code: "town=revenue:0;town=revenue:0"}
    F9: "upgrade=cost:60,terrain:hill"
    F11: {name: Dumfries, code: "town=revenue:0;border=edge:5,type:impassable"}
    F15: {color: blue, code: "junction;path=a:5,b:_0,terminal:1"}
    F17: {color: blue, code: "junction;path=a:4,b:_0,terminal:1"}
    F21: {color: blue, code: "junction;path=a:5,b:_0,terminal:1"}
    F23: {name: Holyhead, color: gray, code: "city=revenue:yellow_20|green_20|brown_30|gray_40,slots:2;path=a:5,b:_0,terminal:1"}
    F25: {color: gray, code: "path=a:1,b:4,a_lane:2.0;path=a:1,b:5,a_lane:2.1"}
    F27: {color: gray, code: "path=a:2,b:4,a_lane:2.0;path=a:2,b:5,a_lane:2.1"}
    G2: ""
    G4: {name: Falkirk, code: "city=revenue:0;border=edge:4,type:impassable"}
    G6: ""
    G8: "upgrade=cost:60,terrain:hill"
    G10: "border=edge:0,type:water,cost:40"
    G12: {name: Carlisle, code: "city=revenue:0;border=edge:2,type:impassable;border=edge:3,type:water,cost:40;icon=image:CR_destination"}
    G14: "upgrade=cost:40,terrain:hill"
    G16: {name: Barrow, code: "city=revenue:0;border=edge:5,type:impassable"}
    G20: {name: Blackpool, code: "town=revenue:0"}
    G22: {name: Liverpool, color: yellow, code: "city=revenue:30,slots:2;path=a:0,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=Y"}
    G24: {name: Chester, code: "town=revenue:0;upgrade=cost:40,terrain:swamp"}
    G26: ""
    G28: {name: Shrewsbury, code: "town=revenue:0"}
    H1: {name: Aberdeen, color: gray, code: "city=revenue:yellow_30|green_40|brown_50|gray_60,slots:2;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;icon=image:NBR_destination"}
    H3: {name: Dunfermline, code: "town=revenue:0;border=edge:1,type:impassable;border=edge:0,type:water,cost:40"}
    H5: {name: Edinburgh, color: yellow, code: "city=revenue:30,slots:2;path=a:1,b:_0;path=a:2,b:_0;path=a:5,b:_0;label=Y;border=edge:3,type:water,cost:40;icon=image:NER_destination"}
    H7: "upgrade=cost:60,terrain:hill"
    H9: "upgrade=cost:60,terrain:hill"
    H11: ""
    H13: {name: Penrith, code: "town=revenue:0"}
    H15: "upgrade=cost:60,terrain:hill"
    H17: {name: Lancaster, code: "town=revenue:0;border=edge:2,type:impassable"}
    H19: {name: Preston, code: "city=revenue:0"}
    H21: {name: Wigan & Bolton, code: "town=revenue:0;town=revenue:0"}
    H23: {name: Warrington, code: "city=revenue:0;upgrade=cost:40,terrain:swamp"}
    H25: {name: Crewe, code: "town=revenue:0"}
    H27: ""
    H29: ""
    I6: ""
    I8: "upgrade=cost:60,terrain:hill"
    I10: "upgrade=cost:60,terrain:hill"
    I12: "upgrade=cost:40,terrain:hill"
    I14: "upgrade=cost:80,terrain:mountain"
    I16: "upgrade=cost:80,terrain:mountain"
    I18: "upgrade=cost:80,terrain:mountain"
    I20: "upgrade=cost:80,terrain:mountain"
    I22: {name: Manchester, color: yellow, code: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_0;label=BM;upgrade=cost:60,terrain:hill;icon=image:LNWR_destination;icon=image:LYR_destination"}
    I24: "upgrade=cost:40,terrain:hill"
    I26: {name: Stoke-on-Trent, code: "town=revenue:0"}
    I28: ""
    I30: {name: Birmingham, color: gray, code: "city=revenue:yellow_40|green_50|brown_60|gray_80,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
    J7: "upgrade=cost:60,terrain:hill"
    J9: ""
    J11: ""
    J13: ""
    J15: {name: Darlington, code: "city=revenue:0"}
    J17: ""
    J19: "upgrade=cost:80,terrain:mountain"
    J21: {name: Bradford, code: "town=revenue:0;upgrade=cost:60,terrain:hill"}
    J23: "upgrade=cost:60,terrain:hill"
    J25: "upgrade=cost:60,terrain:hill"
    J27: ""
    J29: {name: Derby, code: "city=revenue:0"}
    K8: ""
    K10: {name: Newcastle, code: "city=revenue:0"}
    K12: {name: Durham, code: "town=revenue:0"}
    K14: {name: Middlesbrough, code: "city=revenue:0"}
    K16: ""
    K18: ""
    K20: {name: Leeds, code: "city=revenue:0"}
    K22: ""
    K24: {name: Sheffield, code: "city=revenue:0"}
    K26: ""
    K28: {name: Nottingham, code: "city=revenue:0"}
    K30: ""
    L11: {color: blue, code: "junction;path=a:2,b:_0,terminal:1"}
    L15: ""
    L17: ""
    L19: {name: York, code: "city=revenue:0;upgrade=cost:20,terrain:swamp;icon=image:MR_destination"}
    L21: "upgrade=cost:20,terrain:swamp"
    L23: ""
    L25: ""
    L27: ""
    L29: ""
    M16: {name: Scarborough, code: "town=revenue:0"}
    M18: ""
    M20: ""
    M22: "upgrade=cost:40,terrain:swamp"
    M24: ""
    M26: {name: Lincoln, code: "town=revenue:0"}
    M28: "upgrade=cost:20,terrain:swamp;stub=edge:5"
    M30: {name: London, color: gray, code: "city=revenue:yellow_40|green_60|brown_80|gray_100,groups:London;path=a:2,b:_0"}
    N19: ""
    N21: {name: Hull, code: "city=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:0,type:water,cost:40"}
    N23: {name: Grimsby, code: "city=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:3,type:water,cost:40"}
    N25: ""
    N27: ""
    N29: {name: London, color: gray, code: "city=revenue:yellow_40|green_60|brown_80|gray_100,groups:London;city=revenue:yellow_40|green_60|brown_80|gray_100,groups:London;path=a:2,b:_0;path=a:3,b:_1"}

tiles:
  replace: true
  source: site
  "1": 1
  "2": 1
  "3": 5
  "4": 5
  "5": 5
  "6": 6
  "7": unlimited
  "8": unlimited
  "9": unlimited
  "55": 1
  "56": 1
  "57": 5
  "58": 5
  "69": 1
  "14": 5
  "15": 5
  "80": 5
  "81": 5
  "82": 6
  "83": 6
  "141": 3
  "142": 3
  "143": 3
  "144": 3
  "207": 2
  "208": 1
  "619": 5
  "63": 6
  "544": 6
  "545": 6
  "546": 8
  "611": 3
  "60": 2
  "X2": {count: 1, color: green, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=BM"}
  "768": {count: 3, color: brown, code: "town=revenue:10;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0"}
  "767": {count: 3, color: brown, code: "town=revenue:10;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
  "769": 4
  "X5": {count: 2, color: brown, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Y"}
  "X7": {count: 1, color: brown, code: "city=revenue:60,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=BM"}
  "169": {count: 2, color: gray, code: "junction;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
  "X11": {count: 2, color: gray, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Y"}
  "X13": {count: 1, color: gray, code: "city=revenue:80,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=BM"}
  "X17": {count: 2, color: gray, code: "town=revenue:10;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
  "X18": {count: 2, color: gray, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
  "X19": {count: 4, color: gray, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
