name: In 1889 the fifth share floats a corporation, whoever holds the others
ruleset: "1889"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {cash: 80, shares: {IR: 30}}, Ben: {shares: {IR: 10}}}
  corporations: {IR: {par: 70}}
when:
  - {action: buy_share, corporation: IR}
then:
  players: {Aiko: {cash: 10}}
  corporations: {IR: {floated: true, cash: 700}}
---
name: Half is not enough to float in 1830
ruleset: "1830"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {cash: 100, shares: {PRR: 40}}, Ben: {}}
  corporations: {PRR: {par: 67}}
when:
  - {action: buy_share, corporation: PRR}
then:
  players: {Aiko: {cash: 33, shares: {PRR: 50}, certificates: 4}}
  corporations: {PRR: {floated: false, cash: 0, ipo_percent: 50}}
---
name: A president's certificate costs twice par
ruleset: "1889"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {}, Ben: {}}
when:
  - {action: par, corporation: UR, price: 90}
then:
  players: {Aiko: {cash: 240, shares: {UR: 20}}}
  corporations: {UR: {president: Aiko, price: 90, row: 1, column: 3}, IR: {price: none}}
  bank: 6340  # 7000 - 2 x 420 + 180
---
name: Each share sold fetches the old price, and drops it a row
ruleset: "1889"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {cash: 0, shares: {IR: 60}}, Ben: {}}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 30}
then:
  players: {Aiko: {cash: 300}}
  corporations: {IR: {price: 75, pool_percent: 30}}
---
name: With drop-per-block the same sale drops it one row
ruleset: 1889+drop-per-block
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {cash: 0, shares: {IR: 60}}, Ben: {}}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 30}
then:
  corporations: {IR: {price: 90}}
---
name: Nothing is sold in the first stock round
ruleset: "1889"
given:
  round: {kind: stock, cycle: 1, to_act: Aiko}
  players: {Aiko: {cash: 0, shares: {IR: 30}}, Ben: {}}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 10}
then:
  refused: first_round_sales
  players: {Aiko: {cash: 0, shares: {IR: 30}}}
---
name: The pool takes no more than half
ruleset: "1830"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {shares: {PRR: 60}}, Ben: {}}
  corporations: {PRR: {par: 100, pool_percent: 40}}
when:
  - {action: sell_shares, corporation: PRR, percent: 20}
then: {refused: pool_limit}
---
name: The pool may be filled to half
ruleset: "1830"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {shares: {PRR: 60}}, Ben: {}}
  corporations: {PRR: {par: 100, pool_percent: 40}}
when:
  - {action: sell_shares, corporation: PRR, percent: 10}
then: {refused: false, corporations: {PRR: {pool_percent: 50}}}
---
name: Of two equal holders, the next clockwise from the seller takes the presidency
ruleset: "1830"
given:
  round: {kind: stock, to_act: Ben}
  players: {Aiko: {shares: {PRR: 20}}, Ben: {shares: {PRR: 30}}, Cleo: {shares: {PRR: 20}}}
  corporations: {PRR: {par: 100}}
when:
  - {action: sell_shares, corporation: PRR, percent: 20}
then:
  corporations: {PRR: {president: Cleo}}
---
name: An equal holding does not take the presidency
ruleset: "1830"
given:
  round: {kind: stock, to_act: Ben}
  players: {Aiko: {shares: {PRR: 20}}, Ben: {shares: {PRR: 30}}}
  corporations: {PRR: {par: 100}}
when:
  - {action: sell_shares, corporation: PRR, percent: 10}
then:
  corporations: {PRR: {president: Ben}}
---
name: What a player has sold, they may not buy back in that round
ruleset: "1830"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {shares: {PRR: 30}}, Ben: {}}
  corporations: {PRR: {par: 100}}
when:
  - {action: sell_shares, corporation: PRR, percent: 10}
  - {action: buy_share, corporation: PRR, from: pool}
then: {refused: rebuy}
---
name: Nobody buys past 60%
ruleset: "1889"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {shares: {IR: 60}}, Ben: {}}
  corporations: {IR: {par: 65}}
when:
  - {action: buy_share, corporation: IR}
then: {refused: holding_limit}
---
name: In the orange zone there is no such limit
ruleset: "1889"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {cash: 100, shares: {IR: 60}}, Ben: {}}
  corporations: {IR: {par: 65, row: 8, column: 0, pool_percent: 40}}
when:
  - {action: buy_share, corporation: IR, from: pool}
then:
  players: {Aiko: {cash: 70, shares: {IR: 70}, certificates: 0}}
---
name: A sold-out corporation rises, and priority passes to the left of the last to trade
ruleset: "1889"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {shares: {IR: 50}}, Ben: {shares: {IR: 40, UR: 50}}, Cleo: {}}
  corporations: {IR: {par: 80}, UR: {par: 75}}
when:
  - {action: buy_share, corporation: IR}
  - {skip_to: next_round}
then:
  corporations: {IR: {price: 90}, UR: {price: 75}}
  priority: Ben
  round: {kind: operating, to_act: IR}
---
name: The cheapest private is bought at its face value as the game begins
ruleset: "1889"
given:
  players: {Aiko: {}, Ben: {}}
when:
  - {action: bid, private: TR, price: 20}
then:
  players: {Aiko: {cash: 400, privates: [TR], worth: 420}}
  round: {kind: auction, to_act: Ben}
