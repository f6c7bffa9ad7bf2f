# The map and tiles of 18EU, designed by David Hecht.
map:
  source: site
  layout: flat
  hexes:
    A6: {name: London, color: red, code: "offboard=revenue:yellow_40|brown_70;path=a:0,b:_0;path=a:5,b:_0"}
    A8: ""
    A10: {name: Paris, color: yellow, code: "city=revenue:40;city=revenue:40;path=a:4,b:_0;path=a:5,b:_1;label=P"}
    A12: ""
    A14: "upgrade=cost:60,terrain:mountain"
    A16: "upgrade=cost:60,terrain:mountain"
    A18: ""
    A20: ""
    B7: {name: Lille, code: "town=revenue:0"}
    B9: ""
    B11: ""
    B13: {name: Dijon, code: "town=revenue:0"}
    B15: ""
    B17: {name: Lyon, code: "city=revenue:0;label=Y"}
    B19: {name: Marseille, code: "city=revenue:0"}
    B21: {color: blue, code: "town=revenue:10,route:optional;path=a:3,b:_0;icon=image:port"}
    C4: {name: Rotterdam, code: "town=revenue:0"}
    C6: {name: Antwerp, code: "town=revenue:0"}
    C8: {name: Brussels, code: "city=revenue:0;label=Y"}
    C10: "upgrade=cost:60,terrain:mountain"
    C12: ""
    C14: ""
    C16: {name: Geneva, code: "town=revenue:0"}
    C18: "upgrade=cost:120,terrain:mountain"
    C20: {name: Nice, code: "town=revenue:0;upgrade=cost:60,terrain:mountain"}
    D1: {color: blue, code: "town=revenue:10,route:optional;path=a:0,b:_0;icon=image:port"}
    D3: {name: Amsterdam, code: "city=revenue:0;label=Y"}
    D5: {name: Utrecht, code: "town=revenue:0"}
    D7: {name: Cologne, code: "city=revenue:0"}
    D9: "upgrade=cost:60,terrain:mountain"
    D11: "upgrade=cost:60,terrain:mountain"
    D13: {name: Strasbourg, code: "city=revenue:0;label=Y"}
    D15: {name: Basel, code: "town=revenue:0"}
    D17: "upgrade=cost:120,terrain:mountain"
    D19: {name: Turin, code: "city=revenue:0"}
    D21: ""
    E4: ""
    E6: {name: Dortmund, code: "city=revenue:0"}
    E8: ""
    E10: ""
    E12: {name: Stuttgart, code: "town=revenue:0"}
    E14: {name: Zürich, code: "town=revenue:0;upgrade=cost:60,terrain:mountain"}
    E16: "upgrade=cost:120,terrain:mountain"
    E18: {name: Milan, code: "city=revenue:0;label=Y"}
    E20: {name: Genoa, code: "city=revenue:0"}
    E22: {color: blue, code: "town=revenue:10,route:optional;path=a:3,b:_0;icon=image:port"}
    F3: {name: Bremen, code: "town=revenue:0"}
    F5: ""
    F7: ""
    F9: {name: Frankfurt, code: "city=revenue:0"}
    F11: {name: Augsburg, code: "town=revenue:0"}
    F13: ""
    F15: "upgrade=cost:60,terrain:mountain"
    F17: "upgrade=cost:120,terrain:mountain"
    F19: ""
    F21: {name: Florence, code: "town=revenue:0"}
    G2: {name: Hamburg, color: red, code: "city=revenue:yellow_30|brown_50;path=a:1,b:_0;path=a:_0,b:5;path=a:0,b:_0;path=a:_0,b:5;path=a:0,b:_0;path=a:_0,b:1"}
    G4: ""
    G6: {name: Hannover, code: "town=revenue:0"}
    G8: ""
    G10: {name: Nuremberg, code: "town=revenue:0"}
    G12: {name: Munich, code: "city=revenue:0;label=Y"}
    G14: ""
    G16: "upgrade=cost:60,terrain:mountain"
    G18: "upgrade=cost:120,terrain:mountain"
    G20: {name: Bologna, code: "town=revenue:0"}
    G22: {name: Rome, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
    H3: ""
    H5: ""
    H7: {name: Magdeburg, code: "town=revenue:0"}
    H9: ""
    H11: ""
    H13: ""
    H15: {name: Innsbruck, code: "town=revenue:0;upgrade=cost:60,terrain:mountain"}
    H17: "upgrade=cost:120,terrain:mountain"
    H19: {name: Venice, code: "city=revenue:0;label=Y"}
    H21: ""
    I4: ""
    I6: ""
    I8: {name: Leipzig, code: "town=revenue:0"}
    I10: "upgrade=cost:60,terrain:mountain"
    I12: "upgrade=cost:60,terrain:mountain"
    I14: {name: Salzburg, code: "town=revenue:0;upgrade=cost:60,terrain:mountain"}
    I16: "upgrade=cost:120,terrain:mountain"
    I18: {name: Trieste, code: "city=revenue:0"}
    I20: {color: blue, code: "town=revenue:10,route:optional;path=a:3,b:_0;icon=image:port"}
    J3: ""
    J5: {name: Berlin, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:4,b:_0;path=a:1,b:_1;label=B-V"}
    J7: {name: Dresden, code: "city=revenue:0;label=Y"}
    J9: "upgrade=cost:60,terrain:mountain"
    J11: {name: Prague, code: "city=revenue:0"}
    J13: "upgrade=cost:60,terrain:mountain"
    J15: "upgrade=cost:120,terrain:mountain"
    J17: ""
    J19: ""
    K4: {name: Stettin, code: "town=revenue:0"}
    K6: ""
    K8: "upgrade=cost:60,terrain:mountain"
    K10: ""
    K12: {name: Brünn, code: "town=revenue:0"}
    K14: {name: Vienna, color: yellow, code: "city=revenue:30;city=revenue:30;path=a:0,b:_0;path=a:3,b:_1;label=B-V"}
    K16: {name: Semmering, color: yellow, code: "path=a:1,b:3;upgrade=cost:60,terrain:mountain"}
    K18: ""
    L5: {name: Thorn, code: "town=revenue:0"}
    L7: ""
    L9: "upgrade=cost:60,terrain:mountain"
    L11: ""
    L13: ""
    L15: {name: Pressburg, code: "town=revenue:0;upgrade=cost:60,terrain:mountain"}
    L17: ""
    M6: ""
    M8: ""
    M10: {name: Krakau, code: "town=revenue:0;upgrade=cost:60,terrain:mountain"}
    M12: ""
    M14: ""
    M16: {name: Budapest, code: "city=revenue:0;label=Y"}
    N5: {name: Warsaw, color: red, code: "offboard=revenue:yellow_20|brown_30;path=a:1,b:_0"}
    N17: {name: Bucharest, color: red, code: "offboard=revenue:yellow_30|brown_50;path=a:2,b:_0"}

tiles:
  source: site
  "3": 8
  "4": 10
  "7": 4
  "8": 15
  "9": 15
  "14": 4
  "15": 4
  "57": 8
  "58": 14
  "80": 4
  "81": 4
  "82": 4
  "83": 4
  "141": 5
  "142": 4
  "143": 2
  "144": 2
  "145": 4
  "146": 5
  "147": 4
  "201": 7
  "202": 9
  "513": 5
  "544": 3
  "545": 3
  "546": 3
  "576": 4
  "577": 4
  "578": 3
  "579": 3
  "580": 1
  "581": 2
  "582": 9
  "583": 1
  "584": 2
  "611": 8
