name: A major pays twice a minor's price, and takes its cash, train and city
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: acquire_minor}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {shares: {"1": 100}}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 150}, "1": {par: 60, stations: [B4],
      turns: 2, cash: 25, trains: ["2"]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
when:
  - {action: acquire_minor, corporation: "1", choice: replace}
then: {players: {Ben: {cash: 820}}, corporations: {"1": {closed: true}, MR: {cash: 55,
    trains: ["2"], stations: [B2, B4], exchange_stations: 2}}}
---
name: Paid in two shares, the owner makes up the difference
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: acquire_minor}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {shares: {"1": 100}}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2]}, "1": {par: 60, stations: [B4], turns: 2}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
when:
  - {action: acquire_minor, corporation: "1", choice: exchange, percent: 20}
then: {players: {Ben: {cash: 620, shares: {MR: 20}}}, corporations: {MR: {cash: 80,
    stations: [B2], exchange_stations: 2, available_stations: 2}}}
---
name: The minor's own cash does not help to pay for it
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: acquire_minor}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {shares: {"1": 100}}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 100}, "1": {par: 60, stations: [B4],
      turns: 2, cash: 50}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
when:
  - {action: acquire_minor, corporation: "1", choice: replace}
then: {refused: cash}
---
name: A station is only removed when no exchange station is left
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: acquire_minor}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {shares: {"1": 100}}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 150}, "1": {par: 60, stations: [B4],
      turns: 2}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
when:
  - {action: acquire_minor, corporation: "1", choice: remove}
then: {refused: exchange_stations}
---
name: With none left it is removed
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: acquire_minor}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {shares: {"1": 100}}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 150, exchange_stations: 0}, "1": {par: 60,
      stations: [B4], turns: 2}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
when:
  - {action: acquire_minor, corporation: "1", choice: remove}
then: {corporations: {MR: {stations: [B2], available_stations: 1}}}
---
name: A minor that has had one turn cannot be acquired
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: acquire_minor}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {shares: {"1": 100}}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], cash: 150}, "1": {par: 60, stations: [B4],
      turns: 0}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
when:
  - {action: acquire_minor, corporation: "1", choice: replace}
then: {refused: true, corporations: {"1": {closed: false}}}
---
name: From phase 5 a minor in a box costs 200
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: acquire_minor}
  phase: "5"
  boxes: ["14"]
  players: {Ann: {shares: {GWR: 50}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 300}}
when:
  - {action: acquire_minor, corporation: "14", choice: exchange}
then: {corporations: {"14": {closed: true}, GWR: {cash: 100, available_stations: 2}}}
---
name: Its buyer may add a space to a city of London for 20 more
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: acquire_minor}
  phase: "5"
  boxes: ["14"]
  players: {Ann: {shares: {GWR: 50}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 300}}
  hexes: {L39: {tile: "7", rotation: 3}, L37: {tile: "7", rotation: 5}}
when:
  - {action: acquire_minor, corporation: "14", choice: replace}
  - {action: place_station, hex: M38, stop: 2}
then: {corporations: {GWR: {cash: 80, stations: [M38.1, M38.2], exchange_stations: 2}}}
---
name: A stub binds while no player holds its company
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: track}
  phase: "2"
  players: {Ann: {shares: {GWR: 20}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100}}
  hexes: {L39: {tile: "7", rotation: 3}}
when:
  - {action: lay_tile, hex: L37, tile: "9", rotation: 0}
then: {refused: stubs}
---
name: Its holder may waive it
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: track}
  phase: "2"
  players: {Ann: {shares: {GWR: 20, "16": 100}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100}, "16": {par: 50}}
  hexes: {L39: {tile: "7", rotation: 3}}
when:
  - {action: lay_tile, hex: L37, tile: "9", rotation: 0}
then: {refused: false}
---
name: Before phase 5 a minor in a box is not for sale
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: acquire_minor}
  phase: "4"
  boxes: ["14"]
  players: {Ann: {shares: {GWR: 50}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 300}}
when:
  - {action: acquire_minor, corporation: "14", choice: exchange}
then: {refused: true, corporations: {"14": {closed: false}}}
---
name: Minor 14 adds a space to a city of London for 20, and lays no track
ruleset: "1822"
given:
  round: {kind: operating}
  players: {Ann: {shares: {"14": 100}}, Ben: {}, Cy: {}}
  corporations: {"14": {par: 50, cash: 100, operated: false}}
when:
  - {action: place_station, hex: M38, stop: 1}
  - {action: buy_train, train: L}
then: {corporations: {"14": {cash: 20, stations: [M38.1]}}, round: {step: routes}}
---
name: A minor's opening train is an L and not a 2
ruleset: "1822"
given:
  round: {kind: operating}
  players: {Ann: {shares: {"1": 100}}, Ben: {}, Cy: {}}
  corporations: {"1": {par: 60, cash: 120, operated: false}}
when:
  - {action: buy_train, train: "2"}
then: {refused: leadoff_train}
---
name: Turning an L costs 80, and starts phase 2
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: trains}
  players: {Ann: {shares: {MR: 20}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], cash: 100, trains: [L]}}
when:
  - {action: turn_train, train: L}
then: {phase: "2", corporations: {MR: {cash: 20, trains: ["2"]}}}
---
name: In a regional scenario it costs 70 in phase 2
ruleset: 1822nrs
given:
  round: {kind: operating, to_act: "MR", step: trains}
  phase: "2"
  players: {Ann: {shares: {MR: 20}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], cash: 100, trains: [L]}}
when:
  - {action: turn_train, train: L}
then: {corporations: {MR: {cash: 30}}}
---
name: A train in the pool keeps its face
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: trains}
  phase: "3"
  pool_trains: ["2"]
  players: {Ann: {shares: {MR: 20}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], cash: 200}}
when:
  - {action: buy_train, train: L, from: pool}
then: {refused: trains}
---
name: A 2P does not meet the duty to own a train
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: trains}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], cash: 200, trains: [2P]}}
when:
  - {action: pass}
then: {refused: must_own_train}
---
name: A 2P takes no room
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: trains}
  phase: "5"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], cash: 500, trains: [2P, "4"]}}
when:
  - {action: buy_train, train: "5"}
then: {corporations: {MR: {trains: [2P, "4", "5"]}}}
---
name: A company with two permanent trains gives one up
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: take_privates}
  phase: "3"
  players: {Ann: {shares: {MR: 20}, privates: [P3, P4]}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], trains: ["3"]}}
when:
  - {action: buy_private, private: P3, price: 0}
  - {action: buy_private, private: P4, price: 0}
  - {action: discard_train, train: 2P}
then: {corporations: {MR: {trains: ["3", 2P]}}, pool_trains: []}
---
name: A company owns only one E
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: trains}
  phase: "7"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29], cash: 1000, trains: [E]}}
when:
  - {action: buy_train, train: E}
then: {refused: most_owned}
---
name: A 2P's earnings may be withheld while the rest is paid
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: routes}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B4], trains: ["2", 2P]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {color: gray, code: "city=revenue:30;path=a:1,b:_0"}
when:
  - {action: run_routes}
  - {action: dividend, kind: payout, separate: withhold}
then: {revenue: 100, players: {Ann: {cash: 710}}, corporations: {MR: {cash: 90, price: 100}}}
---
name: A Pullman frees a train's towns
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: routes}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], trains: ["2", P+]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {color: gray, code: "city=revenue:40;path=a:1,b:_0"}
then: {revenue: 80}
---
name: Without it the town counts
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: routes}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], trains: ["2"]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {color: gray, code: "city=revenue:40;path=a:1,b:_0"}
then: {revenue: 40}
---
name: An E doubles the cities with its stations and skips the rest
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: routes}
  phase: "7"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2, B6], trains: [E]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {color: gray, code: "city=revenue:40;path=a:1,b:_0"}
then: {revenue: 140}
---
name: Mail pays the treasury half of a route's two ends
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: routes}
  phase: "3"
  players: {Ann: {shares: {MR: 20}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [B2], trains: ["3"], privates: [P6]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:30;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {color: gray, code: "city=revenue:40;path=a:1,b:_0"}
when:
  - {action: run_routes}
  - {action: dividend, kind: withhold}
then: {corporations: {MR: {cash: 125}}}
---
name: A stub that the first tile was let off does not bind an upgrade
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: track}
  phase: "3"
  players: {Ann: {shares: {GWR: 20}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100}}
  hexes: {L39: {tile: "7", rotation: 3}, L37: {tile: "9", rotation: 0}}
when:
  - {action: lay_tile, hex: L37, tile: "82", rotation: 0}
then: {hexes: {L37: {tile: "82"}}}
---
name: Minor 14's space stays in London for the major that takes its place
ruleset: "1822"
given:
  round: {kind: operating, to_act: "GWR", step: acquire_minor}
  phase: "3"
  players: {Ann: {shares: {GWR: 50, "14": 100}}, Ben: {}, Cy: {}}
  corporations:
    GWR: {par: 100, cash: 100, trains: ["3"]}
    "14": {par: 50, turns: 2, stations: [M38.2]}
  hexes: {L39: {tile: "7", rotation: 3}, L37: {tile: "7", rotation: 5}}
when:
  - {action: acquire_minor, corporation: "14", choice: replace}
then: {corporations: {GWR: {cash: 0, stations: [M38.1, M38.2], exchange_stations: 2}}}
---
name: A major's third station was an exchange station
ruleset: "1822"
given:
  round: {kind: operating, to_act: "MR", step: track}
  phase: "3"
  players: {Ann: {shares: {MR: 50}}, Ben: {}, Cy: {}}
  corporations: {MR: {par: 100, stations: [J29, K28, K30]}}
then: {corporations: {MR: {exchange_stations: 2, available_stations: 0}}}
---
name: Two local trains do not share a city, and the run ends a minor's turn
ruleset: "1822"
given:
  round: {kind: operating, to_act: "19", step: routes}
  players: {Al: {cash: 0, shares: {"19": 100}}, Bea: {}, Cy: {}}
  corporations:
    "19": {price: 50, trains: [L, L]}
when:
  - {action: run_routes}
then: {revenue: 30, players: {Al: {cash: 15}}, round: {kind: stock}}
---
name: Once it has operated, the LNWR has its destination station and one to spare
ruleset: "1822"
given:
  round: {kind: operating}
  phase: 2
  players: {Al: {shares: {LNWR: 10}}, Bea: {}, Cy: {}}
  corporations:
    LNWR: {par: 100}
then: {corporations: {LNWR: {stations: [I22, M38.3], available_stations: 1, arrived: true}}}
---
name: Its listed station in Manchester is that one
ruleset: "1822"
given:
  round: {kind: operating}
  phase: 2
  players: {Al: {shares: {LNWR: 10}}, Bea: {}, Cy: {}}
  corporations:
    LNWR: {par: 100, stations: [M38.3, I22]}
then: {corporations: {LNWR: {available_stations: 1, arrived: true}}}
