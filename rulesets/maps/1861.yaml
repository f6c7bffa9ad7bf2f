# The map and tiles of 1861, designed by Ian D. Wilson.
map:
  source: site
  layout: flat
  hexes:
    A5: {color: gray, code: "path=a:4,b:5"}
    A9: {name: Poland, color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Poland;path=a:5,b:_0;path=a:4,b:_0;border=edge:0"}
    A11: {color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Poland;path=a:5,b:_0;path=a:4,b:_0;border=edge:3;border=edge:0"}
    A13: {color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Poland;path=a:5,b:_0;path=a:4,b:_0;border=edge:3;border=edge:0"}
    A15: {color: red, code: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Poland;path=a:5,b:_0;path=a:4,b:_0;border=edge:3"}
    B4: {name: Riga, code: "city=revenue:0;label=Y"}
    B6: ""
    B8: {name: Vilna, code: "town=revenue:0"}
    B10: ""
    B12: ""
    B14: ""
    B16: ""
    B18: {name: Romania, color: red, code: "offboard=revenue:yellow_10|green_20|brown_30|gray_30,groups:Romania;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;border=edge:0"}
    B20: {color: red, code: "offboard=revenue:yellow_10|green_20|brown_30|gray_30,groups:Romania;path=a:4,b:_0;border=edge:3"}
    C3: ""
    C5: {name: Dünaberg, color: gray, code: "town=revenue:10;path=a:2,b:_0;path=a:5,b:_0;path=a:0,b:4"}
    C7: {color: yellow, code: "path=a:3,b:1"}
    C9: {name: Minsk, code: "town=revenue:0"}
    C11: "upgrade=cost:80,terrain:water"
    C13: ""
    C15: ""
    C17: "upgrade=cost:20,terrain:water"
    C19: "upgrade=cost:20,terrain:water"
    C21: {color: gray, code: "path=a:4,b:3"}
    D2: {color: yellow, code: "path=a:0,b:4"}
    D4: {color: yellow, code: "path=a:3,b:1"}
    D6: ""
    D8: ""
    D10: "upgrade=cost:20,terrain:water"
    D12: "upgrade=cost:80,terrain:water"
    D14: {name: Kiev, color: yellow, code: "city=revenue:30;city=revenue:30;city=revenue:30;path=a:0,b:_0;path=a:2,b:_1;path=a:4,b:_2;label=K"}
    D16: ""
    D18: ""
    D20: {name: Odessa, code: "city=revenue:0;label=Y"}
    E1: {name: St. Petersburg, color: green, code: "city=revenue:40;city=revenue:40;path=a:1,b:_0;path=a:_1,b:5;label=S"}
    E3: ""
    E5: ""
    E7: ""
    E9: {name: Smolensk, code: "city=revenue:0"}
    E11: {name: Gomel, code: "town=revenue:0"}
    E13: {name: Chernigov, code: "town=revenue:0"}
    E15: "upgrade=cost:40,terrain:water"
    E17: ""
    E19: "upgrade=cost:40,terrain:water"
    F2: {color: yellow, code: "path=a:0,b:2"}
    F4: {color: yellow, code: "path=a:3,b:5"}
    F6: ""
    F8: ""
    F10: ""
    F12: ""
    F14: ""
    F16: "upgrade=cost:40,terrain:water"
    F18: {name: Ekaterinoslav, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    F20: ""
    G3: ""
    G5: {name: Tver, color: yellow, code: "town=revenue:10;path=a:2,b:_0;path=a:0,b:_0"}
    G7: {color: yellow, code: "path=a:3,b:5"}
    G9: ""
    G11: ""
    G13: {name: Kursk, code: "town=revenue:0"}
    G15: {name: Kharkov, code: "city=revenue:0;label=Y;future_label=label:Kh,color:gray"}
    G17: ""
    G19: {name: Alexandrovsk, code: "town=revenue:0"}
    H2: ""
    H4: ""
    H6: ""
    H8: {name: Moscow, color: yellow, code: "city=revenue:40;city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:2,b:_1;path=a:4,b:_2;label=M"}
    H10: {name: Tula, code: "town=revenue:0"}
    H12: ""
    H14: ""
    H16: ""
    H18: {name: Yuzovka, code: "city=revenue:0"}
    H20: ""
    I3: ""
    I5: {name: Yaroslavl, code: "town=revenue:0;upgrade=cost:20,terrain:water"}
    I7: ""
    I9: ""
    I11: ""
    I13: {name: Voronezh, code: "city=revenue:0"}
    I15: "upgrade=cost:40,terrain:water"
    I17: {name: Lugansk, code: "town=revenue:0"}
    I19: {name: Rostov, code: "city=revenue:0"}
    I21: {color: red, code: "offboard=revenue:yellow_10|green_20|brown_40|gray_60,groups:Caucasus;path=a:3,b:_0;border=edge:4"}
    J2: ""
    J4: ""
    J6: "upgrade=cost:20,terrain:water"
    J8: ""
    J10: ""
    J12: ""
    J14: ""
    J16: "upgrade=cost:40,terrain:water"
    J18: "upgrade=cost:40,terrain:water"
    J20: {name: Caucasus, color: red, code: "offboard=revenue:yellow_10|green_20|brown_40|gray_60,groups:Caucasus;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;border=edge:1;border=edge:5"}
    K3: ""
    K5: ""
    K7: {name: Nizhnii Novgorod, color: yellow, code: "city=revenue:30;path=a:1,b:_0;path=a:5,b:_0;label=Y;upgrade=cost:20,terrain:water"}
    K9: ""
    K11: {name: Penza, code: "town=revenue:0"}
    K13: ""
    K15: ""
    K17: {name: Tsaritsyn, code: "city=revenue:0"}
    K19: ""
    K21: {color: red, code: "offboard=revenue:yellow_10|green_20|brown_40|gray_60,groups:Caucasus;path=a:3,b:_0;path=a:4,b:_0;border=edge:2"}
    L2: ""
    L4: ""
    L6: "upgrade=cost:20,terrain:water"
    L8: ""
    L10: ""
    L12: {name: Saratov, code: "city=revenue:0"}
    L14: ""
    L18: ""
    L20: ""
    M3: ""
    M5: ""
    M7: {name: Kazan, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    M9: {name: Simbirsk, code: "town=revenue:0;upgrade=cost:80,terrain:water"}
    M11: "upgrade=cost:80,terrain:water"
    M19: {name: Astrakhan, code: "city=revenue:0;label=Y"}
    M21: {color: gray, code: "path=a:3,b:2"}
    N2: ""
    N4: ""
    N6: "upgrade=cost:20,terrain:water"
    N8: ""
    N10: {name: Samara, code: "city=revenue:0;label=Y"}
    N12: ""
    N20: ""
    O1: ""
    O3: ""
    O5: "upgrade=cost:20,terrain:water"
    O7: ""
    O9: ""
    O11: ""
    P0: {color: gray, code: "path=a:0,b:1"}
    P2: {name: Perm, code: "city=revenue:0;upgrade=cost:20,terrain:water"}
    P4: "upgrade=cost:20,terrain:water"
    P6: ""
    P8: {name: Ufa, code: "city=revenue:0"}
    P10: ""
    P12: ""
    Q3: {name: "Ekaterinburg (₽80 if includes M)", color: gray, code: "city=revenue:40;path=a:2,b:_0;path=a:1,b:_0;path=a:0,b:_0"}
    Q5: {color: gray, code: "path=a:3,b:2;path=a:3,b:1"}
    Q7: {color: gray, code: "path=a:1,b:2"}
    Q11: {name: Central Asia, color: red, code: "offboard=revenue:yellow_10|green_20|brown_30|gray_40,groups:CentralAsia;path=a:1,b:_0;path=a:2,b:_0;border=edge:0"}
    Q13: {color: red, code: "offboard=revenue:yellow_10|green_20|brown_30|gray_40,groups:CentralAsia;path=a:2,b:_0;border=edge:3"}

tiles:
  source: site
  "3": 2
  "4": 4
  "5": 2
  "6": 2
  "7": unlimited
  "8": unlimited
  "9": unlimited
  "14": 2
  "15": 2
  "16": 2
  "17": 2
  "18": 2
  "19": 2
  "20": 2
  "21": 2
  "22": 2
  "23": 5
  "24": 5
  "25": 4
  "26": 2
  "27": 2
  "28": 2
  "29": 2
  "30": 2
  "31": 2
  "39": 2
  "40": 2
  "41": 2
  "42": 2
  "43": 2
  "44": 2
  "45": 2
  "46": 2
  "47": 2
  "57": 2
  "58": 4
  "63": 3
  "87": 2
  "88": 2
  "201": 3
  "202": 3
  "204": 2
  "207": 5
  "208": 2
  "611": 3
  "619": 2
  "621": 2
  "622": 2
  "623": 3
  "624": 1
  "625": 1
  "626": 1
  "635": {count: 1, color: green, code: "city=revenue:40;city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:_0,b:1;path=a:4,b:_2;path=a:_2,b:5;path=a:2,b:_1;path=a:_1,b:3;label=K;upgrade=cost:40,terrain:water"}
  "636": {count: 1, color: brown, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=K"}
  "637": 1
  "638": {count: 1, color: brown, code: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=M"}
  "639": 1
  "640": {count: 1, color: gray, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=Kh"}
  "641": {count: 1, color: brown, code: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=S"}
  "642": {count: 1, color: gray, code: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=S"}
  "801": 2
  "911": 3
