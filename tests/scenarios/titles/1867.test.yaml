name: A minor that ends its turn with no train falls twice for each loan, and its owner is paid off
ruleset: "1867"
given:
  round: {kind: operating, to_act: CS, step: trains}
  phase: 3
  players: {Al: {cash: 0, shares: {CS: 100}}, Bea: {cash: 0}}
  corporations: {CS: {price: 80, cash: 60, loans: 2, stations: [E17]}}
then: {players: {Al: {cash: 120}}, corporations: {CS: {closed: true}, CN: {cash: 0, stations: [F16, E17]}}}
---
name: A minor that can borrow enough must buy a train instead
ruleset: "1867"
given:
  round: {kind: operating, to_act: CS, step: trains}
  players: {Al: {cash: 500, shares: {CS: 100}}, Bea: {cash: 0}}
  corporations: {CS: {price: 80, cash: 10, stations: [E17]}}
when:
  - {action: pass}
then: {refused: must_own_train}
---
name: The president does not help with a dearer train
ruleset: "1867"
given:
  round: {kind: operating, to_act: CPR, step: trains}
  phase: 4
  pool_trains: [3]
  players: {Al: {cash: 500, shares: {CPR: 20}}, Bea: {cash: 0}}
  corporations: {CPR: {price: 80, cash: 10, stations: [E17]}}
when:
  - {action: buy_train, train: 4, price: 350}
then: {refused: forced_train}
---
name: A major that cannot pay its interest is nationalised, and is as if it had never started
ruleset: "1867"
given:
  round: {kind: operating, to_act: CPR, step: interest}
  phase: 4
  players: {Al: {cash: 0, shares: {CPR: 40}}, Bea: {cash: 0, shares: {CPR: 10}}}
  corporations: {CPR: {price: 200, cash: 20, loans: 5, pool_percent: 10, trains: [4], stations: [E17, F16.1]}}
  bank_trains: {4: 3}
then:
  players: {Al: {cash: 260, shares: {CPR: 0}}, Bea: {cash: 65}}
  corporations: {CPR: {floated: false, ipo_percent: 100, loans: 0, trains: [], stations: []}, CN: {trains: [], stations: [F16, E17]}}
---
name: The last national station is kept for Montreal
ruleset: "1867"
given:
  round: {kind: operating, to_act: CPR, step: trains}
  phase: 5
  players: {Al: {cash: 0, shares: {CPR: 20}}, Bea: {cash: 0}}
  corporations:
    CN: {stations: [C17, D8, D16, E13, E15, F8]}
    CPR: {price: 100, stations: [E17, L12.1]}
then: {corporations: {CN: {stations: [F16, C17, D8, D16, E13, E15, F8, L12.1]}}}
---
name: The first 4-train takes a minor that it leaves trainless, and lets such a major choose
ruleset: "1867"
given:
  round: {kind: operating, to_act: CS, step: trains}
  phase: 3
  bank_trains: {3: 0}
  players: {Al: {cash: 0, shares: {CS: 100, CPR: 20}}, Bea: {cash: 0, shares: {KP: 100, BO: 100}}}
  corporations:
    CS: {price: 100, cash: 350, stations: [E17]}
    KP: {price: 80, trains: [2], stations: [I15]}
    BO: {price: 70, operated: false, stations: [J12]}
    CPR: {price: 120, trains: [2], stations: [C17]}
when:
  - {action: buy_train, train: 4, price: 350}
  - {action: choose, choice: nationalise}
then:
  players: {Al: {cash: 220}, Bea: {cash: 140}}
  corporations: {KP: {closed: true}, BO: {closed: false}, CPR: {floated: false}}
---
name: A major that declines plays on
ruleset: "1867"
given:
  round: {kind: operating, to_act: CS, step: trains}
  phase: 3
  bank_trains: {3: 0}
  players: {Al: {cash: 0, shares: {CS: 100, CPR: 20}}, Bea: {cash: 0}}
  corporations:
    CS: {price: 100, cash: 350, stations: [E17]}
    CPR: {price: 120, trains: [2], stations: [C17]}
when:
  - {action: buy_train, train: 4, price: 350}
  - {action: pass}
then: {corporations: {CPR: {floated: true, price: 120}}, round: {to_act: CPR}}
---
name: A minor at 165 rises no further
ruleset: "1867"
given:
  round: {kind: operating, to_act: CS, revenue: 100}
  players: {Al: {cash: 0, shares: {CS: 100}}, Bea: {cash: 0}}
  corporations: {CS: {price: 165, cash: 100, trains: [2], stations: [E17]}}
then: {players: {Al: {cash: 50}}, corporations: {CS: {price: 165, cash: 150}}}
---
name: On the grid it goes up from the marked column
ruleset: 1867+grid-market
given:
  round: {kind: operating, to_act: CS, revenue: 100}
  players: {Al: {cash: 0, shares: {CS: 100}}, Bea: {cash: 0}}
  corporations: {CS: {row: 3, column: 6, cash: 100, trains: [2], stations: [E17]}}
then: {corporations: {CS: {row: 2, column: 6}}}
---
name: A minor converts at its own price, and its owner becomes president for nothing
ruleset: "1867"
given:
  round: {kind: merger, to_act: CS}
  phase: 3
  players: {Al: {cash: 0, shares: {CS: 100}}, Bea: {cash: 100}}
  corporations: {CS: {price: 100, cash: 30, loans: 1, trains: [3], stations: [E17]}}
when:
  - {action: convert}
  - {action: merge, corporation: CPR}
  - {action: buy_share, corporation: CPR, source: ipo}
then:
  players: {Al: {shares: {CPR: 20}}, Bea: {cash: 0, shares: {CPR: 10}}}
  corporations: {CS: {closed: true}, CPR: {price: 100, cash: 130, loans: 1, trains: [3], stations: [E17], stations_left: 2}}
---
name: A minor at 90 cannot convert
ruleset: "1867"
given:
  round: {kind: merger, to_act: CS}
  phase: 3
  players: {Al: {shares: {CS: 100, KP: 100}}, Bea: {cash: 0}}
  corporations: {CS: {price: 90, stations: [E17]}, KP: {price: 50, stations: [E17]}}
  hexes: {E17: {tile: 207}}
when:
  - {action: convert}
then: {refused: conversion}
---
name: Minors of two owners merge at the highest price plus the lowest, and one must buy the presidency
ruleset: "1867"
given:
  round: {kind: merger, to_act: CS}
  phase: 3
  players: {Al: {cash: 0, shares: {CS: 100}}, Bea: {cash: 135, shares: {KP: 100}}}
  corporations: {CS: {price: 90, stations: [E17]}, KP: {price: 55, stations: [E17]}}
  hexes: {E17: {tile: 207}}
when:
  - {action: merge, corporation: KP}
  - {action: merge, corporation: GTR}
  - {action: buy_share, corporation: GTR, source: ipo}
then:
  players: {Al: {shares: {GTR: 10}}, Bea: {cash: 0, shares: {GTR: 20}}}
  corporations: {GTR: {price: 135, president: Bea, cash: 135, stations: [E17], stations_left: 2}}
---
name: The last owner who could become president may not pass
ruleset: "1867"
given:
  round: {kind: merger, to_act: CS}
  phase: 3
  players: {Al: {cash: 0, shares: {CS: 100}}, Bea: {cash: 135, shares: {KP: 100}}}
  corporations: {CS: {price: 90, stations: [E17]}, KP: {price: 55, stations: [E17]}}
  hexes: {E17: {tile: 207}}
when:
  - {action: merge, corporation: KP}
  - {action: merge, corporation: GTR}
  - {action: pass}
then: {refused: mergers}
---
name: A merger that could find no president is refused
ruleset: "1867"
given:
  round: {kind: merger, to_act: CS}
  phase: 3
  players: {Al: {cash: 0, shares: {CS: 100}}, Bea: {cash: 130, shares: {KP: 100}}}
  corporations: {CS: {price: 90, stations: [E17]}, KP: {price: 55, stations: [E17]}}
  hexes: {E17: {tile: 207}}
when:
  - {action: merge, corporation: KP}
  - {action: merge, corporation: GTR}
then: {refused: mergers}
---
name: Two cities of one hex are not connected
ruleset: "1867"
given:
  round: {kind: merger, to_act: CS}
  phase: 3
  players: {Al: {shares: {CS: 100, KP: 100}}, Bea: {cash: 0}}
  corporations: {CS: {price: 100, stations: [L12.0]}, KP: {price: 55, stations: [L12.1]}}
when:
  - {action: merge, corporation: KP}
then: {refused: mergers.connected}
---
name: No major is started by a player in phase 3
ruleset: "1867"
given:
  round: {kind: stock, to_act: Al}
  phase: 3
  players: {Al: {cash: 400}, Bea: {cash: 0}}
when:
  - {action: par, corporation: CPR, price: 200}
then: {refused: availability}
---
name: In phase 4 one is, and it chooses its home
ruleset: "1867"
given:
  round: {kind: stock, to_act: Al}
  phase: 4
  players: {Al: {cash: 400}, Bea: {cash: 100}}
when:
  - {action: par, corporation: CPR, price: 200}
  - {action: place_station, hex: O7}
then: {corporations: {CPR: {floated: true, cash: 400, stations: [O7]}}}
---
name: A green minor is not put up in phase 2
ruleset: "1867"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 400}, Bea: {cash: 0}}
when:
  - {action: bid_for_company, corporation: BBG, price: 100}
then: {refused: availability}
---
name: The first 8-train cannot be bought with a trade-in
ruleset: "1867"
given:
  round: {kind: operating, to_act: CPR, step: trains}
  phase: 7
  bank_trains: {7: 0}
  players: {Al: {cash: 0, shares: {CPR: 20}}, Bea: {cash: 0}}
  corporations: {CPR: {price: 200, cash: 1000, trains: [5], stations: [E17]}}
when:
  - {action: buy_train, train: 8, price: 725, trade_in: 5}
then: {refused: train_return}
---
name: In phase 8 a company at the limit trades a train in for half its price
ruleset: "1867"
given:
  round: {kind: operating, to_act: CPR, step: trains}
  phase: 8
  players: {Al: {cash: 0, shares: {CPR: 20}}, Bea: {cash: 0}}
  corporations: {CPR: {price: 200, cash: 1000, trains: [5, 6], stations: [E17]}}
when:
  - {action: buy_train, train: 8, price: 725, trade_in: 5}
then: {pool_trains: [5], corporations: {CPR: {cash: 275, trains: [6, 8]}}}
---
name: Two players may each hold 70% of a major
ruleset: "1867"
given:
  round: {kind: stock, to_act: Al}
  phase: 4
  players: {Al: {cash: 100, shares: {CPR: 60}}, Bea: {cash: 100}}
  corporations: {CPR: {price: 100, stations: [E17]}}
when:
  - {action: buy_share, corporation: CPR, source: ipo}
then: {players: {Al: {shares: {CPR: 70}}}}
---
name: Three players may not
ruleset: "1867"
given:
  round: {kind: stock, to_act: Al}
  phase: 4
  players: {Al: {cash: 100, shares: {CPR: 60}}, Bea: {cash: 100}, Cy: {cash: 100}}
  corporations: {CPR: {price: 100, stations: [E17]}}
when:
  - {action: buy_share, corporation: CPR, source: ipo}
then: {refused: holding_limit}
---
name: In phase 5 the minors that were never started are gone
ruleset: "1867"
given:
  round: {kind: stock, to_act: Al}
  phase: 5
  players: {Al: {cash: 400}, Bea: {cash: 0}}
then: {corporations: {CS: {closed: true}, BBG: {closed: true}}}
---
name: In phase 2 a placeholder keeps a minor out of Timmins
ruleset: "1867"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 100}, Bea: {cash: 0}}
when:
  - {action: bid_for_company, corporation: CS, price: 100}
  - {action: place_station, hex: D2}
then: {refused: true}
---
name: In phase 3 the placeholder has gone
ruleset: "1867"
given:
  round: {kind: stock, to_act: Al}
  phase: 3
  players: {Al: {cash: 100}, Bea: {cash: 0}}
when:
  - {action: bid_for_company, corporation: CS, price: 100}
  - {action: place_station, hex: D2}
then: {corporations: {CS: {stations: [D2]}}}
---
name: The 8-trains stay on sale beside the 5+5E, which is worth 750 against one
ruleset: "1867"
given:
  round: {kind: operating, to_act: CPR, step: trains}
  phase: 8
  players: {Al: {cash: 0, shares: {CPR: 20}}, Bea: {cash: 0}}
  corporations: {CPR: {price: 200, cash: 250, trains: [5+5E, 6], stations: [E17]}}
when:
  - {action: buy_train, train: 8, price: 250, trade_in: 5+5E}
then: {pool_trains: [5+5E], corporations: {CPR: {cash: 0, trains: [6, 8]}}}
