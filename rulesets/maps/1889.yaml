# The map and tiles of 1889, designed by Yasutaka Ikeda (池田 康隆).
map:
  source: site
  layout: flat
  hexes:
    A8: "upgrade=cost:80,terrain:mountain"
    A10: {name: Sukumo, code: "city=revenue:0"}
    B3: {name: Yawatahama, color: gray, code: "town=revenue:20;path=a:0,b:_0;path=a:_0,b:5"}
    B5: ""
    B7: {name: Uwajima, color: gray, code: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:3,b:_0;path=a:5,b:_0"}
    B9: "upgrade=cost:80,terrain:mountain"
    B11: {name: Nakamura, code: "town=revenue:0;icon=image:port"}
    C4: {name: Ohzu, color: yellow, code: "city=revenue:20;path=a:2,b:_0"}
    C6: "upgrade=cost:80,terrain:mountain"
    C8: ""
    C10: {name: Kubokawa, code: "city=revenue:0"}
    D3: ""
    D5: "upgrade=cost:80,terrain:mountain"
    D7: "upgrade=cost:80,terrain:mountain"
    D9: ""
    E2: {name: Matsuyama, code: "city=revenue:0"}
    E4: "upgrade=cost:80,terrain:mountain"
    E6: "upgrade=cost:80,terrain:mountain"
    E8: ""
    F1: {name: Imabari, color: red, code: "offboard=revenue:yellow_30|brown_60|diesel_100;path=a:0,b:_0;path=a:1,b:_0"}
    F3: {name: Saijou, code: "city=revenue:0"}
    F5: "upgrade=cost:80,terrain:mountain"
    F7: "upgrade=cost:80,terrain:mountain"
    F9: {name: Kouchi, color: green, code: "city=revenue:30,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=K;upgrade=cost:80"}
    G4: {name: Niihama, code: "city=revenue:0"}
    G6: "upgrade=cost:80,terrain:mountain"
    G8: "upgrade=cost:80,terrain:mountain"
    G10: {name: Nangoku, code: "town=revenue:0;icon=image:port"}
    G12: {name: Nahari, code: "city=revenue:0"}
    G14: {name: Muroto, color: gray, code: "town=revenue:20;path=a:3,b:_0;path=a:_0,b:4"}
    H3: ""
    H5: "upgrade=cost:80,terrain:water|mountain"
    H7: {name: Ikeda, code: "city=revenue:0"}
    H9: "upgrade=cost:80,terrain:mountain"
    H11: "upgrade=cost:80,terrain:mountain"
    H13: "upgrade=cost:80,terrain:mountain"
    I2: {name: Marugame, code: "city=revenue:0"}
    I4: {name: Kotohira, code: "city=revenue:0;label=H;upgrade=cost:80"}
    I6: "upgrade=cost:80,terrain:water|mountain"
    I8: ""
    I10: ""
    I12: {name: Muki, code: "town=revenue:0;icon=image:port"}
    J1: {name: Sakaide & Okayama, color: red, code: "offboard=revenue:yellow_20|brown_40|diesel_80;path=a:0,b:_0;path=a:1,b:_0"}
    J3: ""
    J5: {name: Ritsurin Kouen, code: "town=revenue:0"}
    J7: {color: gray, code: "path=a:1,b:5"}
    J9: {name: Komatsujima, code: "town=revenue:0;icon=image:port"}
    J11: {name: Anan, code: "city=revenue:0"}
    K4: {name: Takamatsu, color: yellow, code: "city=revenue:30;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;label=T"}
    K6: "upgrade=cost:80,terrain:water"
    K8: {name: Tokushima, code: "city=revenue:0"}
    L7: {name: Naruto & Awaji, color: red, code: "offboard=revenue:yellow_20|brown_40|diesel_80;path=a:1,b:_0;path=a:2,b:_0"}

tiles:
  source: site
  "3": 2
  "5": 2
  "6": 2
  "7": 2
  "8": 5
  "9": 5
  "12": 1
  "13": 1
  "14": 1
  "15": 3
  "16": 1
  "19": 1
  "20": 1
  "23": 2
  "24": 2
  "25": 1
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "39": 1
  "40": 1
  "41": 1
  "42": 1
  "45": 1
  "46": 1
  "47": 1
  "57": 2
  "58": 3
  "205": 1
  "206": 1
  "437": 1
  "438": 1
  "439": 1
  "440": 1
  "448": 4
  "465": 1
  "466": 1
  "492": 1
  "611": 2
