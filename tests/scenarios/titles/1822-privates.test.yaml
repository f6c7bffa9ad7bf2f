name: A private is not taken before its phase
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: take_privates}
  phase: "3"
  players: {Ann: {shares: {MR: 50}, privates: [P1, P6]}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: "upgrade=cost:60,terrain:hill"}
    B8: {code: ""}
when:
  - {action: buy_private, private: P1, price: 0}
then: {refused: private_buy_in}
---
name: A minor cannot take a private that is for majors
ruleset: "1822"
given:
  round: {kind: operating, to_act: "1", step: take_privates}
  phase: "3"
  players: {Ann: {shares: {"1": 100}, privates: [P6, P2]}, Ben: {}, Cy: {}}
  corporations: {"1": {par: 50}}
when:
  - {action: buy_private, private: P6, price: 0}
then: {refused: private_buy_in}
---
name: A purse fills with its owner paid alike, and goes to the company that takes it
ruleset: "1822"
given:
  round: {kind: operating}
  phase: "3"
  players: {Ann: {shares: {MR: 50}, privates: [P15]}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], trains: ["3"]}}
when:
  - {action: buy_private, private: P15, price: 0}
then: {players: {Ann: {cash: 730}}, corporations: {MR: {cash: 30, privates: []}},
    purses: {P15: 0}}
---
name: Until then the purse is worth nothing to its owner
ruleset: "1822"
given:
  round: {kind: operating}
  phase: "3"
  players: {Ann: {shares: {MR: 50}, privates: [P15]}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], trains: ["3"]}}
then: {purses: {P15: 30}, players: {Ann: {worth: 1230}}}
---
name: P2 lays plain track over a town, and pays the terrain
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "3"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100, trains: ["3"], privates: [P2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: "town=revenue:0;upgrade=cost:40,terrain:swamp"}
    B8: {code: ""}
    B10: {code: ""}
    B12: {code: ""}
    A5: {code: ""}
when:
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1, private: P2}
then: {corporations: {MR: {cash: 60, privates: []}}, round: {step: track}}
---
name: P2 needs a town
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "3"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100, trains: ["3"], privates: [P2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    B8: {code: ""}
    B10: {code: ""}
    B12: {code: ""}
    A5: {code: ""}
when:
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1, private: P2}
then: {refused: privates}
---
name: P8 as a token builds on one hill for nothing
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: take_privates}
  phase: "3"
  players: {Ann: {shares: {MR: 50}, privates: [P8]}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: "upgrade=cost:60,terrain:hill"}
    B8: {code: ""}
when:
  - {action: buy_private, private: P8, price: 0}
  - {action: choose, choice: token}
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1, private: P8}
then: {corporations: {MR: {cash: 100, privates: []}}}
---
name: P8 as a discount takes 20 off, and stays
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: take_privates}
  phase: "3"
  players: {Ann: {shares: {MR: 50}, privates: [P8]}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: "upgrade=cost:60,terrain:hill"}
    B8: {code: ""}
when:
  - {action: buy_private, private: P8, price: 0}
  - {action: choose, choice: discount}
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1}
then: {corporations: {MR: {cash: 60, privates: [P8]}}}
---
name: P10 takes 40 off an estuary and 10 off a swamp, and has a use left
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "3"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100, trains: ["3"], privates: [P10]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: "upgrade=cost:20,terrain:swamp;border=edge:4,type:water,cost:40"}
    B8: {code: ""}
    B10: {code: ""}
    B12: {code: ""}
    A5: {code: ""}
when:
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1, private: P10}
then: {corporations: {MR: {cash: 90, privates: [P10]}}}
---
name: P11 lays green in phase 2
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "2"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100, privates: [P11]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {tile: "9", rotation: 1}
    B8: {code: ""}
    B10: {code: ""}
    B12: {code: ""}
    A5: {code: ""}
when:
  - {action: lay_tile, hex: B6, tile: "82", rotation: 1, private: P11}
then: {hexes: {B6: {tile: "82"}}}
---
name: P12 lays two yellow tiles, and leaves the turn its own
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "3"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100, trains: ["3"], privates: [P12]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    B8: {code: ""}
    B10: {code: ""}
    B12: {code: ""}
    A5: {code: ""}
when:
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1, private: P12}
  - {action: lay_tile, hex: B8, tile: "9", rotation: 1, private: P12}
  - {action: lay_tile, hex: B10, tile: "9", rotation: 1}
then: {corporations: {MR: {privates: []}}, round: {step: track}}
---
name: P12 after the turn's first yellow tile forfeits the second
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "3"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100, trains: ["3"], privates: [P12]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    B8: {code: ""}
    B10: {code: ""}
    B12: {code: ""}
    A5: {code: ""}
when:
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1}
  - {action: lay_tile, hex: B8, tile: "9", rotation: 1, private: P12}
  - {action: pass}
then: {corporations: {MR: {privates: []}}, round: {step: station}}
---
name: Two privates join on one tile, and both are spent
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "3"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100, trains: ["3"], privates: [P2, P12]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: "town=revenue:0;upgrade=cost:40,terrain:swamp"}
    B8: {code: ""}
    B10: {code: ""}
    B12: {code: ""}
    A5: {code: ""}
when:
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1, private: P2, along_with: P12}
  - {action: pass}
then: {corporations: {MR: {privates: []}}, round: {step: track}}
---
name: P21 gives a minor both sides of the Humber, free
ruleset: 1822nrs
given:
  round: {kind: operating, to_act: "9", step: track}
  phase: "2"
  players: {Ann: {shares: {"9": 100}}, Ben: {}, Cy: {}}
  corporations: {"9": {par: 50, trains: [L], privates: [P21]}}
when:
  - {action: lay_tile, hex: N23, tile: "5", rotation: 2, private: P21}
  - {action: lay_tile, hex: N21, tile: "5", rotation: 0, private: P21}
then: {hexes: {N21: {tile: "5"}}, corporations: {"9": {privates: []}}}
---
name: P21 lays only towards the other side
ruleset: 1822nrs
given:
  round: {kind: operating, to_act: "9", step: track}
  phase: "2"
  players: {Ann: {shares: {"9": 100}}, Ben: {}, Cy: {}}
  corporations: {"9": {par: 50, trains: [L], privates: [P21]}}
when:
  - {action: lay_tile, hex: N23, tile: "5", rotation: 1, private: P21}
then: {refused: privates}
---
name: P5 puts an exchange station in the Channel
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: station}
  phase: "5"
  players: {Ann: {shares: {GWR: 50}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 100, trains: ["5"], privates: [P5]}}
when:
  - {action: place_station, hex: P43, private: P5}
then: {corporations: {GWR: {stations: [M38, P43], exchange_stations: 2, cash: 100, privates: []}}}
---
name: Where the Channel is full, P5 first upgrades it
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: track}
  phase: "5"
  players: {Ann: {shares: {GWR: 50}}, Ben: {shares: {SECR: 50}}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 100, trains: ["5"], privates: [P5]}, SECR: {par: 60,
      stations: [P43]}}
  hexes: {P43: {tile: X4}}
when:
  - {action: lay_tile, hex: P43, tile: "X9", rotation: 0, private: P5}
  - {action: place_station, hex: P43}
then: {corporations: {GWR: {stations: [M38, P43], cash: 0, privates: []}}}
---
name: P18 releases an exchange station
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: station}
  phase: "5"
  players: {Ann: {shares: {GWR: 50}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 100, trains: ["5"], privates: [P18]}}
when:
  - {action: choose, choice: release, private: P18}
then: {corporations: {GWR: {exchange_stations: 2, available_stations: 2, privates: []}}}
---
name: P18 cannot hold back more than a major began with
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: station}
  phase: "5"
  players: {Ann: {shares: {GWR: 50}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 100, trains: ["5"], privates: [P18]}}
when:
  - {action: choose, choice: hold_back, private: P18}
then: {refused: exchange_stations}
---
name: P17 cannot move a lot that is in a box
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: track}
  phase: "5"
  players: {Ann: {shares: {GWR: 50}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 100, trains: ["5"], privates: [P17]}}
  boxes: ["1"]
when:
  - {action: choose, choice: 1_bottom, private: P17}
then: {refused: bid_boxes}
---
name: P17 moves one that is not
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: track}
  phase: "5"
  players: {Ann: {shares: {GWR: 50}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 100, trains: ["5"], privates: [P17]}}
  boxes: ["1", "2", "3", "4", "5"]
when:
  - {action: choose, choice: 5_bottom, private: P17}
then: {corporations: {GWR: {privates: []}}}
---
name: Swansea takes tile 57 in place of its town
ruleset: "1822"
given:
  round: {kind: operating, to_act: "24", step: track}
  players: {Ann: {shares: {"24": 100}}, Ben: {}, Cy: {}}
  corporations: {"24": {par: 50}}
when:
  - {action: lay_tile, hex: D35, tile: "57", rotation: 2}
then: {hexes: {D35: {tile: "57"}}}
---
name: But not turned another way
ruleset: "1822"
given:
  round: {kind: operating, to_act: "24", step: track}
  players: {Ann: {shares: {"24": 100}}, Ben: {}, Cy: {}}
  corporations: {"24": {par: 50}}
when:
  - {action: lay_tile, hex: D35, tile: "57", rotation: 1}
then: {refused: tiles}
---
name: P12 must lay the widest tile on a city, like any other lay
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "5"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, trains: ["5"], privates: [P12]}}
  hexes: {J29: {tile: "14"}}
when:
  - {action: lay_tile, hex: J29, tile: "611", rotation: 0, private: P12}
then: {refused: upgrade_exits}
---
name: P12 lays the widest, and closes
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "5"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, trains: ["5"], privates: [P12]}}
  hexes: {J29: {tile: "14"}}
when:
  - {action: lay_tile, hex: J29, tile: "63", rotation: 0, private: P12}
then: {hexes: {J29: {tile: "63"}}, corporations: {MR: {privates: []}}}
---
name: A company is paid only by the privates that go on paying once it has them
ruleset: "1822"
given:
  round: {kind: operating}
  phase: 7
  players: {Al: {cash: 0, shares: {MR: 60}, privates: [P7]}, Bea: {}, Cy: {}}
  corporations:
    MR: {par: 100, trains: [5], privates: [P2, P6, P9]}
then: {players: {Al: {cash: 10}}, corporations: {MR: {cash: 70}}}
