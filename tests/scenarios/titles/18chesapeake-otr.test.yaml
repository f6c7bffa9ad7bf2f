name: A corporation floats at half
ruleset: 18chesapeake-otr
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, shares: {PRR: 40}}, Ben: {}, Cleo: {}}
  corporations: {PRR: {par: 100}}
when:
  - {action: buy_share, corporation: PRR}
then: {corporations: {PRR: {floated: true, cash: 1000}}}
---
name: No train is exported after a set
ruleset: 18chesapeake-otr
given:
  round: {kind: operating, to_act: PRR, step: trains}
  players: {Ann: {shares: {PRR: 60}}, Ben: {}, Cleo: {}}
  corporations: {PRR: {par: 100, cash: 100, trains: ["2"]}}
when:
  - {skip_to: next_cycle}
then: {bank_trains: {"2": 4}}
---
name: A rise to 300 ends the game with the stock round
ruleset: 18chesapeake-otr
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {shares: {PRR: 60}}, Ben: {shares: {PRR: 40}}, Cleo: {}}
  corporations: {PRR: {par: 100, row: 1, column: 13}}
when:
  - {skip_to: next_round}
then: {end: stock_market}
