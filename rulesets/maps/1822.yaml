# The map and tiles of 1822, designed by Simon Cutforth.
map:
  source: site
  layout: flat
  hexes:
    A42: {name: Cornwall, color: gray, code: "city=revenue:yellow_40|green_30|brown_30|gray_40,slots:2;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1"}
    B39: ""
    B41: "upgrade=cost:40,terrain:hill"
    B43: {name: Plymouth, code: "city=revenue:0;future_label=label:T,color:green"}
    C10: ""
    C34: {name: Fishguard, color: gray, code: "city=revenue:yellow_10|green_20|brown_30|gray_40,slots:2;path=a:5,b:_0,terminal:1;icon=image:SWR_destination"}
    C38: {name: Barnstaple, code: "town=revenue:0"}
    C40: "upgrade=cost:60,terrain:hill"
    C42: "upgrade=cost:20,terrain:swamp"
    D9: ""
    D11: {name: Stranraer, code: "town=revenue:0"}
    D35: {name: Swansea & Oystermouth, code: "city=revenue:20;town=revenue:10;path=a:_0,b:_1;future_label=label:S,color:green;border=edge:0,type:impassable"}
    D37: "border=edge:3,type:impassable;border=edge:4,type:impassable"
    D39: "upgrade=cost:40,terrain:hill"
    D41: {name: Exeter, code: "city=revenue:0"}
    D43: "upgrade=cost:40,terrain:swamp"
    E2: {name: Highlands, color: gray, code: "city=revenue:yellow_10|green_10|brown_20|gray_20,slots:2;path=a:0,b:_0,terminal:1;path=a:5,b:_0,terminal:1"}
    E4: {color: gray, code: "path=a:0,b:3"}
    E6: {name: Glasgow, color: gray, code: "city=revenue:yellow_40|green_50|brown_60|gray_70,slots:3;path=a:0,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    E8: ""
    E10: "upgrade=cost:60,terrain:hill"
    E12: ""
    E26: {color: gray, code: "path=a:0,b:4,lanes:2"}
    E28: {name: Mid Wales, color: gray, code: "city=revenue:yellow_10|green_20|brown_20|gray_30,slots:3;path=a:0,b:_0,lanes:2,terminal:1;path=a:3,b:_0,lanes:2,terminal:1;path=a:4,b:_0,lanes:2,terminal:1;path=a:5,b:_0,lanes:2,terminal:1"}
    E30: {color: gray, code: "path=a:3,b:5,lanes:2"}
    E32: {name: Merthyr Tydfil & Pontypool, color: gray, code: "path=a:0,b:5"}
    E34: {color: gray, code: "city=revenue:yellow_30|green_40|brown_30|gray_10,slots:2;path=a:3,b:_0;path=a:4,b:_0,terminal:1,ignore:1;path=a:5,b:_0"}
    E36: "border=edge:0,type:impassable;border=edge:1,type:impassable;border=edge:5,type:impassable"
    E38: "upgrade=cost:20,terrain:swamp;border=edge:3,type:impassable"
    E40: {name: Taunton, code: "town=revenue:0"}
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
    F27: {color: gray, code: "path=a:1,b:4,a_lane:2.0;path=a:1,b:5,a_lane:2.1"}
    F29: {color: gray, code: "path=a:2,b:4,a_lane:2.0;path=a:2,b:5,a_lane:2.1"}
    F31: {color: gray, code: "path=a:2,b:4,a_lane:2.0;path=a:2,b:5,a_lane:2.1"}
    F33: {color: gray, code: "city=revenue:yellow_20|green_40|brown_30|gray_10,slots:2;path=a:1,b:_0;path=a:2,b:_0,terminal:1,ignore:1;path=a:5,b:_0"}
    F35: {name: Cardiff, color: yellow, code: "city=revenue:30,slots:2;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=C;border=edge:0,type:impassable;border=edge:5,type:impassable"}
    F37: "upgrade=cost:20,terrain:swamp;border=edge:2,type:impassable;border=edge:3,type:impassable"
    F39: "upgrade=cost:20,terrain:swamp"
    F41: ""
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
    G30: "upgrade=cost:40,terrain:hill"
    G32: {name: Hereford, code: "town=revenue:0"}
    G34: {name: Newport, code: "town=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:0,type:water,cost:40;border=edge:5,type:water,cost:40"}
    G36: {name: Bristol, color: yellow, code: "city=revenue:30,slots:2;path=a:0,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=Y;upgrade=cost:20,terrain:swamp;border=edge:2,type:impassable;border=edge:3,type:water,cost:40;icon=image:GWR_destination"}
    G38: ""
    G40: ""
    G42: {name: Dorchester, code: "town=revenue:0"}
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
    H31: ""
    H33: {name: Gloucester, code: "city=revenue:0;upgrade=cost:40,terrain:swamp"}
    H35: "upgrade=cost:20,terrain:swamp;border=edge:2,type:water,cost:40"
    H37: {name: Bath & Radstock, code: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:swamp"}
    H39: "upgrade=cost:40,terrain:hill"
    H41: ""
    H43: "border=edge:4,type:impassable"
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
    I30: {name: Birmingham, color: yellow, code: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=BM;upgrade=cost:40,terrain:swamp"}
    I32: "upgrade=cost:40,terrain:swamp"
    I34: ""
    I36: ""
    I38: "upgrade=cost:40,terrain:hill"
    I40: {name: Salisbury, code: "town=revenue:0;upgrade=cost:40,terrain:hill"}
    I42: {name: Bournemouth, code: "city=revenue:0;border=edge:1,type:impassable"}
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
    J31: {name: Coventry, code: "town=revenue:0"}
    J33: ""
    J35: ""
    J37: ""
    J39: "upgrade=cost:40,terrain:hill"
    J41: {name: Southampton, code: "city=revenue:0"}
    J43: {color: blue, code: "junction;path=a:2,b:_0,terminal:1"}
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
    K30: {name: Leicester, code: "city=revenue:0"}
    K32: ""
    K34: ""
    K36: {name: Oxford, code: "town=revenue:0"}
    K38: {name: Reading, code: "city=revenue:0"}
    K40: ""
    K42: {name: Portsmouth, code: "city=revenue:0;future_label=label:T,color:green"}
    L11: {color: blue, code: "junction;path=a:2,b:_0,terminal:1"}
    L15: ""
    L17: ""
    L19: {name: York, code: "city=revenue:0;upgrade=cost:20,terrain:swamp;icon=image:MR_destination"}
    L21: "upgrade=cost:20,terrain:swamp"
    L23: ""
    L25: ""
    L27: ""
    L29: ""
    L31: ""
    L33: {name: Northampton, code: "city=revenue:0"}
    L35: ""
    L37: "stub=edge:5"
    L39: "stub=edge:4"
    L41: ""
    M16: {name: Scarborough, code: "town=revenue:0"}
    M18: ""
    M20: ""
    M22: "upgrade=cost:40,terrain:swamp"
    M24: ""
    M26: {name: Lincoln, code: "town=revenue:0"}
    M28: "upgrade=cost:20,terrain:swamp"
    M30: {name: Peterborough, code: "city=revenue:0"}
    M32: ""
    M34: ""
    M36: {name: Hertford, code: "town=revenue:0;stub=edge:0"}
    M38: {name: London, code: "city=revenue:20,groups:London;city=revenue:20,groups:London;city=revenue:20,groups:London;city=revenue:20,groups:London;city=revenue:20,groups:London;city=revenue:20,groups:London;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L;upgrade=cost:20"}
    M40: "stub=edge:3"
    M42: {name: Brighton, code: "city=revenue:0;future_label=label:T,color:green;icon=image:LBSCR_destination"}
    N19: ""
    N21: {name: Hull, code: "city=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:0,type:water,cost:40"}
    N23: {name: Grimsby, code: "city=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:3,type:water,cost:40"}
    N25: ""
    N27: "border=edge:0,type:impassable;border=edge:5,type:impassable"
    N29: "upgrade=cost:40,terrain:swamp;border=edge:3,type:impassable;border=edge:4,type:impassable"
    N31: ""
    N33: {name: Cambridge, code: "town=revenue:0"}
    N35: ""
    N37: "border=edge:0,type:water,cost:40;border=edge:5,type:water,cost:40;stub=edge:1"
    N39: "upgrade=cost:20,terrain:swamp;border=edge:3,type:water,cost:40;stub=edge:2"
    N41: ""
    O28: "upgrade=cost:20,terrain:swamp;border=edge:1,type:impassable;border=edge:2,type:impassable"
    O30: {name: King's Lynn, code: "town=revenue:0;upgrade=cost:20,terrain:swamp"}
    O32: ""
    O34: ""
    O36: {name: Colchester, code: "town=revenue:0;border=edge:0,type:water,cost:40"}
    O38: "border=edge:2,type:water,cost:40;border=edge:3,type:water,cost:40;border=edge:5,type:impassable"
    O40: {name: Maidstone, code: "city=revenue:0;upgrade=cost:40,terrain:hill"}
    O42: {name: Folkstone, code: "town=revenue:0"}
    P27: ""
    P29: ""
    P31: ""
    P33: ""
    P35: {name: Ipswich, code: "city=revenue:0"}
    P39: {name: Canterbury, code: "town=revenue:0;border=edge:2,type:impassable"}
    P41: {name: Dover, code: "city=revenue:0;icon=image:SECR_destination"}
    P43: {name: English Channel, color: yellow, code: "city=revenue:0;label=EC;upgrade=cost:100"}
    Q28: ""
    Q30: {name: Norwich, code: "city=revenue:0;upgrade=cost:20,terrain:swamp"}
    Q32: ""
    Q34: ""
    Q36: {color: blue, code: "junction;path=a:2,b:_0,terminal:1"}
    Q42: {color: blue, code: "junction;path=a:2,b:_0,terminal:1"}
    Q44: {name: France, color: gray, code: "offboard=revenue:yellow_0|green_60|brown_90|gray_120,visit_cost:0;path=a:2,b:_0,lanes:2"}
    R31: {color: blue, code: "junction;path=a:2,b:_0,terminal:1"}

tiles:
  source: site
  "1": 1
  "2": 1
  "3": 6
  "4": 6
  "5": 6
  "6": 8
  "7": unlimited
  "8": unlimited
  "9": unlimited
  "55": 1
  "56": 1
  "57": 6
  "58": 6
  "69": 1
  "14": 6
  "15": 6
  "80": 6
  "81": 6
  "82": 8
  "83": 8
  "141": 4
  "142": 4
  "143": 4
  "144": 4
  "207": 2
  "208": 1
  "619": 6
  "622": 1
  "63": 8
  "544": 6
  "545": 6
  "546": 8
  "611": 4
  "60": 2
  "X20": {count: 1, color: yellow, code: "city=revenue:40;city=revenue:40;city=revenue:40;city=revenue:40;city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L;upgrade=cost:20"}
  "405": 3
  "X1": {count: 1, color: green, code: "city=revenue:30,slots:3;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=C"}
  "X2": {count: 2, color: green, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=BM"}
  "X3": {count: 1, color: green, code: "city=revenue:30,slots:2;path=a:1,b:_0;path=a:4,b:_0;label=S"}
  # Its one track to France meets one of France's two lanes.
  "X4": {count: 1, color: green, code: "city=revenue:0;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0,a_lane:2.0;label=EC;upgrade=cost:100"}
  "X21": {count: 1, color: green, code: "city=revenue:60;city=revenue:60;city=revenue:60;city=revenue:60;city=revenue:60;city=revenue:60;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L;upgrade=cost:20"}
  "768": {count: 4, color: brown, code: "town=revenue:10;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0"}
  "767": {count: 4, color: brown, code: "town=revenue:10;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
  "769": 6
  "X5": {count: 3, color: brown, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Y"}
  "X6": {count: 1, color: brown, code: "city=revenue:40,slots:3;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=C"}
  "X7": {count: 2, color: brown, code: "city=revenue:60,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=BM"}
  "X8": {count: 1, color: brown, code: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:4,b:_0;label=S"}
  "X9": {count: 1, color: brown, code: "city=revenue:0,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0,lanes:2;label=EC;upgrade=cost:100"}
  "X10": {count: 3, color: brown, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=T"}
  "X22": {count: 1, color: brown, code: "city=revenue:80;city=revenue:80;city=revenue:80;city=revenue:80;city=revenue:80;city=revenue:80;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L;upgrade=cost:20"}
  "169": {count: 2, color: gray, code: "junction;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
  "X11": {count: 2, color: gray, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Y"}
  "X12": {count: 1, color: gray, code: "city=revenue:60,slots:3;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=C"}
  "X13": {count: 2, color: gray, code: "city=revenue:80,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=BM"}
  "X14": {count: 1, color: gray, code: "city=revenue:60,slots:3;path=a:1,b:_0;path=a:4,b:_0;label=S"}
  "X15": {count: 1, color: gray, code: "city=revenue:0,slots:3;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0,lanes:2;label=EC"}
  "X16": {count: 2, color: gray, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=T"}
  "X17": {count: 2, color: gray, code: "town=revenue:10;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
  "X18": {count: 2, color: gray, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
  "X19": {count: 4, color: gray, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
  "X23": {count: 1, color: gray, code: "city=revenue:100;city=revenue:100;city=revenue:100;city=revenue:100;city=revenue:100;city=revenue:100;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L"}
