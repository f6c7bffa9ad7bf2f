name: The Nikolaev is the first minor to be put up
ruleset: "1861"
given:
  round: {kind: stock, to_act: Al, cycle: 1}
  players: {Al: {cash: 400}, Bea: {cash: 0}}
when:
  - {action: bid_for_company, corporation: RO, price: 100}
then: {refused: availability}
---
name: Once it has started, any other may follow
ruleset: "1861"
given:
  round: {kind: stock, to_act: Al, cycle: 1}
  players: {Al: {cash: 400}, Bea: {cash: 0}}
when:
  - {action: bid_for_company, corporation: "N", price: 100}
  - {action: bid_for_company, corporation: RO, price: 100}
then: {corporations: {RO: {price: 50, stations: [B4]}}}
---
name: The state takes a defaulter's cash and train, and does not run that train again in the round
ruleset: "1861"
given:
  round: {kind: operating, to_act: "N", step: routes}
  phase: 4
  players: {Al: {cash: 0, shares: {"N": 100}}, Bea: {cash: 100}}
  corporations:
    "N": {row: 4, column: 4, loans: 20, trains: [3]}
when:
  - {action: run_routes}
then:
  corporations: {"N": {closed: true}, RSR: {cash: 45, trains: [3], stations: [H8.1, E1.1]}}
  round: {number: 2, to_act: RSR, step: routes}
---
name: A state railway with no train borrows for the cheapest, and takes its city in St. Petersburg
ruleset: "1861"
given:
  round: {kind: operating, to_act: RSR, number: 2}
  phase: 4
  pool_trains: [3]
  players: {Al: {cash: 100}, Bea: {cash: 0}}
  corporations: {RSR: {cash: 10}}
then: {corporations: {RSR: {trains: [3], loans: 5, cash: 10, stations: [E1.1]}}, round: {kind: stock}}
---
name: It buys new trains for as long as its cash covers them
ruleset: "1861"
given:
  round: {kind: operating, to_act: RSR, number: 2}
  phase: 4
  bank_trains: {4: 1}
  players: {Al: {cash: 200}, Bea: {cash: 0}}
  corporations: {RSR: {cash: 1000, trains: [3]}}
when:
  - {action: run_routes}
then: {phase: 5, corporations: {RSR: {trains: [3, 4, 5], loans: 0, cash: 190}, RO: {closed: true}}}
---
name: The first 8-train in the first round of a set makes that set the last, with three rounds
ruleset: "1861"
given:
  round: {kind: operating, to_act: NW, step: trains, number: 1}
  phase: 7
  bank_trains: {7: 0}
  players: {Al: {cash: 200, shares: {NW: 20}}, Bea: {cash: 0}}
  corporations: {NW: {price: 200, cash: 1000, stations: [D14.0]}}
when:
  - {action: buy_train, train: 8, price: 1000}
  - {action: pass}
  - {action: pass}
then: {end: last_phase, round: {kind: operating, number: 3, cycle: 2}}
---
name: In the second round it leaves another stock round
ruleset: "1861"
given:
  round: {kind: operating, to_act: NW, step: trains, number: 2}
  phase: 7
  bank_trains: {7: 0}
  players: {Al: {cash: 200, shares: {NW: 20}}, Bea: {cash: 0}}
  corporations: {NW: {price: 200, cash: 1000, stations: [D14.0]}}
when:
  - {action: buy_train, train: 8, price: 1000}
then: {round: {kind: stock, cycle: 3}}
---
name: A minor may be put up where the Nikolaev is already in play
ruleset: "1861"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 100, shares: {"N": 100}}, Bea: {cash: 0}}
  corporations: {"N": {price: 50}}
when:
  - {action: bid_for_company, corporation: RO, price: 100}
then: {corporations: {RO: {president: Al}}}
---
name: In phase 5 the home of a minor that never started is free for a major
ruleset: "1861"
given:
  round: {kind: stock, to_act: Al}
  phase: 5
  players: {Al: {cash: 200}, Bea: {cash: 0}}
when:
  - {action: par, corporation: NW, price: 100}
  - {action: place_station, hex: B4}
then: {corporations: {NW: {stations: [B4]}}}
