name: P1 pays 40 of the 80 on F5
ruleset: 18nl
given:
  round: {kind: operating, to_act: AS, step: track}
  players: {Ann: {shares: {AS: 60}}, Ben: {}, Cleo: {}}
  corporations: {AS: {par: 100, cash: 200, privates: [P1]}}
  phase: 3
when:
  - {action: lay_tile, hex: F5, tile: "9", rotation: 0, private: P1}
then: {corporations: {AS: {cash: 160}}}
---
name: P2 places a free station where there is no track
ruleset: 18nl
given:
  round: {kind: operating, to_act: AS, step: station}
  players: {Ann: {shares: {AS: 60}}, Ben: {}, Cleo: {}}
  corporations: {AS: {par: 100, cash: 0, privates: [P2]}}
  phase: 3
when:
  - {action: place_station, hex: K10, private: P2}
then: {corporations: {AS: {stations: [E16, K10]}}}
---
name: But not on a hex that a player's private blocks
ruleset: 18nl
given:
  round: {kind: operating, to_act: AS, step: station}
  players: {Ann: {shares: {AS: 60}}, Ben: {privates: [P3]}, Cleo: {}}
  corporations: {AS: {par: 100, cash: 0, privates: [P2]}}
  phase: 3
when:
  - {action: place_station, hex: F9, private: P2}
then: {refused: private_blocks_hex}
---
name: P3 is exchanged for a share of DV
ruleset: 18nl
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {privates: [P3]}, Ben: {}, Cleo: {}}
when:
  - {action: exchange, private: P3, corporation: DV}
then: {players: {Ann: {shares: {DV: 10}, privates: []}}}
---
name: NFL's president's certificate of 30% and three shares float it
ruleset: 18nl
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, shares: {NFL: 50}}, Ben: {}, Cleo: {}}
  corporations: {NFL: {par: 100}}
when:
  - {action: buy_share, corporation: NFL}
then: {players: {Ann: {certificates: 4}}, corporations: {NFL: {floated: true}}}
---
name: H13 is closed until NZO has its home
ruleset: 18nl
given:
  round: {kind: operating, to_act: AS, step: track}
  players: {Ann: {shares: {AS: 60}}, Ben: {}, Cleo: {}}
  corporations: {AS: {par: 100, cash: 200, stations: [E16, H13.1]}}
  phase: 3
when:
  - {action: lay_tile, hex: H13, tile: "59", rotation: 0}
then: {refused: closed_hexes}
---
name: Once it has, anyone may upgrade H13
ruleset: 18nl
given:
  round: {kind: operating, to_act: AS, step: track}
  players: {Ann: {shares: {AS: 60}}, Ben: {shares: {NZO: 60}}, Cleo: {}}
  corporations: {AS: {par: 100, cash: 200, stations: [E16, H13.1]}, NZO: {par: 90, stations: [H13.0]}}
  phase: 3
when:
  - {action: lay_tile, hex: H13, tile: "59", rotation: 0}
then: {hexes: {H13: {tile: "59"}}, corporations: {AS: {cash: 120}}}
