name: Shares are issued one space below the price, which stays
ruleset: 1889+rules/treasury-shares.yaml
given:
  round: {kind: operating, to_act: IR}
  players: {Aiko: {cash: 0, shares: {IR: 40}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 200, pool_percent: 10}}
when:
  - {action: issue_share, percent: 30}
then:
  corporations: {IR: {cash: 470, price: 100, pool_percent: 40, ipo_percent: 20}}
---
name: An issue may not leave more in the pool than the players hold
ruleset: 1889+rules/treasury-shares.yaml
given:
  round: {kind: operating, to_act: IR}
  players: {Aiko: {cash: 0, shares: {IR: 40}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 200, pool_percent: 10}}
when:
  - {action: issue_share, percent: 40}
then:
  refused: issuing
---
name: A share is redeemed one space above the price, even with the dividend to decide
ruleset: 1889+rules/treasury-shares.yaml
given:
  round: {kind: operating, to_act: IR, revenue: 50}
  players: {Aiko: {cash: 0, shares: {IR: 40}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 200, pool_percent: 10}}
when:
  - {action: redeem_share}
then:
  corporations: {IR: {cash: 90, price: 100, ipo_percent: 60}}
  round: {step: dividend}
---
name: Nothing is issued after the dividend
ruleset: 1889+rules/treasury-shares.yaml
given:
  round: {kind: operating, to_act: IR, revenue: 50}
  players: {Aiko: {cash: 0, shares: {IR: 40}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 200, pool_percent: 10}}
when:
  - {action: dividend, kind: payout}
  - {action: issue_share}
then:
  refused: company_sales
---
name: The other companies leave once the limit have started
ruleset: 1889+rules/treasury-shares.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {}, Ben: {shares: {IR: 20, AR: 20}}}
  corporations: {IR: {par: 65}, AR: {par: 65}}
when:
  - {action: par, corporation: SR, price: 65}
then:
  corporations: {SR: {closed: false, cash: 130}, KO: {closed: true}}
---
name: One short of the limit, they stay
ruleset: 1889+rules/treasury-shares.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {}, Ben: {shares: {IR: 20}}}
  corporations: {IR: {par: 65}}
when:
  - {action: par, corporation: SR, price: 65}
then:
  corporations: {KO: {closed: false}}
---
name: A closing takes the trains out of the game, and lowers the certificate limit
ruleset: 1889+rules/treasury-shares.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {shares: {IR: 30, AR: 20}}, Ben: {}}
  corporations: {IR: {par: 65, row: 9, column: 0, trains: ["2"]}, AR: {par: 65}}
when:
  - {action: sell_shares, corporation: IR, percent: 10}
  - {action: buy_share, corporation: AR, by: Aiko}
then:
  refused: true
  corporations: {IR: {closed: true}}
  pool_trains: []
---
name: Without the closing there is room for the share
ruleset: 1889+rules/treasury-shares.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {shares: {IR: 30, AR: 20}}, Ben: {}}
  corporations: {IR: {par: 65, row: 8, column: 0}, AR: {par: 65}}
when:
  - {action: sell_shares, corporation: IR, percent: 10}
  - {action: buy_share, corporation: AR, by: Aiko}
then:
  refused: false
---
name: With 1846's dividends, half of 250 keeps 120 and rises for the 130 paid
ruleset: 1889+1846-dividends
given:
  round: {kind: operating, to_act: IR, revenue: 250}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100}}
when:
  - {action: dividend, kind: half}
then:
  players: {Aiko: {cash: 65}}
  corporations: {IR: {cash: 120, price: 110}}
---
name: Paying under half the price lowers it
ruleset: 1889+1846-dividends
given:
  round: {kind: operating, to_act: IR, revenue: 40}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100}}
when:
  - {action: dividend, kind: payout}
then:
  corporations: {IR: {price: 90}}
---
name: Paying half the price leaves it
ruleset: 1889+1846-dividends
given:
  round: {kind: operating, to_act: IR, revenue: 50}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100}}
when:
  - {action: dividend, kind: payout}
then:
  corporations: {IR: {price: 100}}
---
name: Three times a price of 155 raises it two spaces
ruleset: 1889+1846-dividends
given:
  round: {kind: operating, to_act: IR, revenue: 600}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {price: 155, row: 0}}
when:
  - {action: dividend, kind: payout}
then:
  corporations: {IR: {price: 200}}
---
name: Three times a price of 175 raises it three
ruleset: 1889+1846-dividends
given:
  round: {kind: operating, to_act: IR, revenue: 600}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {price: 175, row: 0}}
when:
  - {action: dividend, kind: payout}
then:
  corporations: {IR: {price: 255}}
---
name: With priority by cash the poorest goes first, and tied players keep their order
ruleset: 1889+priority-by-cash
given:
  round: {kind: stock}
  players: {Aiko: {cash: 300}, Ben: {cash: 200}, Cy: {cash: 300}}
  corporations: {}
when:
  - {action: pass}
then:
  seats: [Ben, Aiko, Cy]
  round: {to_act: Aiko}
---
name: A fall that would end just below the ledge stops above it
ruleset: 1889+rules/ledge.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 90}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
then:
  corporations: {IR: {row: 2}}
---
name: A longer fall crosses the ledge in full
ruleset: 1889+rules/ledge.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 90}}
when:
  - {action: sell_shares, corporation: IR, percent: 30}
then:
  corporations: {IR: {row: 4}}
---
name: A rise into the ledge goes up
ruleset: 1889+rules/ledge.yaml
given:
  round: {kind: operating, to_act: IR, revenue: 50}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 80}}
when:
  - {action: dividend, kind: payout}
then:
  corporations: {IR: {row: 1, column: 3}}
---
name: A company's own price and president's certificate
ruleset: 1889+rules/ledge.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {}, Ben: {}}
  corporations: {}
when:
  - {action: par, corporation: AR, price: 110}
then:
  players: {Aiko: {cash: 90, shares: {AR: 30}, certificates: 1}}
---
name: It starts at no other price
ruleset: 1889+rules/ledge.yaml
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {}, Ben: {}}
  corporations: {}
when:
  - {action: par, corporation: AR, price: 100}
then:
  refused: market
