# The map and tiles of 1836Jr30, designed by David G. D. Hecht.
map:
  source: site
  layout: pointy
  hexes:
    A9: {name: Leeuwarden, color: gray, code: "city=revenue:10;path=a:0,b:_0;path=a:_0,b:5"}
    A11: ""
    A13: {name: Hamburg, color: red, code: "offboard=revenue:yellow_40|brown_70;path=a:0,b:_0;path=a:1,b:_0"}
    B8: {name: Enkhuizen & Stavoren, code: "town=revenue:0;town=revenue:0;upgrade=cost:80,terrain:water"}
    B10: {name: Groningen, code: "city=revenue:0"}
    B12: ""
    C7: "border=edge:4,type:impassable"
    C9: "border=edge:1,type:impassable"
    C11: ""
    D6: {name: Amsterdam, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:_0,b:5;label=NY;upgrade=cost:40,terrain:water"}
    D8: "upgrade=cost:40,terrain:water"
    D10: "upgrade=cost:40,terrain:water"
    D12: ""
    E3: {name: Harwich, color: blue, code: "offboard=revenue:green_20|brown_30,groups:port,route:optional;path=a:4,b:_0;path=a:5,b:_0"}
    E5: {name: Rotterdam & Den Haag, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
    E7: {name: Utrecht, code: "city=revenue:0"}
    E9: ""
    E11: {name: Arnhem & Nijmegen, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:40,terrain:water"}
    E13: {name: Dortmund, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:1,b:_0"}
    F4: {name: Hoek van Holland, code: "town=revenue:0;upgrade=cost:40,terrain:water;border=edge:0,type:impassable;border=edge:5,type:impassable"}
    F6: "upgrade=cost:80,terrain:water;border=edge:0,type:impassable"
    F8: "upgrade=cost:40,terrain:water"
    F10: {name: Eindhoven, code: "town=revenue:0"}
    G1: {name: Dover, color: blue, code: "offboard=revenue:green_20|brown_30,groups:port,route:optional;path=a:4,b:_0;path=a:5,b:_0"}
    G3: "border=edge:3,type:impassable"
    G5: "border=edge:2,type:impassable;border=edge:3,type:impassable"
    G7: {name: Antwerp, code: "city=revenue:0"}
    G9: "upgrade=cost:40,terrain:water"
    G11: "upgrade=cost:40,terrain:water"
    H2: {name: Bruges, code: "town=revenue:0"}
    H4: {name: Gand, code: "city=revenue:0"}
    H6: {name: Brussels, color: yellow, code: "city=revenue:30;path=a:1,b:_0;path=a:_0,b:3;label=B"}
    H8: ""
    H10: {name: Maastricht & Liège, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:40,terrain:water"}
    H12: {name: Cologne, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:1,b:_0"}
    I3: {name: Lille, color: yellow, code: "city=revenue:30;path=a:0,b:_0;path=a:_0,b:4;label=B"}
    I5: ""
    I7: ""
    I9: {name: Namur, code: "city=revenue:0;upgrade=cost:40,terrain:water"}
    I11: "upgrade=cost:60,terrain:mountain"
    J2: {name: Paris, color: green, code: "offboard=revenue:green_20|brown_30,groups:port,route:optional;path=a:3,b:_0;path=a:4,b:_0"}
    J4: ""
    J6: {name: Charleroi, code: "city=revenue:0"}
    J8: {name: Hainaut Coalfields, code: "city=revenue:0;upgrade=cost:60,terrain:mountain"}
    J10: "upgrade=cost:60,terrain:mountain"
    J12: "upgrade=cost:60,terrain:mountain"
    K5: ""
    K7: "upgrade=cost:60,terrain:mountain"
    K9: "upgrade=cost:60,terrain:mountain"
    K11: {name: Arlon & Luxembourg, code: "town=revenue:0;town=revenue:0;upgrade=cost:60,terrain:mountain"}
    K13: {name: Strasbourg, color: red, code: "offboard=revenue:yellow_40|brown_70;path=a:1,b:_0;path=a:2,b:_0"}

tiles:
  source: site
  "2": 1
  "3": 2
  "4": 2
  "7": 4
  "8": 8
  "9": 7
  "14": 3
  "15": 2
  "16": 1
  "18": 1
  "19": 1
  "20": 1
  "23": 3
  "24": 3
  "25": 1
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
  "47": 1
  "53": 2
  "54": 1
  "56": 1
  "57": 4
  "58": 2
  "59": 2
  "61": 2
  "62": 1
  "63": 3
  "64": 1
  "65": 1
  "66": 1
  "67": 1
  "68": 1
  "70": 1
