# The tiles of Railways of the Lost Atlas, designed by Jacob Schacht and Kevin Delger.
# Labels: C is a capital, M the mine and P the port. Blue tiles are bridges.
tiles:
  source: {work: lost-atlas, at: players' transcriptions}
  note: The tiles bear no numbers; these are the ids of the fwtwr.com inventory.
  "7": 6
  "8": 14
  "9": 13
  "5": 5
  "6": 7
  "57": 7
  "291": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:2,b:_0;label=C"}
  "292": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:1,b:_0;label=C"}
  "293": {count: 1, color: yellow, code: "city=revenue:40;path=a:0,b:_0;path=a:3,b:_0;label=C"}
  "16": 1
  "17": 1
  "19": 1
  "20": 1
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
  "624": 1
  "14": 4
  "15": 5
  "619": 4
  "294": {count: 2, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=C"}
  "295": {count: 2, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;label=C"}
  "296": {count: 1, color: green, code: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=C"}
  LA1: {count: 1, color: green, code: "city=revenue:30;city=revenue:50;path=a:0,b:_0;path=a:1,b:_0;path=a:_0,b:_1;label=M"}
  LA2: {count: 1, color: green, code: "city=revenue:60,groups:port;city=revenue:60,groups:port;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_1;path=a:5,b:_1;label=P"}
  "39": {count: 1, color: purple, code: "path=a:0,b:2;path=a:0,b:1;path=a:1,b:2"}
  "40": {count: 1, color: purple, code: "path=a:0,b:2;path=a:2,b:4;path=a:0,b:4"}
  "41": {count: 2, color: purple, code: "path=a:0,b:3;path=a:0,b:1;path=a:1,b:3"}
  "42": {count: 2, color: purple, code: "path=a:0,b:3;path=a:3,b:5;path=a:0,b:5"}
  "43": {count: 2, color: purple, code: "path=a:0,b:3;path=a:0,b:2;path=a:1,b:3;path=a:1,b:2"}
  "44": {count: 1, color: purple, code: "path=a:0,b:3;path=a:1,b:4;path=a:0,b:1;path=a:3,b:4"}
  "45": {count: 2, color: purple, code: "path=a:0,b:3;path=a:2,b:4;path=a:0,b:4;path=a:2,b:3"}
  "46": {count: 2, color: purple, code: "path=a:0,b:3;path=a:2,b:4;path=a:3,b:4;path=a:0,b:2"}
  "47": {count: 2, color: purple, code: "path=a:0,b:3;path=a:1,b:4;path=a:1,b:3;path=a:0,b:4"}
  "70": {count: 1, color: purple, code: "path=a:0,b:1;path=a:0,b:2;path=a:1,b:3;path=a:2,b:3"}
  LA3: {count: 1, color: purple, code: "path=a:0,b:2;path=a:0,b:3;path=a:0,b:4"}
  "125": {count: 6, color: purple, code: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
  "297": {count: 2, color: purple, code: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=C"}
  LA4: {count: 1, color: purple, code: "city=revenue:40,slots:2;city=revenue:60;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:_0,b:_1;label=M"}
  LA5: {count: 1, color: purple, code: "city=revenue:80,slots:2,groups:port;city=revenue:80,slots:2,groups:port;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_1;path=a:5,b:_1;label=P"}
  "51": 3
  LA6: {count: 1, color: gray, code: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=C"}
  LA7: {count: 1, color: gray, code: "city=revenue:50,slots:2;city=revenue:70;path=a:5,b:_0;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:_0,b:_1;label=M"}
  "721": {count: 2, color: blue, code: "path=a:0,b:3"}
  "722": {count: 2, color: blue, code: "path=a:0,b:2"}
  "723": {count: 1, color: blue, code: "path=a:0,b:1"}

map_pieces:
  source: {work: lost-atlas, at: a player's transcription}
  note: What is printed on the map tiles has one source, which had not checked the destinations' entrances.
  hexes:
    blank: {}
    mountain: {code: "upgrade=cost:40,terrain:mountain"}
    water: {color: blue, code: "upgrade=cost:0,terrain:water"}
    border: {color: gray, code: "icon=name:border"}
    city: {code: "city=revenue:0"}
    capital: {code: "city=revenue:0;label=C"}
    mine: {color: yellow, code: "city=revenue:30;city=revenue:20;path=a:5,b:_0;path=a:_0,b:_1;label=M"}
    port: {color: yellow, code: "city=revenue:30,groups:port;city=revenue:30,groups:port;path=a:0,b:_0;path=a:4,b:_1;path=a:5,b:_1;label=P"}
    mountain-city: {code: "city=revenue:0;upgrade=cost:40,terrain:mountain"}
    bridge-city: {color: gray, code: "city=revenue:30;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;path=a:0,b:_0"}
    wide-city: {color: gray, code: "city=revenue:20,slots:2;path=a:4,b:_0;path=a:5,b:_0;path=a:0,b:_0;path=a:1,b:_0"}
    destination-26: {color: red, code: "offboard=revenue:0;path=a:4,b:_0"}
    destination-27b: {color: red, code: "offboard=revenue:0;path=a:4,b:_0"}
    destination-27c: {color: red, code: "offboard=revenue:0;path=a:5,b:_0;path=a:1,b:_0"}
    destination-28b: {color: red, code: "offboard=revenue:0;path=a:4,b:_0;path=a:0,b:_0"}
    destination-28c: {color: red, code: "offboard=revenue:0;path=a:1,b:_0"}
  tiles:
    "1": {hexes: [city, mountain, blank], brings: Expansive, home: 1}
    "2": {hexes: [mine, blank, mountain], brings: Mining, home: 1}
    "3": {hexes: [city, city, blank], brings: Agricultural, home: 2}
    "4": {hexes: [city, city, blank], brings: Resourceful, home: 2}
    "5": {hexes: [blank, city, water], brings: Express, home: 2}
    "6": {hexes: [mountain, city, city], brings: Suburban, home: 3}
    "7": {hexes: [border, port, city], brings: Port, home: 2}
    "8": {hexes: [mountain, mountain-city, city], brings: Tunneling, home: 2}
    "9": {hexes: [water, blank, bridge-city], brings: Bridging, home: 3}
    "10": {hexes: [city, city, water], brings: Overnight, home: 2}
    "11": {hexes: [water, blank, wide-city], brings: Spacious, home: 3}
    "12": {hexes: [blank, blank, blank], count: 2}
    "13": {hexes: [blank, water, water], count: 2}
    "14": {hexes: [mountain, blank, water], count: 2}
    "15": {hexes: [city, blank, mountain], count: 2}
    "16": {hexes: [city, blank, blank], count: 2}
    "17": {hexes: [city, mountain, blank]}
    "18": {hexes: [blank, city, water]}
    "19": {hexes: [city, city, blank]}
    "20": {hexes: [city, mountain, city]}
    "21":
      hexes: [city, city, city]
      brings: Adaptive
      home: {value: 0, basis: assumed, note: "Nothing is reserved for Adaptive on tile 21, whose cities can become capitals. The bridges, mine and port are out of play with their minors."}
    "22": {hexes: [mountain, mountain, mountain]}
    "23": {hexes: [border, blank, blank]}
    "24": {hexes: [border, water, blank]}
    "25": {hexes: [border, blank, city]}
    "26": {hexes: [border, blank, destination-26]}
    "27": {hexes: [border, destination-27b, destination-27c]}
    "28": {hexes: [border, destination-28b, destination-28c]}
  singles:
    count: 12
    faces: {value: [blank, mountain, water, city], basis: assumed, note: "How many of each face there are is unknown, so any mix is allowed."}
  capital: capital
  cards:
    beginner: {yellow: 30, green: 40, purple: 70, gray: 100}
    low: {yellow: 20, green: 30, purple: 50, gray: 80}
    high: {yellow: 30, green: 60, purple: 80, gray: 100}
