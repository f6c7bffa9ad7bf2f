name: An unopposed bid wins the choice of a charter, and is paid only with that choice
ruleset: lost-atlas+micro
given:
  round: {kind: stock, cycle: 1, to_act: Al}
  players: {Al: {cash: 200}, Bea: {cash: 100}}
when: [{action: bid_to_launch, price: 140}]
then: {round: {to_act: Al, step: choose_charter}, players: {Al: {cash: 200}}}
---
name: A bid below 120 is refused
ruleset: lost-atlas+micro
given:
  round: {kind: stock, cycle: 1, to_act: Al}
  players: {Al: {cash: 200}, Bea: {}}
when: [{action: bid_to_launch, price: 115}]
then: {refused: launch_auction}
---
name: An issued share fetches the market price, which then falls
ruleset: lost-atlas
given:
  round: {kind: operating, to_act: Port, step: issue_or_redeem}
  players: {Al: {shares: {Port: 40}}, Bea: {}, Cy: {}}
  corporations: {Port: {price: 90, trains: [2]}}
when: [{action: issue_share}]
then: {corporations: {Port: {cash: 90, price: 80, pool_percent: 20}}}
---
name: A redeemed share costs the market price, which stays
ruleset: lost-atlas
given:
  round: {kind: operating, to_act: Port, step: issue_or_redeem}
  players: {Al: {shares: {Port: 40}}, Bea: {}, Cy: {}}
  corporations: {Port: {price: 90, cash: 100, trains: [2], pool_percent: 20}}
when: [{action: redeem_share}]
then: {corporations: {Port: {cash: 10, price: 90, pool_percent: 0}}}
---
name: Two minors merge by consent at the mean of their prices, and found a headquarters
ruleset: lost-atlas+headquarters
given:
  round: {kind: merger, to_act: Port}
  phase: 3
  layout: flat
  hexes:
    A1: {color: yellow, code: "city=revenue:20;path=a:0,b:_0"}
    A3: {color: yellow, code: "city=revenue:20;path=a:3,b:_0"}
  players: {Al: {shares: {Port: 40}}, Bea: {shares: {Mining: 40}}, Cy: {}}
  corporations:
    Port: {price: 100, cash: 30, stations: [A1]}
    Mining: {price: 80, cash: 20, stations: [A3]}
when:
  - {action: propose_merger, corporation: Port, partner: Mining}
  - {action: vote, choice: "yes"}
  - {action: take_charter, corporation: Union}
  - {action: place_headquarters, hex: A1, stop: 0, effect: land_grant}
then:
  corporations: {Union: {price: 90, cash: 50, president: Al, stations: [A1, A3]}, Port: {closed: true}}
  players: {Al: {shares: {Union: 20}}, Bea: {shares: {Union: 20}}}
---
name: A suburb adds 10 to its owner's run
ruleset: lost-atlas
given:
  round: {kind: operating, to_act: Suburban, step: track}
  layout: flat
  hexes:
    A1: {color: yellow, code: "city=revenue:20;path=a:0,b:_0"}
    A3: {color: yellow, code: "city=revenue:20;path=a:3,b:_0"}
  players: {Al: {shares: {Suburban: 40}}, Bea: {}, Cy: {}}
  corporations: {Suburban: {price: 60, trains: [2], stations: [A1]}}
when: [{action: place_marker, hex: A3}]
then: {revenue: 50}
