name: A minor pays half to its owner unasked, and its turn ends without buying trains or privates
ruleset: 1889+rules/minors.yaml
given:
  phase: "3"
  round: {kind: operating, to_act: M1, revenue: 50}
  players: {Aiko: {cash: 0, privates: [TR]}, Ben: {shares: {IR: 50}}}
  corporations: {IR: {par: 70}, M1: {president: Aiko, cash: 400, trains: ["2"]}}
then:
  players: {Aiko: {cash: 25, certificates: 1, worth: 45}}
  corporations: {M1: {cash: 425, price: none}}
  round: {to_act: IR}
---
name: A major beside it still chooses
ruleset: 1889+rules/minors.yaml
given:
  round: {kind: operating, to_act: IR, revenue: 50}
  players: {Aiko: {}, Ben: {shares: {IR: 50}}}
  corporations: {IR: {par: 70}, M1: {president: Aiko}}
then:
  round: {to_act: IR, step: dividend}
---
name: A minor cannot be sold
ruleset: 1889+rules/minors.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {}, Ben: {}}
  corporations: {M1: {president: Aiko}}
when: [{action: sell_shares, corporation: M1, percent: 100}]
then: {refused: shares}
---
name: A minor is not started at a par price
ruleset: 1889+rules/minors.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {}, Ben: {}}
when: [{action: par, corporation: M1, price: 70}]
then: {refused: starting_price}
---
name: A minor that buys no trains sells none either
ruleset: 1889+rules/minors.yaml
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Aiko: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 70, cash: 200}, M1: {president: Aiko, trains: ["2"]}}
when: [{action: buy_train, train: "2", price: 10, from: M1}]
then: {refused: train_trading}
