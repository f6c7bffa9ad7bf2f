# The map and tiles of 18 Los Angeles 2, designed by Anthony Fryer.
map:
  source: site
  layout: pointy
  hexes:
    A2: {name: Reseda, color: red, code: "city=revenue:yellow_30|brown_50,groups:NW;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1;label=N/W;icon=image:20"}
    A4: {name: Van Nuys, code: "city=revenue:0;border=edge:0,type:mountain,cost:20"}
    A6: {name: Burbank, code: "city=revenue:0"}
    A8: {name: Pasadena, color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:5,b:_0;border=edge:4,type:mountain,cost:20"}
    A10: {name: Lancaster, color: red, code: "offboard=revenue:yellow_20|brown_40,groups:NE;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=N/E;border=edge:0,type:mountain,cost:20;border=edge:1,type:mountain,cost:20;border=edge:5,type:mountain,cost:20;icon=image:20"}
    A12: {name: Victorville, color: red, code: "offboard=revenue:yellow_20|brown_40,groups:NE;path=a:0,b:_0;path=a:5,b:_0;label=N/E;border=edge:0,type:mountain,cost:20;border=edge:5,type:mountain,cost:20;icon=image:20"}
    A14: {name: San Bernardino, color: red, code: "offboard=revenue:yellow_20|brown_40,groups:NE;path=a:0,b:_0;label=N/E;icon=image:20"}
    B1: {name: Oxnard, color: red, code: "offboard=revenue:yellow_40|brown_10,groups:W|NW|SW;path=a:4,b:_0;path=a:5,b:_0;label=W;icon=image:30;icon=image:port;icon=image:meat"}
    B3: {name: Beverly Hills, code: "border=edge:3,type:mountain,cost:20;border=edge:4,type:mountain,cost:20"}
    B5: {name: Hollywood, color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;border=edge:1,type:mountain,cost:20;icon=image:boom"}
    B7: {name: South Pasadena, code: "border=edge:4,type:water,cost:40;border=edge:5,type:water,cost:40"}
    B9: {name: Alhambra, code: "city=revenue:0;border=edge:3,type:mountain,cost:20;border=edge:1,type:water,cost:40"}
    B11: {name: Azusa, color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0;border=edge:2,type:mountain,cost:20;border=edge:3,type:mountain,cost:20"}
    B13: {name: San Dimas, code: "city=revenue:0;label=Z;border=edge:2,type:mountain,cost:20;border=edge:4,type:mountain,cost:20"}
    B15: {name: Pomona, color: red, code: "offboard=revenue:yellow_30|brown_50,groups:E|NE|SE;path=a:1,b:_0;label=E;border=edge:1,type:mountain,cost:20;icon=image:30"}
    C2: {name: Santa Monica, color: gray, code: "city=revenue:10;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;path=a:0,b:_0;icon=image:port;icon=image:port"}
    C4: {name: Culver City, code: "city=revenue:0"}
    C6: {name: Los Angeles, color: yellow, code: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:4,b:_0;label=Z;border=edge:0,type:water,cost:40"}
    C8: {name: Montebello, code: "city=revenue:0;border=edge:2,type:water,cost:40"}
    C10: {name: Puente}
    C12: {name: Walnut, code: "city=revenue:0;upgrade=cost:40,terrain:mountain"}
    C14: {name: Riverside, color: red, code: "offboard=revenue:yellow_20|brown_70,groups:E|NE|SE;path=a:1,b:_0;path=a:2,b:_0;label=E;icon=image:30"}
    D1: {name: LAX, color: red, code: "offboard=revenue:yellow_0|brown_60,groups:W|NW|SW;path=a:3,b:_0;path=a:4,b:_0;label=W;icon=image:20;icon=image:port;icon=image:meat"}
    D3: {name: El Segundo, code: "upgrade=cost:30,terrain:water"}
    D5: {name: Gardena, code: "city=revenue:0;border=edge:3,type:water,cost:40"}
    D7: {name: Compton, code: "city=revenue:0;stub=edge:5"}
    D9: {name: Norwalk, code: "city=revenue:0;border=edge:4,type:water,cost:40;stub=edge:0"}
    D11: {name: La Habra, code: "city=revenue:0;border=edge:1,type:water,cost:40"}
    D13: {name: Yorba Linda, color: gray, code: "city=revenue:20,slots:2;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;icon=image:meat"}
    D15: {name: Palm Springs, color: red, code: "offboard=revenue:yellow_20|brown_40,groups:E|NE|SE;path=a:0,b:_0;path=a:1,b:_0;label=E;icon=image:30"}
    E4: {name: Redondo Beach, code: "city=revenue:0"}
    E6: {name: Torrance, code: "city=revenue:0;stub=edge:4"}
    E8: {name: Long Beach, color: yellow, code: "city=revenue:10,groups:LongBeach;city=revenue:10,groups:LongBeach;city=revenue:10,groups:LongBeach;city=revenue:10,groups:LongBeach;path=a:1,b:_0;path=a:2,b:_1;path=a:3,b:_2;path=a:4,b:_3;label=LB;stub=edge:0"}
    E10: {name: Cypress, code: "city=revenue:0;border=edge:0,type:water,cost:20;stub=edge:1"}
    E12: {name: Anaheim, code: "city=revenue:0;label=Z"}
    E14: {name: Alta Vista, code: "upgrade=cost:40,terrain:mountain;border=edge:5,type:mountain,cost:20"}
    E16: {name: Corona, color: red, code: "offboard=revenue:yellow_20|brown_40,groups:SE;path=a:1,b:_0;label=S/E;icon=image:20"}
    F3: {color: gray, code: "offboard=revenue:0,visit_cost:100;path=a:3,b:_0"}
    F5: {name: San Pedro, color: gray, code: "path=a:2,b:3"}
    F7: {name: Port of Long Beach, color: red, code: "offboard=revenue:yellow_20|brown_40,groups:SW;path=a:3,b:_0;label=S/W;icon=image:50"}
    F9: {name: Westminster, color: gray, code: "city=revenue:10;path=a:3,b:_0;path=a:4,b:_0;border=edge:3,type:water,cost:20;icon=image:port;icon=image:port"}
    F11: {name: Garden Grove, code: "city=revenue:0"}
    F13: {name: Santa Ana, color: yellow, code: "city=revenue:20,slots:2;path=a:1,b:_0;path=a:3,b:_0"}
    F15: {name: Irvine, color: red, code: "offboard=revenue:yellow_20|brown_50,groups:SE;path=a:1,b:_0;path=a:2,b:_0;label=S/E;border=edge:2,type:mountain,cost:20;icon=image:20;icon=image:meat"}
    G14: {color: gray, code: "offboard=revenue:0,visit_cost:100;path=a:2,b:_0"}
    # The site calls this hex a5: it lies above row A.
    Z5: {at: [4, -1], color: gray, code: "offboard=revenue:0,visit_cost:100;path=a:0,b:_0;path=a:5,b:_0"}
    # The site calls this hex a9: it lies above row A.
    Z9: {at: [8, -1], color: gray, code: "offboard=revenue:0,visit_cost:100;path=a:0,b:_0"}

tiles:
  source: site
  "5": 3
  "6": 4
  "7": 4
  "8": 4
  "9": 4
  "14": 4
  "15": 5
  "16": 2
  "17": 1
  "18": 1
  "19": 2
  "20": 2
  "21": 1
  "22": 1
  "23": 4
  "24": 4
  "25": 2
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "30": 1
  "31": 1
  "39": 1
  "40": 1
  "41": 2
  "42": 2
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 2
  "51": 2
  "57": 4
  "70": 1
  "290": {count: 1, color: gray, code: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
  "291": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:1,b:_0;label=Z"}
  "292": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:2,b:_0;label=Z"}
  "293": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:3,b:_0;label=Z"}
  "294": {count: 2, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
  "295": {count: 2, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;label=Z"}
  "296": {count: 1, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
  "297": {count: 2, color: brown, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
  "611": 4
  "619": 3
  "298LA": 1
  "299LA": {count: 1, color: brown, code: "city=revenue:70;city=revenue:70;city=revenue:70;city=revenue:70;path=a:1,b:_0;path=a:2,b:_1;path=a:3,b:_2;path=a:4,b:_3;path=a:0,b:_0;path=a:0,b:_1;path=a:0,b:_2;path=a:0,b:_3;label=LB"}
  "300LA": {count: 1, color: gray, code: "city=revenue:90;city=revenue:90;city=revenue:90;city=revenue:90;path=a:1,b:_0;path=a:2,b:_1;path=a:3,b:_2;path=a:4,b:_3;path=a:0,b:_0;path=a:0,b:_1;path=a:0,b:_2;path=a:0,b:_3;label=LB"}
