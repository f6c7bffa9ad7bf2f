name: A short pays the price, puts a share in the pool and lowers the price like a sale
ruleset: 1889+shorts
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_short, corporation: IR}
then: {players: {Al: {cash: 100, shares: {IR: -10}, worth: 10}}, corporations: {IR: {pool_percent: 10, price: 90}}}
---
name: A holder cannot sell short
ruleset: 1889+shorts
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {IR: 10}}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_short, corporation: IR}
then: {refused: shorts}
---
name: A company that has not operated cannot be sold short
ruleset: 1889+shorts
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100, operated: false}}
when:
  - {action: sell_short, corporation: IR}
then: {refused: shorts}
---
name: A full pool takes no short
ruleset: 1889+shorts
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100, pool_percent: 50}}
when:
  - {action: sell_short, corporation: IR}
then: {refused: pool_limit}
---
name: A turn has one short
ruleset: 1889+shorts
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 500}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_short, corporation: IR}
  - {action: sell_short, corporation: IR}
then: {refused: shorts}
---
name: What was sold short cannot be bought in that round
ruleset: 1889+shorts
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 500}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_short, corporation: IR}
  - {action: buy_share, corporation: IR, from: pool}
then: {refused: rebuy}
---
name: Buying a share closes a short
ruleset: 1889+shorts
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 500, shares: {IR: -10}}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100, pool_percent: 10}}
when:
  - {action: buy_share, corporation: IR, from: pool}
then: {players: {Al: {cash: 400, shares: {IR: 0}}}, corporations: {IR: {pool_percent: 0}}}
---
name: A short pays the dividend to the bank
ruleset: 1889+shorts
given:
  round: {kind: operating, to_act: IR, revenue: 100}
  players: {Al: {cash: 50, shares: {IR: -20}}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100, pool_percent: 20, trains: [2]}}
when:
  - {action: dividend, kind: payout}
then: {players: {Al: {cash: 30}}}
---
name: A short owes nothing when the company withholds
ruleset: 1889+shorts
given:
  round: {kind: operating, to_act: IR, revenue: 100}
  players: {Al: {cash: 50, shares: {IR: -20}}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100, pool_percent: 20, trains: [2]}}
when:
  - {action: dividend, kind: withhold}
then: {players: {Al: {cash: 50}}}
---
name: A short who cannot pay the dividend is bankrupt
ruleset: 1889+shorts
given:
  round: {kind: operating, to_act: IR, revenue: 100}
  players: {Al: {cash: 5, shares: {IR: -20}}, Bea: {shares: {IR: 50}}}
  corporations: {IR: {par: 100, pool_percent: 20, trains: [2]}}
when:
  - {action: dividend, kind: payout}
  - {action: bankrupt, by: Al}
then: {end: bankrupt}
