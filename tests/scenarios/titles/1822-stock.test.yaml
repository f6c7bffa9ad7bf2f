name: The third bid ends the turn, and nothing is paid yet
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "1", price: 100}
  - {action: bid_on_lot, lot: "C2", price: 100}
  - {action: bid_on_lot, lot: "P2", price: 0}
then: {round: {to_act: Ben}, players: {Ann: {cash: 700}}, bids: {"1": {player: Ann, price: 100},
    "2": none}}
---
name: A minor takes no bid below 100
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "1", price: 95}
then: {refused: bid_step}
---
name: A player may not raise a bid that leads
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "1", price: 100}
  - {action: bid_on_lot, lot: "1", price: 105}
then: {refused: bid_boxes}
---
name: A lot that is not in a box takes no bid
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "5", price: 100}
then: {refused: bid_boxes}
---
name: A leading bid ties up its cash
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {cash: 150}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "1", price: 100}
  - {action: bid_on_lot, lot: "2", price: 100}
then: {refused: cash}
---
name: A beaten bid frees its cash
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {cash: 150}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "1", price: 100}
  - {action: pass}
  - {action: bid_on_lot, lot: "1", price: 105}
  - {action: pass}
  - {action: pass}
  - {action: bid_on_lot, lot: "2", price: 100}
then: {refused: false}
---
name: A beaten bid still uses its marker
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {A: {}, B: {}, C: {}, D: {}, E: {}, Ann: {}}
when:
  - {action: bid_on_lot, lot: "P2", price: 0}
  - {action: bid_on_lot, lot: "P3", price: 0}
  - {action: bid_on_lot, lot: "P4", price: 0}
  - {action: bid_on_lot, lot: "P2", price: 5}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: bid_on_lot, lot: "1", price: 100}
then: {refused: bid_boxes}
---
name: No purchase follows a bid
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  phase: "2"
  players: {Ann: {}, Ben: {shares: {GWR: 20}}, Cy: {}}
  corporations: {GWR: {par: 100}}
when:
  - {action: bid_on_lot, lot: "1", price: 100}
  - {action: buy_share, corporation: GWR}
then: {refused: bid_boxes}
---
name: In phase 1 a minor starts at 50 with 100, and each minor with no bid removes an L
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "1", price: 160}
  - {skip_to: next_round}
then: {corporations: {"1": {price: 50, cash: 100, president: Ann}, "2": {closed: false}},
    players: {Ann: {cash: 540}}, bank_trains: {L: 19}}
---
name: In phase 2 the bid sets the price, and the bank keeps the rest
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  phase: "2"
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "1", price: 175}
  - {skip_to: next_round}
then: {corporations: {"1": {price: 80, cash: 160}}}
---
name: From phase 3 the minor keeps the whole bid
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  phase: "3"
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "1", price: 255}
  - {skip_to: next_round}
then: {corporations: {"1": {price: 100, cash: 255}}}
---
name: A minor with no bid in the first box leaves, and its train may start a phase
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  bank_trains: {L: 3}
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "2", price: 100}
  - {skip_to: next_round}
then: {corporations: {"1": {closed: true}, "3": {closed: false}}, phase: "3", bank_trains: {L: 0,
    "3": 8}}
---
name: The game ends if nobody bids in the first stock round
ruleset: "1822"
given:
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: pass}
  - {action: pass}
  - {action: pass}
then: {end: no_bids}
---
name: It goes on if nobody bids in a later one
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: pass}
  - {action: pass}
  - {action: pass}
then: {end: false}
---
name: The richest player goes first in the next stock round
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {cash: 400}, Ben: {cash: 250}, Cy: {cash: 450}}
when:
  - {skip_to: next_round}
then: {priority: Cy}
---
name: P9 may double its owner's cash for that order
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {cash: 400}, Ben: {cash: 250, privates: [P9]}, Cy: {cash: 450}}
when:
  - {skip_to: next_round}
  - {action: choose, choice: double}
then: {priority: Ben}
---
name: A concession pays 100 of the certificate, and the major floats at once
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  phase: "2"
  players: {Ann: {privates: [C2]}, Ben: {}, Cy: {}}
when:
  - {action: par, corporation: GWR, price: 80}
then: {players: {Ann: {cash: 640, privates: []}}, corporations: {GWR: {floated: true, cash: 160}}}
---
name: A concession gives no change for a presidency of one share
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  phase: "2"
  players: {Ann: {privates: [C1]}, Ben: {}, Cy: {}}
when:
  - {action: par, corporation: LNWR, price: 80}
then: {players: {Ann: {cash: 700}}, corporations: {LNWR: {floated: true, cash: 80}}}
---
name: A concession is of no use in phase 1
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {privates: [C2]}, Ben: {}, Cy: {}}
when:
  - {action: par, corporation: GWR, price: 80}
then: {refused: concessions}
---
name: Nobody starts a major by another's concession
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  phase: "4"
  players: {Ann: {}, Ben: {privates: [C2]}, Cy: {}}
when:
  - {action: par, corporation: GWR, price: 80}
then: {refused: concessions}
---
name: In phase 5 anybody starts a major, which needs half its shares sold
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  phase: "5"
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: par, corporation: GWR, price: 80}
then: {corporations: {GWR: {floated: false, cash: 160}}}
---
name: From phase 6 a major floats with ten times par, and the rest goes to the pool
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  phase: "6"
  players: {Ann: {shares: {GWR: 40}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, cash: 200}}
when:
  - {action: buy_share, corporation: GWR}
then: {corporations: {GWR: {floated: true, cash: 1000, pool_percent: 50}}}
---
name: The tax haven's share is not its owner's, but counts in the score
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  phase: "2"
  players: {Ann: {privates: [P16], shares: {GWR: 60}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100}}
when:
  - {action: shelter_share, private: P16, corporation: GWR}
then: {players: {Ann: {cash: 600, shares: {GWR: 60}, worth: 1300, certificates: 5}},
    corporations: {GWR: {cash: 100}}, round: {to_act: Ben}}
---
name: The tax haven buys only once
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  phase: "2"
  players: {Ann: {privates: [P16], shares: {GWR: 20, MR: 20}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100}, MR: {par: 60}}
when:
  - {action: shelter_share, private: P16, corporation: GWR}
  - {action: pass}
  - {action: pass}
  - {action: shelter_share, private: P16, corporation: MR}
then: {refused: privates}
---
name: In the variant its purse buys again, and so must cover the price
ruleset: 1822+tax-haven-multiple
given:
  round: {kind: stock, to_act: Ann}
  phase: "2"
  players: {Ann: {privates: [P16], shares: {GWR: 20, MR: 20}}, Ben: {}, Cy: {}}
  corporations: {GWR: {par: 100, trains: ["2"]}, MR: {par: 60, trains: ["2"]}}
when:
  - {action: shelter_share, private: P16, corporation: GWR}
  - {skip_to: next_cycle}
  - {action: pass}
  - {action: pass}
  - {action: shelter_share, private: P16, corporation: MR}
then: {refused: cash}
---
name: With the expansion each stack of privates feeds one box
ruleset: 1822+plus-expansion-no-removals
given:
  round: {kind: stock, to_act: Ann}
  boxes: [P1, P3, P2, P6]
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "P2", price: 0}
  - {action: bid_on_lot, lot: "P3", price: 0}
then: {refused: bid_boxes}
---
name: With a single stack any three are on show
ruleset: 1822+plus-expansion-no-removals+plus-expansion-single-stack
given:
  round: {kind: stock, to_act: Ann}
  boxes: [P1, P3, P2, P6]
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "P2", price: 0}
  - {action: bid_on_lot, lot: "P3", price: 0}
then: {refused: false}
---
name: A player in debt may not bid
ruleset: "1822"
given:
  round: {kind: stock, to_act: Ann}
  boxes: ["1", "2", "3", "4", C2, C3, C4, P2, P3, P4]
  players: {Ann: {debt: 30}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "P2", price: 0}
then: {refused: player_debt}
---
name: The bid boxes sell the privates of 1889
ruleset: ../rules/boxes.yaml
given:
  round: {kind: stock, to_act: Ann}
  boxes: [TR, MF, ER]
  players: {Ann: {}, Ben: {}, Cy: {}}
when:
  - {action: bid_on_lot, lot: "MF", price: 35}
  - {skip_to: next_round}
then: {players: {Ann: {privates: [MF]}}}
