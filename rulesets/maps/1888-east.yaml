# The map and corporations of 1888-E, designed by Leonhard "Lonny" Orgler.
options:
  east:
    name: 1888-E
    summary: The map of the east, with its own corporations and one private.
    note: It looks unfinished on 18xx.games, where no tile fits the labels NW and NT.
    source: site
    requires: {players: [3, 4, 5, 6]}
    excludes: [north]
    bank_size: 9000
    float_percent: 60
    bonuses: none
    route_treasury_income: false
    special_tiles: []
    private_blocks_hex: false
    tiles: {L39: {delete: true}, L40a: {delete: true}, L40b: {delete: true}, L41: {delete: true}}
    privates: {TA: {delete: true}, HS: {delete: true}, CW: {delete: true}, YRF: {delete: true}, FC: {delete: true}}
    map:
      replace: true
      layout: pointy
      hexes:
        A5: {color: gray, code: "path=a:0,b:5"}
        A9: {color: gray, code: "city=revenue:yellow_30|green_40|brown_50|gray_60,slots:2;path=a:0,b:_0;path=a:5,b:_0"}
        B4: "upgrade=cost:40,terrain:mountain"
        B6: "upgrade=cost:40,terrain:mountain"
        B8: ""
        B10: ""
        B12: {name: Xuzhou, code: "city=revenue:0;icon=image:LHR_dest"}
        B14: ""
        B16: ""
        B18: ""
        C3: {color: red, code: "offboard=revenue:yellow_20|green_30|brown_40|gray_50;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;icon=image:LHR_dest"}
        C5: "town=revenue:0"
        C7: ""
        C9: ""
        C11: ""
        C13: ""
        C15: ""
        C17: "town=revenue:0"
        C19: ""
        D4: ""
        D6: ""
        D8: "town=revenue:0;icon=image:XGY_dest"
        D10: ""
        D12: {color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
        D14: ""
        D16: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:water"
        D18: ""
        E3: "border=edge:0,type:impassable"
        E5: ""
        E7: "upgrade=cost:20,terrain:mountain"
        E9: "upgrade=cost:20,terrain:mountain"
        E11: "upgrade=cost:20,terrain:mountain"
        E13: "border=edge:5,type:impassable"
        E15: {color: yellow, code: "city=revenue:20;city=revenue:20;path=a:2,b:_0;path=a:5,b:_1;label=NW;upgrade=cost:20,terrain:water;icon=image:HEN_dest"}
        E17: {color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
        E19: {color: green, code: "city=revenue:40;city=revenue:0;path=a:2,b:_0;path=a:1,b:5;label=NT;upgrade=cost:40,terrain:water"}
        F2: "upgrade=cost:50,terrain:mountain;border=edge:3,type:impassable"
        F4: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:water"
        F6: "border=edge:0,type:impassable;border=edge:5,type:impassable"
        F8: {color: yellow, code: "city=revenue:30;path=a:0,b:_0;path=a:5,b:_0;label=NW;upgrade=cost:20,terrain:water"}
        F10: "border=edge:0,type:impassable"
        F12: "border=edge:4,type:impassable;border=edge:5,type:impassable"
        F14: "border=edge:1,type:impassable;border=edge:2,type:impassable"
        F16: "upgrade=cost:20,terrain:mountain"
        F18: "city=revenue:0;border=edge:5,type:impassable"
        F20: {color: gray, code: "city=revenue:yellow_20|green_30|brown_50|gray_70,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;icon=image:HUN_dest"}
        G1: {color: red, code: "city=revenue:40;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
        G3: ""
        G5: "city=revenue:0"
        G7: "upgrade=cost:20,terrain:mountain;border=edge:2,type:impassable"
        G9: "border=edge:3,type:impassable"
        G11: "town=revenue:0;icon=image:WJR_dest"
        G13: "upgrade=cost:30,terrain:mountain;border=edge:2,type:impassable"
        G15: "upgrade=cost:20,terrain:mountain"
        G17: "city=revenue:0;upgrade=cost:20,terrain:mountain;icon=image:HHR_dest"
        G19: "city=revenue:0;border=edge:2,type:impassable;icon=image:XYR_dest"
        G21: {color: blue, code: "offboard=revenue:10,visit_cost:0;path=a:1,b:_0"}
        H2: "upgrade=cost:40,terrain:mountain"
        H4: ""
        H6: "upgrade=cost:20,terrain:mountain"
        H8: "upgrade=cost:30,terrain:mountain"
        H10: "city=revenue:0"
        H12: "town=revenue:0;upgrade=cost:20,terrain:mountain"
        H14: "upgrade=cost:30,terrain:mountain"
        H16: "city=revenue:0"
        H18: "upgrade=cost:20,terrain:mountain"
        H20: ""
        I5: {color: gray, code: "city=revenue:yellow_30|green_40|brown_50|gray_60,slots:2;path=a:2,b:_0;path=a:3,b:_0"}
        I19: {color: gray, code: "city=revenue:30;path=a:2,b:_0;path=a:3,b:_0;icon=image:YTR_dest"}
    corporations:
      replace: true
      LHR: {name: Longhai Railway, home: A9, stations: 3, destination: [B12, C3], destination_bonus: 20}
      YTR: {name: Yongtaiwen Railway, home: G19, stations: 3, destination: I19, destination_bonus: 30}
      XYR: {name: Xiaoyong Railway, home: G17, stations: 3, destination: G19, destination_bonus: 20}
      HUN: {name: Huning Railway, home: E15, home_city: 1, stations: 3, destination: F20, destination_bonus: 10}
      WJR: {name: Wujiu Railway, home: F8, stations: 3, destination: G11, destination_bonus: 30}
      HHR: {name: Huhang Railway, home: F20, stations: 3, destination: G17, destination_bonus: 20}
      HEN: {name: Hening Railway, home: F20, stations: 3, destination: E15, destination_bonus: 20}
      XGY: {name: Xiangyu Railway, home: G1, stations: 3, destination: D8, destination_bonus: 50}
