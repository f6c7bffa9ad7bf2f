name: In the first operating round a company buys a private at face value
ruleset: "18TN"
given:
  phase: 2
  round: {kind: operating, to_act: TC, step: track, cycle: 1}
  players: {Al: {shares: {TC: 60}, privates: [OWR]}, Bea: {privates: [TCC]}, Cy: {}}
  corporations:
    TC: {par: 90, cash: 300}
when:
  - {action: buy_private, private: TCC, price: 20}
then: {corporations: {TC: {cash: 280, privates: [TCC]}}}
---
name: The first round's price is exactly face value
ruleset: "18TN"
given:
  phase: 2
  round: {kind: operating, to_act: TC, step: track, cycle: 1}
  players: {Al: {shares: {TC: 60}, privates: [OWR]}, Bea: {privates: [TCC]}, Cy: {}}
  corporations:
    TC: {par: 90, cash: 300}
when:
  - {action: buy_private, private: TCC, price: 25}
then: {refused: private_buy_in}
---
name: A company buys only one private in the first round
ruleset: "18TN"
given:
  phase: 2
  round: {kind: operating, to_act: TC, step: track, cycle: 1}
  players: {Al: {shares: {TC: 60}, privates: [OWR]}, Bea: {privates: [TCC]}, Cy: {}}
  corporations:
    TC: {par: 90, cash: 300}
when:
  - {action: buy_private, private: TCC, price: 20}
  - {action: buy_private, private: OWR, price: 100}
then: {refused: private_buy_in}
---
name: Later in phase 2 no private is for sale
ruleset: "18TN"
given:
  phase: 2
  round: {kind: operating, to_act: TC, step: track}
  players: {Al: {shares: {TC: 60}}, Bea: {privates: [TCC]}, Cy: {}}
  corporations:
    TC: {par: 90, cash: 300}
when:
  - {action: buy_private, private: TCC, price: 20}
then: {refused: private_buy_in}
---
name: In the Civil War a company with one train earns nothing and keeps its price
ruleset: "18TN"
given:
  phase: 3
  round: {kind: operating, to_act: TC, step: trains}
  players: {Al: {shares: {TC: 60}}, Bea: {shares: {L&N: 60}}, Cy: {}}
  corporations:
    TC: {par: 90, cash: 180}
    L&N: {par: 80, trains: [2]}
  bank_trains: {3: 0}
when:
  - {action: buy_train, train: 3', price: 180}
  - {action: pass}
  - {action: run_routes}
then: {corporations: {L&N: {price: 80, cash: 0}}, players: {Bea: {cash: 600}}}
---
name: In the Civil War a company with an idle train loses nothing
ruleset: "18TN"
given:
  phase: 3
  round: {kind: operating, to_act: TC, step: trains}
  players: {Al: {shares: {TC: 60}}, Bea: {shares: {L&N: 60}}, Cy: {}}
  corporations:
    TC: {par: 90, cash: 180}
    L&N: {par: 80, trains: [2, 2]}
  bank_trains: {3: 0}
when:
  - {action: buy_train, train: 3', price: 180}
  - {action: pass}
  - {action: run_routes}
  - {action: dividend, kind: withhold}
then: {corporations: {L&N: {cash: 40}}}
