name: The first 4 leaves the buyer its 2 as obsolete, outside the limit, and scraps one in the pool
ruleset: rules/ageing-trains.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  bank_trains: {3: 0}
  pool_trains: [2]
  players: {Al: {shares: {IR: 60}}, Bea: {}}
  corporations: {IR: {par: 65, cash: 300, trains: [2, 3, 3]}}
when: [{action: buy_train, train: 4}]
then: {pool_trains: [], corporations: {IR: {trains: [3, 3, 4], obsolete: [2]}}}
---
name: An obsolete train runs once more, and goes with the dividend
ruleset: rules/ageing-trains.yaml
given:
  round: {kind: operating, to_act: KO, step: routes}
  phase: 4
  players: {Al: {cash: 0, shares: {KO: 50}}, Bea: {}}
  corporations: {KO: {par: 65, trains: [2]}}
  hexes: {J3: {tile: 9, rotation: 2}, I2: {tile: 57, rotation: 2}}
when: [{action: run_routes}, {action: dividend, kind: payout}]
then: {players: {Al: {cash: 25}}, corporations: {KO: {obsolete: []}}, round: {step: trains}}
---
name: An obsolete train is not for sale
ruleset: rules/ageing-trains.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  phase: 4
  players: {Al: {shares: {IR: 60, KO: 60}}, Bea: {}}
  corporations: {IR: {par: 100, cash: 300}, KO: {par: 65, trains: [2]}}
when: [{action: buy_train, train: 2, from: KO, price: 10}]
then: {refused: trains}
---
name: A card in the pool is bought with either face, at that face's price
ruleset: rules/ageing-trains.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  pool_trains: [4]
  players: {Al: {shares: {IR: 60}}, Bea: {}}
  corporations: {IR: {par: 65, cash: 400}}
when: [{action: buy_train, train: 4+, from: pool}]
then: {pool_trains: [], corporations: {IR: {cash: 50, trains: [4+]}}}
---
name: Five of six 3-trains are on sale, and the first one sold releases the reserve
ruleset: rules/ageing-trains.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  bank_trains: {2: 0}
  players: {Al: {shares: {IR: 60}}, Bea: {}}
  corporations: {IR: {par: 65, cash: 400}}
when: [{action: buy_train, train: 3}, {action: buy_train, train: 3}]
then: {bank_trains: {3: 4}}
---
name: A discarded train leaves the game
ruleset: rules/ageing-trains.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  bank_trains: {3: 0}
  players: {Al: {shares: {IR: 60}}, Bea: {}}
  corporations: {IR: {par: 65, cash: 300, trains: [3, 3, 3]}}
when: [{action: buy_train, train: 4}, {action: discard_train, train: 3}]
then: {pool_trains: [], corporations: {IR: {trains: [3, 3, 4]}}}
---
# On the top row of 1889's market, the spaces left of 100 are 90, 80 and 75.
name: An emergency issue of one share fetches the price two spaces down, and drops it one
ruleset: rules/receivers.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Al: {cash: 500, shares: {IR: 50}}, Bea: {}}
  corporations: {IR: {par: 100, cash: 10}}
when: [{action: sell_shares, by: IR, corporation: IR, percent: 10}]
then: {corporations: {IR: {cash: 90, price: 90, pool_percent: 10}}}
---
name: The president may not help before that issue
ruleset: rules/receivers.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Al: {cash: 500, shares: {IR: 50}}, Bea: {}}
  corporations: {IR: {par: 100, cash: 10}}
when: [{action: buy_train, train: 2}]
then: {refused: emergency_issue}
---
name: An issue larger than the train needs is refused
ruleset: rules/receivers.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Al: {shares: {IR: 50}}, Bea: {}}
  corporations: {IR: {par: 100, cash: 10}}
when: [{action: sell_shares, by: IR, corporation: IR, percent: 20}]
then: {refused: emergency_issue}
---
name: A bankrupt is out, and the company that nobody can take over gets the cash and a receiver
ruleset: rules/receivers.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  phase: 5
  players: {Al: {cash: 20, shares: {IR: 20}}, Bea: {shares: {IR: 10}}, Cy: {}}
  corporations: {IR: {par: 100, pool_percent: 50, floated: true}}
when: [{action: bankrupt}]
then:
  end: false
  players: {Al: {out: true, worth: 0}}
  corporations: {IR: {president: none, pool_percent: 70}}
---
name: A second share ends the receivership
ruleset: rules/receivers.yaml
given:
  round: {kind: operating, to_act: IR, step: trains, number: 3}
  phase: 5
  priority: Al
  players: {Al: {cash: 20, shares: {IR: 20}}, Bea: {shares: {IR: 10}}, Cy: {}}
  corporations: {IR: {par: 100, pool_percent: 50, floated: true}}
when: [{action: bankrupt}, {player: Bea, action: buy_share, corporation: IR, from: pool}]
then: {corporations: {IR: {president: Bea, cash: 220}}}
---
name: With two players, a bankruptcy leaves one and ends the game
ruleset: rules/receivers.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  phase: 5
  players: {Al: {cash: 20, shares: {IR: 20}}, Bea: {}}
  corporations: {IR: {par: 100, pool_percent: 50, floated: true}}
when: [{action: bankrupt}]
then: {end: bankrupt}
