# The map and tiles of 1830, designed by Francis Tresham.
map:
  source: site
  layout: pointy
  hexes:
    A9: {color: red, code: "offboard=revenue:yellow_30|brown_50,groups:Canada;path=a:5,b:_0"}
    A11: {name: Canadian West, color: red, code: "offboard=revenue:yellow_30|brown_50,groups:Canada;path=a:5,b:_0;path=a:0,b:_0"}
    A17: {color: gray, code: "path=a:0,b:5"}
    A19: {name: Montreal, color: gray, code: "city=revenue:40;path=a:5,b:_0;path=a:0,b:_0"}
    B10: {name: Barrie, code: "city=revenue:0"}
    B12: ""
    B14: ""
    B16: {name: Ottawa, code: "city=revenue:0;border=edge:5,type:impassable"}
    B18: "upgrade=cost:80,terrain:water"
    B20: {name: Burlington, code: "town=revenue:0"}
    B22: ""
    B24: {name: Maritime Provinces, color: red, code: "offboard=revenue:yellow_20|brown_30;path=a:1,b:_0;path=a:0,b:_0"}
    C7: ""
    C9: ""
    C11: "border=edge:5,type:impassable"
    C13: "border=edge:0,type:impassable"
    C15: {name: Kingston, color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:3,b:_0"}
    C17: "upgrade=cost:120,terrain:mountain;border=edge:2,type:impassable"
    C19: "upgrade=cost:80,terrain:water"
    C21: "upgrade=cost:120,terrain:mountain"
    C23: ""
    D2: {name: Lansing, color: gray, code: "city=revenue:20;path=a:5,b:_0;path=a:4,b:_0"}
    D4: {name: Flint, code: "town=revenue:0"}
    D6: "upgrade=cost:80,terrain:water"
    D8: ""
    D10: {name: Hamilton & Toronto, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:80,terrain:water"}
    D12: "border=edge:2,type:impassable;border=edge:3,type:impassable"
    D14: {name: Rochester, color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0;path=a:0,b:_0"}
    D16: ""
    D18: ""
    D20: ""
    D22: "upgrade=cost:120,terrain:mountain"
    D24: {color: gray, code: "path=a:1,b:0"}
    E3: ""
    E5: {name: Detroit & Windsor, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:80,terrain:water"}
    E7: {name: London, code: "town=revenue:0;border=edge:5,type:impassable"}
    E9: {color: gray, code: "path=a:2,b:3"}
    E11: {name: Dunkirk & Buffalo, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
    E13: ""
    E15: ""
    E17: "upgrade=cost:120,terrain:mountain"
    E19: {name: Albany, code: "city=revenue:0"}
    E21: "upgrade=cost:120,terrain:mountain"
    E23: {name: Boston, color: yellow, code: "city=revenue:30;path=a:3,b:_0;path=a:5,b:_0;label=B"}
    F2: {name: Chicago, color: red, code: "offboard=revenue:yellow_40|brown_70;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
    F4: {name: Toledo, code: "city=revenue:0;upgrade=cost:80,terrain:water"}
    F6: {name: Cleveland, color: gray, code: "city=revenue:30;path=a:5,b:_0;path=a:0,b:_0"}
    F8: "border=edge:2,type:impassable"
    F10: {name: Erie, code: "town=revenue:0"}
    F12: ""
    F14: ""
    F16: {name: Scranton, code: "city=revenue:0;upgrade=cost:120,terrain:mountain"}
    F18: ""
    F20: {name: New Haven & Hartford, code: "town=revenue:0;town=revenue:0"}
    F22: {name: Providence, code: "city=revenue:0;upgrade=cost:80,terrain:water"}
    F24: {name: Mansfield, color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:2,b:_0"}
    G3: ""
    G5: ""
    G7: {name: Akron & Canton, code: "town=revenue:0;town=revenue:0"}
    G9: ""
    G11: ""
    G13: "upgrade=cost:120,terrain:mountain"
    G15: "upgrade=cost:120,terrain:mountain"
    G17: {name: Reading & Allentown, code: "town=revenue:0;town=revenue:0"}
    G19: {name: New York & Newark, color: yellow, code: "city=revenue:40;city=revenue:40;path=a:3,b:_0;path=a:0,b:_1;label=NY;upgrade=cost:80,terrain:water"}
    H2: ""
    H4: {name: Columbus, code: "city=revenue:0"}
    H6: ""
    H8: ""
    H10: {name: Pittsburgh, code: "city=revenue:0"}
    H12: {name: Altoona, color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0;path=a:1,b:4"}
    H14: ""
    H16: {name: Lancaster, code: "city=revenue:0"}
    H18: {name: Philadelphia & Trenton, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
    I1: {color: red, code: "offboard=revenue:yellow_30|brown_60,groups:Gulf;path=a:4,b:_0"}
    I3: ""
    I5: ""
    I7: ""
    I9: ""
    I11: "upgrade=cost:120,terrain:mountain"
    I13: ""
    I15: {name: Baltimore, color: yellow, code: "city=revenue:30;path=a:4,b:_0;path=a:0,b:_0;label=B"}
    I17: "upgrade=cost:80,terrain:water"
    I19: {name: Atlantic City, color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:2,b:_0"}
    # The source groups only I1, though it draws I1 and J2 as one area. A route visits the Gulf once.
    J2: {name: Gulf, color: red, code: "offboard=revenue:yellow_30|brown_60,groups:Gulf;path=a:3,b:_0;path=a:4,b:_0"}
    J4: ""
    J6: ""
    J8: ""
    J10: "upgrade=cost:120,terrain:mountain"
    J12: "upgrade=cost:120,terrain:mountain"
    J14: {name: Washington, code: "city=revenue:0;upgrade=cost:80,terrain:water"}
    K13: {name: Deep South, color: red, code: "offboard=revenue:yellow_30|brown_40;path=a:2,b:_0;path=a:3,b:_0"}
    K15: {name: Richmond, color: gray, code: "city=revenue:20;path=a:2,b:_0"}

tiles:
  source: site
  "1": 1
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
  "55": 1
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
  "69": 1
  "70": 1
