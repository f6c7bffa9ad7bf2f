# The map and tiles of 1856, designed by Bill Dixon.
map:
  source: site
  layout: flat
  hexes:
    A14: {name: Port Huron, color: red, code: "border=edge:4;icon=image:tunnel;icon=image:tunnel"}
    A20: {name: Detroit - Windsor, color: red, code: "offboard=revenue:yellow_30|brown_50|black_60;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1;icon=image:GW"}
    B13: {name: Sarnia, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:0,b:_0;path=a:5,b:_0,terminal:1;border=edge:1"}
    B15: ""
    B17: ""
    B19: {name: Chatham, code: "city=revenue:0;future_label=label:L,color:brown"}
    B21: ""
    C14: {name: Maudaumin, code: "city=revenue:0;future_label=label:L,color:brown;icon=image:port"}
    C16: ""
    C18: ""
    C20: ""
    D13: ""
    D15: ""
    D17: {name: Glencoe, code: "city=revenue:0"}
    D19: "town=revenue:0;icon=image:port"
    E12: ""
    E14: ""
    E16: ""
    E18: "town=revenue:0;town=revenue:0;icon=image:port"
    F9: {name: Goderich, color: gray, code: "town=revenue:yellow_30|brown_50|black_40;path=a:0,b:_0;path=a:4,b:_0;path=a:5,b:_0;icon=image:port;icon=image:WGB"}
    F11: ""
    F13: "town=revenue:0;town=revenue:0"
    F15: {name: London, color: yellow, code: "city=revenue:30;path=a:0,b:_0;path=a:4,b:_0;label=B-L;future_label=label:Lon,color:brown"}
    F17: {name: St. Thomas, code: "city=revenue:0;future_label=label:L,color:brown;icon=image:port;icon=image:LPS"}
    G8: ""
    G10: ""
    G12: "city=revenue:0"
    G14: ""
    G16: ""
    G18: ""
    H5: {name: Lake Huron, color: red, code: "offboard=revenue:yellow_30|brown_50|black_40;path=a:0,b:_0,terminal:1;path=a:5,b:_0,terminal:1;icon=image:port;icon=image:TGB"}
    H7: "town=revenue:0;town=revenue:0;icon=image:port"
    H9: ""
    H11: "town=revenue:0"
    H13: ""
    H15: {name: Woodstock, code: "city=revenue:0;icon=image:CA"}
    H17: "town=revenue:0;icon=image:port"
    I6: ""
    I8: "city=revenue:0"
    I10: ""
    I12: {name: Kitchener, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO"}
    I14: {name: Drumbo, code: "town=revenue:0;town=revenue:0;icon=image:CV"}
    I16: ""
    I18: ""
    J5: "town=revenue:0;icon=image:port"
    J7: ""
    J9: "town=revenue:0"
    J11: {name: Guelph, code: "city=revenue:0;icon=image:THB"}
    J13: {name: Galt, code: "city=revenue:0"}
    J15: {name: Brantford, code: "city=revenue:0"}
    J17: "town=revenue:0;town=revenue:0;icon=image:port"
    K2: {name: Georgian Bay, color: red, code: "offboard=revenue:yellow_20|brown_30;path=a:0,b:_0,terminal:1;path=a:5,b:_0,terminal:1;icon=image:port"}
    K4: ""
    K6: ""
    K8: {name: Orangeville, code: "city=revenue:0;icon=image:GT"}
    K10: "upgrade=cost:40,terrain:mountain"
    K12: "upgrade=cost:40,terrain:mountain"
    K14: "upgrade=cost:40,terrain:mountain"
    K16: "town=revenue:0"
    K18: ""
    L3: ""
    L5: ""
    L7: ""
    L9: "town=revenue:0"
    L11: ""
    L13: {name: Burlington, code: "city=revenue:0;future_label=label:L,color:brown"}
    L15: {name: Hamilton, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:40,terrain:mountain;icon=image:WR"}
    L17: ""
    M2: ""
    M4: {name: Barrie, color: yellow, code: "city=revenue:30;path=a:0,b:_0;path=a:4,b:_0;label=B-L;future_label=label:Bar,color:brown"}
    M6: "town=revenue:0"
    M8: ""
    M10: "town=revenue:0;town=revenue:0"
    M12: ""
    M16: "upgrade=cost:40,terrain:mountain"
    M18: "town=revenue:0;icon=image:port"
    N1: {color: red, code: "offboard=revenue:yellow_20|brown_30|black_50,groups:Canadian West;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;border=edge:5"}
    N3: "city=revenue:0;future_label=label:L,color:brown;upgrade=cost:40,terrain:water"
    N5: {color: blue}
    N7: ""
    N9: "town=revenue:0"
    N11: {name: Toronto, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:1,b:_0;path=a:4,b:_1;label=T;icon=image:CPR"}
    N15: "upgrade=cost:40,terrain:mountain"
    N17: {name: Welland, color: yellow, code: "city=revenue:0;city=revenue:0;label=OO;icon=image:BBG"}
    N19: "upgrade=cost:40,terrain:water"
    O2: {name: Canadian West, color: red, code: "offboard=revenue:yellow_20|brown_30|black_50,groups:Canadian West;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:5,b:_0,terminal:1;border=edge:2"}
    O4: ""
    O6: ""
    O8: ""
    O10: ""
    O16: {name: Niagara Falls, code: "city=revenue:0"}
    O18: {name: Fort Erie, code: "city=revenue:0;future_label=label:L,color:brown;icon=image:port"}
    P3: ""
    P5: ""
    P7: "upgrade=cost:40,terrain:water"
    P9: {name: Oshawa, code: "city=revenue:0;future_label=label:L,color:brown"}
    P17: {name: Buffalo, color: red, code: "offboard=revenue:yellow_30|brown_40,groups:Buffalo;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;border=edge:0"}
    P19: {color: red, code: "offboard=revenue:yellow_30|brown_40,groups:Buffalo;path=a:2,b:_0,terminal:1;border=edge:3;icon=image:bridge;icon=image:bridge"}
    Q8: {name: Lower Canada, color: red, code: "offboard=revenue:yellow_20|brown_30|black_50,groups:Lower Canada;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;border=edge:0"}
    Q10: {color: red, code: "offboard=revenue:yellow_20|brown_30|black_50,groups:Lower Canada;path=a:2,b:_0,terminal:1;border=edge:3"}

tiles:
  source: site
  "1": 1
  "2": 1
  "3": 3
  "4": 3
  "5": 2
  "6": 2
  "7": 7
  "8": 13
  "9": 13
  "14": 4
  "15": 4
  "16": 1
  "17": 1
  "18": 1
  "19": 1
  "20": 1
  "23": 4
  "24": 4
  "25": 1
  "26": 1
  "27": 1
  "28": 1
  "29": 1
  "39": 1
  "40": 1
  "41": 3
  "42": 3
  "43": 2
  "44": 1
  "45": 2
  "46": 2
  "47": 2
  "55": 1
  "56": 1
  "57": 4
  "58": 3
  "59": 2
  "63": 4
  "64": 1
  "65": 1
  "66": 1
  "67": 1
  "68": 1
  "69": 1
  "70": 1
  "120": 1
  "121": 2
  "122": 1
  "123": 1
  "124": 1
  "125": {count: 4, color: brown, code: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=L"}
  "126": 1
  "127": 1
