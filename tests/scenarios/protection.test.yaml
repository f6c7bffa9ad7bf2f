name: A sale leaves the price alone until the turn is over
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 20}}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 40}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
then: {corporations: {IR: {price: 100, unsettled_percent: 20}}, players: {Ann: {cash: 300}}}
---
name: A protected block keeps its price, and play goes on from the protector's left
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 20}}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 40}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
  - {action: pass}
  - {action: protect, corporation: IR}
then:
  corporations: {IR: {price: 100, pool_percent: 0}}
  players: {Cy: {cash: 0, shares: {IR: 60}}}
  round: {to_act: Di}
  priority: Di
---
name: A block that is declined drops, and play goes on from the seller's left
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 20}}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 40}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
  - {action: pass}
  - {action: pass}
then: {corporations: {IR: {price: 80, pool_percent: 20}}, round: {to_act: Ben}}
---
name: A president who cannot pay for the whole block is not asked
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 20}}
    Ben: {cash: 100}
    Cy: {cash: 199, shares: {IR: 40}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
  - {action: pass}
then: {corporations: {IR: {price: 80}}, round: {to_act: Ben}}
---
name: Nobody protects a president's own sale, not even the new president
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 40}}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 30}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
  - {action: pass}
then: {corporations: {IR: {price: 80, president: Cy}}, round: {to_act: Ben}}
---
name: A short sale may be protected too
ruleset: "1889+price-protection+shorts"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 50}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_short, corporation: IR}
  - {action: pass}
  - {action: protect, corporation: IR}
then: {corporations: {IR: {price: 100}}, players: {Cy: {shares: {IR: 60}}}}
---
name: Protecting may pass the holding limit
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 20}}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 60}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
  - {action: pass}
  - {action: protect, corporation: IR}
then: {players: {Cy: {shares: {IR: 80}}}}
---
name: A player over the holding limit need not sell
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 80}}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 10}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: pass}
then: {round: {to_act: Ben}}
---
name: A sale by a player over the holding limit must reach it
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 80}}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 10}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 10}
then: {refused: holding_limit}
---
name: A sale that reaches the holding limit is allowed
ruleset: "1889+price-protection"
given:
  round: {kind: stock, to_act: Ann}
  players:
    Ann: {cash: 100, shares: {IR: 80}}
    Ben: {cash: 100}
    Cy: {cash: 200, shares: {IR: 10}}
    Di: {cash: 100}
  corporations: {IR: {par: 100}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
then: {players: {Ann: {shares: {IR: 60}}}}
---
name: Another company's shares, sold for a train, are protected after the turn
ruleset: "1889+price-protection"
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Ann: {cash: 0, shares: {IR: 50, KO: 10}}, Ben: {cash: 300, shares: {KO: 50}}}
  corporations: {IR: {par: 100, home: B3, stations: [B3]}, KO: {par: 90, home: B5, stations: [B5]}}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:20;path=a:1,b:_0"}
when:
  - {player: Ann, action: sell_shares, corporation: KO, percent: 10}
  - {action: buy_train, train: 2}
  - {player: Ben, action: protect, corporation: KO}
then: {corporations: {KO: {price: 90}}, players: {Ben: {cash: 210, shares: {KO: 60}}}}
---
name: A forced sale may exceed the need in order to reach the holding limit
ruleset: "1889+price-protection"
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Ann: {cash: 0, shares: {IR: 80, KO: 10}}, Ben: {cash: 300, shares: {KO: 50}}}
  corporations: {IR: {par: 100, home: B3, stations: [B3]}, KO: {par: 90, home: B5, stations: [B5]}}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:20;path=a:1,b:_0"}
when:
  - {player: Ann, action: sell_shares, corporation: IR, percent: 20}
then: {players: {Ann: {cash: 200}}}
