name: The IC gets its par price once more
ruleset: "1846"
given:
  round: {kind: stock, to_act: A}
  players: {A: {}, B: {}, C: {}}
when:
  - {action: par, corporation: IC, price: 70}
then: {corporations: {IC: {cash: 210}}}
---
name: The NYC does not
ruleset: "1846"
given:
  round: {kind: stock, to_act: A}
  players: {A: {}, B: {}, C: {}}
when:
  - {action: par, corporation: NYC, price: 70}
then: {corporations: {NYC: {cash: 140}}}
---
name: A minor's train that has run does not run again for its buyer
ruleset: "1846"
given:
  phase: I
  round: {kind: operating, to_act: GT, step: track_and_station}
  players: {A: {cash: 0, shares: {GT: 20}}, B: {privates: [MS]}, C: {}, D: {}, E: {}}
  corporations:
    GT: {par: 70, cash: 100}
    MS: {president: B, cash: 60, trains: ["2"], stations: [C15]}
  hexes: {C13: {tile: "9", rotation: 1}}
when:
  - {action: buy_private, private: MS, price: 60}
  - {action: pass}
then:
  corporations: {GT: {cash: 100, trains: ["2"], stations: [B16, C15], price: 60}}
  round: {step: trains}
---
name: The first 4/6 closes the minors, and leaves the mail with its corporation
ruleset: "1846"
given:
  phase: II
  round: {kind: operating, to_act: GT, step: trains}
  players: {A: {cash: 0, shares: {GT: 20}}, B: {privates: [MS, C&WI]}, C: {}, D: {}, E: {}}
  corporations:
    GT: {par: 70, cash: 450, trains: ["4"], privates: [MAIL]}
    MS: {president: B, cash: 60, trains: ["2"], stations: [C15]}
  hexes: {C13: {tile: "9", rotation: 1}}
  bank_trains: {"4": 0}
when:
  - {action: buy_train, train: 4/6, price: 450}
then:
  phase: III
  corporations: {MS: {closed: true}, GT: {privates: [MAIL]}}
  players: {B: {privates: []}}
---
name: Three times a price of 165 moves it three spaces
ruleset: "1846"
given:
  round: {kind: operating, to_act: GT, revenue: 500}
  players: {A: {shares: {GT: 20}}, B: {}, C: {}}
  corporations: {GT: {price: 165, trains: ["2"]}}
when:
  - {action: dividend, kind: payout}
then: {corporations: {GT: {price: 212}}}
---
name: Three times a price of 150 moves it two
ruleset: "1846"
given:
  round: {kind: operating, to_act: GT, revenue: 500}
  players: {A: {shares: {GT: 20}}, B: {}, C: {}}
  corporations: {GT: {price: 150, trains: ["2"]}}
when:
  - {action: dividend, kind: payout}
then: {corporations: {GT: {price: 180}}}
---
name: A president may not sell the buyer of a train down to nothing
ruleset: "1846"
given:
  round: {kind: operating, to_act: GT, step: trains}
  players: {A: {cash: 0, shares: {GT: 40}}, B: {}, C: {}}
  corporations: {GT: {price: 10, cash: 0, pool_percent: 40}}
when:
  - {action: sell_shares, player: A, corporation: GT, percent: 10}
then: {refused: emergency_sales}
---
name: At 20 the sale is allowed
ruleset: "1846"
given:
  round: {kind: operating, to_act: GT, step: trains}
  players: {A: {cash: 0, shares: {GT: 40}}, B: {}, C: {}}
  corporations: {GT: {price: 20, cash: 0, pool_percent: 40}}
when:
  - {action: sell_shares, player: A, corporation: GT, percent: 10}
then: {corporations: {GT: {price: 10}}}
---
name: The C&O is always in the game with the second edition's guarantee
ruleset: "1846+second-ed-co"
given: {players: {A: {}, B: {}, C: {}}}
then: {corporations: {C&O: {closed: false}, ERIE: {closed: true}, PRR: {closed: true}}}
---
name: A receiver buys a train with the bankrupt's money, and then redeems nothing
ruleset: "1846"
given:
  phase: II
  round: {kind: operating, to_act: GT, step: trains, number: 1}
  players: {A: {cash: 150, shares: {GT: 20}}, B: {}, C: {}}
  corporations: {GT: {price: 150, cash: 0, pool_percent: 20}}
  hexes: {B16: {tile: "57", rotation: 1}}
when:
  - {action: bankrupt}
  - {action: redeem_share}
then: {refused: company_sales, corporations: {GT: {cash: 290, trains: [3/5]}}}
---
name: Nor does a receiver lay the tiles of its private
ruleset: "1846"
given:
  phase: II
  round: {kind: operating, to_act: GT, step: trains, number: 1}
  players: {A: {cash: 150, shares: {GT: 20}}, B: {}, C: {}, D: {}, E: {}}
  corporations: {GT: {price: 150, cash: 0, pool_percent: 20, privates: [O&I]}}
  hexes: {B16: {tile: "57", rotation: 1}}
when:
  - {action: bankrupt}
  - {action: lay_tile, private: O&I, hex: F14, tile: "9", rotation: 1}
then: {refused: turn}
---
name: A president whose sales fall short of the dearer train helps with the cheap one
ruleset: "1846"
given:
  round: {kind: operating, to_act: B&O, step: trains}
  bank_trains: {2: 0}
  pool_trains: [2]
  players: {Al: {cash: 12, shares: {B&O: 20, NYC: 20}}, Bea: {shares: {NYC: 40}}, Cy: {}}
  corporations: {B&O: {price: 10, cash: 61, pool_percent: 20}, NYC: {price: 40, trains: [2]}}
when:
  - {player: Al, action: sell_shares, corporation: NYC, percent: 20}
  - {action: buy_train, train: 2, price: 80, from: pool}
then:
  players: {Al: {cash: 73}}  # 12 + 80 - 19
---
name: An emergency issue that falls short of the dearer face leaves the cheaper one on offer
ruleset: "1846"
given:
  round: {kind: operating, to_act: B&O, step: trains}
  bank_trains: {2: 0}
  players: {Al: {shares: {B&O: 20}}, Bea: {}, Cy: {}}
  corporations: {B&O: {price: 30, cash: 165}}
when:
  - {action: sell_shares, corporation: B&O, percent: 10}
  - {action: buy_train, train: 3/5, price: 160}
then:
  corporations: {B&O: {cash: 15}}  # 165 + 10 - 160
---
name: The draw for three players spares the private and the corporation that a scenario names
ruleset: "1846"
given:
  round: {kind: operating, to_act: PRR, step: track_and_station}
  players: {A: {shares: {PRR: 20}}, B: {}, C: {}}
  corporations: {PRR: {par: 70, cash: 100, trains: ["2"], privates: [MC]}}
when:
  - {action: lay_tile, private: MC, hex: B10, tile: "9", rotation: 1}
  - {action: lay_tile, private: MC, hex: B12, tile: "9", rotation: 1}
  - {action: place_station, hex: E11}
then: {corporations: {PRR: {cash: 40, stations: [E11, F20]}}}
