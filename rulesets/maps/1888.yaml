# The map and tiles of 1888, designed by Leonhard "Lonny" Orgler.
map:
  source: site
  layout: pointy
  hexes:
    A1: {name: Baotou, color: red, code: "offboard=revenue:40,groups:Baotou;path=a:5,b:_0;border=edge:4"}
    A3: {color: red, code: "offboard=revenue:40,groups:Baotou;path=a:5,b:_0;border=edge:1"}
    A7: {color: gray, code: "path=a:0,b:5"}
    A15: {color: gray, code: "path=a:0,b:4"}
    A17: {color: gray, code: "town=revenue:20;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    A19: {name: Changchun, color: red, code: "city=revenue:yellow_20|green_30|brown_40|gray_50;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:5,b:_0,terminal:1;path=a:4,b:_0,terminal:1;border=edge:4"}
    A21: {color: red, code: "path=a:0,b:1;border=edge:1"}
    B2: {name: Hohhot, code: "town=revenue:0;upgrade=cost:40,terrain:mountain"}
    B4: "upgrade=cost:40,terrain:wall|mountain"
    B6: {name: Zhangijakou & Xuanhua, code: "town=revenue:0;town=revenue:0;upgrade=cost:30,terrain:wall|mountain;icon=image:JZR_dest"}
    B8: "upgrade=cost:30,terrain:wall|mountain"
    B10: "upgrade=cost:20,terrain:wall|mountain"
    B12: {name: Chengde, code: "town=revenue:0;upgrade=cost:20,terrain:mountain"}
    B14: "upgrade=cost:20,terrain:mountain"
    B16: {name: Chaoyang & Jinzhou, code: "town=revenue:0;town=revenue:0;upgrade=cost:10,terrain:wall"}
    B18: {name: Shenyang & Anshan, color: yellow, code: "city=revenue:30;city=revenue:0;path=a:1,b:_0;label=OO"}
    B20: {name: Fushun & Benxi, color: yellow, code: "city=revenue:0;city=revenue:30;label=OO"}
    C3: {name: Datong, code: "city=revenue:0;upgrade=cost:40,terrain:wall|mountain"}
    C5: {name: Heng Shan, code: "upgrade=cost:40,terrain:mountain"}
    C7: "upgrade=cost:10,terrain:wall"
    C9: {name: Beijing, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:1,b:_0;path=a:5,b:_1;label=B;upgrade=cost:10,terrain:wall"}
    C11: "upgrade=cost:20,terrain:wall|mountain"
    C13: {name: Qinhuangdao, code: "city=revenue:0;upgrade=cost:20,terrain:wall|mountain;icon=image:SSL_dest"}
    C15: "upgrade=cost:10,terrain:wall;border=edge:4,type:impassable;border=edge:5,type:impassable"
    C17: {name: Yingkou, code: "town=revenue:0;border=edge:1,type:impassable"}
    C19: "upgrade=cost:30,terrain:mountain"
    C21: {color: gray, code: "path=a:0,b:2"}
    D2: "upgrade=cost:40,terrain:wall|mountain"
    D4: "upgrade=cost:40,terrain:wall|mountain"
    D6: "upgrade=cost:40,terrain:wall|mountain"
    D8: ""
    D10: {name: Tianjin, code: "city=revenue:0"}
    D12: {name: Tangshan, code: "town=revenue:0;icon=image:JHR_dest"}
    D14: {color: blue}
    D16: "border=edge:2,type:impassable"
    D18: ""
    D20: {name: Dandong, color: gray, code: "town=revenue:30;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
    E3: {name: Taiyuan, code: "city=revenue:0;upgrade=cost:40,terrain:wall|mountain"}
    E5: {name: Shijiazhuang, code: "city=revenue:0"}
    E7: {name: Boading, code: "town=revenue:0"}
    E9: ""
    E11: {color: blue}
    E13: {color: blue}
    E15: {color: blue}
    E17: {name: Dalian, color: blue, code: "city=revenue:yellow_20|green_30|brown_40|gray_50,slots:2;path=a:2,b:_0;path=a:3,b:_0;icon=image:CDL_dest"}
    E19: {color: blue}
    F2: {name: Cangzhi, code: "town=revenue:0;upgrade=cost:40,terrain:mountain"}
    F4: "upgrade=cost:40,terrain:wall|mountain"
    F6: {name: Handan, code: "city=revenue:0"}
    F8: ""
    F10: "upgrade=cost:20,terrain:water"
    F12: {name: Dongying, code: "town=revenue:0;upgrade=cost:20,terrain:water;border=edge:4,type:impassable;icon=image:ZDR_dest"}
    F14: "border=edge:1,type:impassable"
    F16: {name: Yantai, color: blue, code: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0"}
    F18: {color: blue}
    G3: "upgrade=cost:40,terrain:mountain"
    G5: {name: Anyang & Hebi, code: "town=revenue:0;town=revenue:0"}
    G7: "upgrade=cost:20,terrain:water"
    G9: {name: Jinan, code: "city=revenue:0;upgrade=cost:20,terrain:water;icon=image:HJR_dest"}
    G11: {name: Zibo, code: "city=revenue:0"}
    G13: {name: Weifang, code: "town=revenue:0"}
    G15: "upgrade=cost:30,terrain:mountain"
    G17: ""
    H2: {name: Xi'an, color: red, code: "offboard=revenue:yellow_20|green_30|brown_40|gray_50;path=a:3,b:_0;path=a:4,b:_0"}
    H4: {name: Xinxiang & Jiaozuo, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:20,terrain:mountain;icon=image:TJL_dest"}
    H6: "upgrade=cost:20,terrain:water"
    H8: {name: Jining, code: "town=revenue:0"}
    H10: "upgrade=cost:20,terrain:mountain"
    H12: "upgrade=cost:20,terrain:mountain"
    H14: {name: Qingdao, code: "city=revenue:0;icon=image:LYR_dest"}
    H16: {name: harbor, color: blue, code: "offboard=revenue:10,visit_cost:0;path=a:1,b:_0"}
    I5: {color: gray, code: "city=revenue:yellow_30|green_40|brown_50|gray_60,slots:2;path=a:2,b:_0;path=a:3,b:_0"}
    I11: {name: Xuzhou, color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_60;path=a:2,b:_0;path=a:3,b:_0"}

tiles:
  source: site
  "1": 1
  "2": 1
  "3": 2
  "4": 5
  "5": 3
  "6": 3
  "7": 4
  "8": 11
  "9": 9
  "14": 3
  "15": 3
  "16": 1
  "18": 1
  "19": 1
  "20": 1
  "23": 3
  "24": 3
  "25": 2
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "39": 1
  "40": 1
  "41": 2
  "42": 2
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 2
  "51": 1
  "55": 1
  "56": 1
  "57": 3
  "58": 4
  "69": 1
  "70": 1
  "611": 5
  "8858": 1
  "8859": 1
  "8860": 1
  "8863": 1
  "8864": 1
  "8865": 1
  "L39": {count: 1, color: red, code: "offboard=revenue:yellow_40|green_50|brown_60|gray_70;path=a:4,b:_0;path=a:5,b:_0"}
  "L40a": {count: 1, color: blue, code: "city=revenue:yellow_20|green_30|brown_40|gray_50,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:0,b:_0"}
  "L40b": {count: 1, color: blue, code: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;path=a:3,b:_0"}
  "L41": {count: 1, color: yellow, code: "town=revenue:0,groups:mine;path=a:0,b:_0;path=a:2,b:_0;path=a:4,b:_0;icon=image:mine"}
  "L42": {count: 1, color: green, code: "city=revenue:40;city=revenue:40;city=revenue:40;city=revenue:40;path=a:1,b:_0;path=a:3,b:_1;path=a:4,b:_2;path=a:5,b:_3;label=B"}
  "X7": {count: 2, color: brown, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:5,b:_0;path=a:4,b:_0;label=OO"}
  "512": {count: 1, color: gray, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0;path=a:5,b:_0;path=a:4,b:_0;label=OO"}
  "8892": {count: 1, color: brown, code: "city=revenue:60,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=B"}
  "8893": {count: 1, color: gray, code: "city=revenue:70,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=B"}
