# The map and tiles of 18MEX, designed by Mark Derrick.
map:
  source: site
  layout: flat
  letters: rows
  hexes:
    A6: {name: Ciudad Juárez / El Paso, color: red, code: "offboard=revenue:yellow_30|brown_60;path=a:0,b:_0;path=a:1,b:_0"}
    B1: {name: Baja California, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:5,b:_0"}
    B3: {name: Nogales / Tucson, color: gray, code: "city=revenue:yellow_30|brown_50;path=a:0,b:_0;path=a:1,b:_0"}
    B5: "upgrade=cost:120,terrain:mountain"
    C2: "upgrade=cost:60,terrain:mountain"
    C4: "upgrade=cost:120,terrain:mountain"
    C6: "upgrade=cost:20,terrain:desert"
    D3: {name: Hermosillo, code: "city=revenue:0;upgrade=cost:60,terrain:mountain"}
    D5: "upgrade=cost:20,terrain:desert"
    D7: "upgrade=cost:120,terrain:mountain"
    D9: "upgrade=cost:20,terrain:water"
    D11: {name: San Antonio, color: gray, code: "city=revenue:yellow_30|brown_60,slots:2;path=a:0,b:_0;path=a:1,b:_0"}
    E2: "upgrade=cost:20,terrain:desert"
    E4: "upgrade=cost:120,terrain:mountain"
    E6: {name: Chihuahua, color: yellow, code: "city=revenue:20;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0"}
    E8: "upgrade=cost:20,terrain:desert"
    E10: "upgrade=cost:20,terrain:desert"
    F3: "upgrade=cost:20,terrain:desert"
    F5: {name: Copper Canyon, code: "upgrade=cost:120,terrain:mountain;icon=image:coal"}
    F7: "upgrade=cost:120,terrain:mountain"
    F9: "upgrade=cost:120,terrain:mountain"
    F11: ""
    G4: ""
    G6: "upgrade=cost:20,terrain:desert"
    G8: "upgrade=cost:120,terrain:mountain"
    G10: {name: Nuevo Laredo, code: "city=revenue:0;upgrade=cost:20,terrain:water"}
    G12: "upgrade=cost:40,terrain:swamp"
    H5: "upgrade=cost:120,terrain:mountain"
    H7: ""
    H9: "upgrade=cost:20,terrain:desert"
    H11: "upgrade=cost:20,terrain:water"
    I4: {name: Los Mochis, code: "city=revenue:0;future_label=label:L,color:green;upgrade=cost:20,terrain:water"}
    I6: "upgrade=cost:120,terrain:mountain"
    I8: {name: Torreón, code: "city=revenue:0"}
    I10: {name: Monterrey, code: "city=revenue:0"}
    I12: {name: Matamoros, color: gray, code: "city=revenue:yellow_20|brown_40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
    J5: {name: Culiacán, code: "town=revenue:0"}
    J7: {name: Durango, code: "town=revenue:0;upgrade=cost:60,terrain:mountain"}
    J9: "upgrade=cost:20,terrain:desert"
    J11: "upgrade=cost:20,terrain:desert"
    K6: {name: Mazatlán, code: "city=revenue:20;town=revenue:10;path=a:_1,b:_0;label=M;upgrade=cost:20,terrain:water"}
    K8: {name: Zacatecas, code: "town=revenue:0;upgrade=cost:20,terrain:desert"}
    K10: ""
    K12: "upgrade=cost:40,terrain:swamp"
    L7: ""
    L9: {name: San Luis Potosí, code: "town=revenue:0"}
    L11: "upgrade=cost:60,terrain:mountain"
    M8: ""
    M10: {name: Querétaro, code: "city=revenue:0;upgrade=cost:60,terrain:mountain"}
    M12: {name: Tampico, code: "city=revenue:20;town=revenue:10;path=a:_0,b:_1;label=T;upgrade=cost:40,terrain:swamp"}
    N7: "upgrade=cost:20,terrain:water"
    N9: "upgrade=cost:120,terrain:mountain"
    N11: "upgrade=cost:60,terrain:mountain;border=edge:0,type:impassable;border=edge:1,type:impassable"
    O8: {name: Guadalajara, code: "city=revenue:0;future_label=label:G,color:brown;upgrade=cost:20,terrain:water"}
    O10: {name: Mexico City, color: yellow, code: "city=revenue:20;town=revenue:0;path=a:3,b:_0;path=a:5,b:_0;label=MC;border=edge:4,type:impassable;border=edge:5"}
    O12: "upgrade=cost:60,terrain:mountain;border=edge:5,type:impassable"
    P7: {name: Puerto Vallarta, code: "town=revenue:0"}
    P9: "upgrade=cost:120,terrain:mountain"
    P11: {name: Puebla, color: yellow, code: "town=revenue:10;path=a:2,b:_0;path=a:_0,b:5;label=P;upgrade=cost:60,terrain:mountain;border=edge:0,type:impassable;border=edge:1,type:impassable;border=edge:3,type:impassable;border=edge:2"}
    P13: {name: Veracruz, code: "city=revenue:0;town=revenue:0;label=V;upgrade=cost:40,terrain:swamp;border=edge:2,type:impassable"}
    Q8: "upgrade=cost:60,terrain:mountain"
    Q10: "upgrade=cost:120,terrain:mountain;border=edge:4,type:impassable"
    Q12: "upgrade=cost:60,terrain:mountain"
    Q14: {name: Mérida, color: red, code: "city=revenue:yellow_10|brown_50;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1"}
    R9: ""
    R11: "upgrade=cost:120,terrain:mountain;border=edge:3,type:impassable"
    R13: {color: yellow, code: "path=a:1,b:4;upgrade=cost:60,terrain:mountain"}
    S10: {name: Acapulco, code: "town=revenue:0;upgrade=cost:120,terrain:mountain"}
    S12: {name: Oaxaca, code: "city=revenue:20;path=a:4,b:_0;upgrade=cost:20,terrain:water"}
    T11: "upgrade=cost:20,terrain:water"
    T13: "upgrade=cost:20,terrain:water"
    U12: {color: gray, code: "path=a:3,b:4"}
    U14: {name: Guatemala, color: red, code: "offboard=revenue:yellow_30|brown_40;path=a:2,b:_0"}

tiles:
  source: site
  "3": 3
  "4": 3
  "5": 2
  "6": 2
  "7": 5
  "8": 11
  "9": 11
  "14": 3
  "15": 3
  "16": 1
  "17": 1
  "18": 1
  "19": 1
  "20": 1
  "23": 4
  "24": 4
  "25": 3
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "39": 1
  "40": 2
  "41": 3
  "42": 3
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 2
  "57": 4
  "58": 4
  "63": 7
  "70": 1
  "141": 2
  "142": 2
  "143": 2
  "455": 1
  "470": {count: 1, color: yellow, code: "town=revenue:20;path=a:0,b:_0;path=a:3,b:_0;path=a:3,b:4;path=a:4,b:_0;label=CC"}
  "471": 1
  "472": 1
  "473": 1
  "474": 2
  "475": 1
  "476": 1
  "477": 1
  "478": 1
  "479MC": {count: 1, color: green, code: "city=revenue:40,slots:2;town=revenue:0;path=a:3,b:_0;path=a:5,b:_0;label=MC;border=edge:5"}
  "479P": {count: 1, color: green, code: "town=revenue:10;path=a:2,b:_0;path=a:_0,b:5;label=P;upgrade=cost:40,terrain:mountain;border=edge:2"}
  "480": {count: 1, color: brown, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=G;future_label=label:,color:gray"}
  "481": 1
  "482": 1
  "483": 1
  "484": 1
  "485MC": {count: 1, color: brown, code: "city=revenue:60,slots:3;town=revenue:10;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0;path=a:2,b:_1;path=a:5,b:_0,lanes:2;path=a:_1,b:_0;label=MC"}
  "485P": {count: 1, color: brown, code: "town=revenue:10;path=a:2,b:_0,a_lane:2.1;path=a:5,b:_0;path=a:2,b:4,a_lane:2.0;label=P"}
  "486MC": {count: 1, color: brown, code: "city=revenue:50,slots:4;town=revenue:10;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0;path=a:2,b:_1;path=a:5,b:_0,lanes:2;path=a:_1,b:_0;label=MC;border=edge:5"}
  "486P": {count: 1, color: brown, code: "town=revenue:10;path=a:2,b:_0,a_lane:2.1;path=a:5,b:_0;path=a:2,b:4,a_lane:2.0;label=P;border=edge:2"}
  "619": 2
