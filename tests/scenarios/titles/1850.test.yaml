name: A company redeems its president's share
ruleset: "1850"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 100, cash: 150}}
when:
  - {action: redeem_share, corporation: MP, from: Ann}
then: {players: {Ann: {cash: 400, shares: {MP: 50}}}}
---
name: A company does not redeem another player's share
ruleset: "1850"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 100, cash: 150}}
when:
  - {action: redeem_share, corporation: MP, from: Ben}
then: {refused: redeeming}
---
name: A forced sale of the buyer drops at once, across the ledge
ruleset: "1850"
given:
  round: {kind: operating, to_act: UP, step: trains}
  players: {Ann: {cash: 0, shares: {UP: 60, GN: 10}}, Ben: {cash: 300, shares: {GN: 50}}}
  corporations: {UP: {par: 100, row: 4, column: 10, home: B3, stations: [B3]}, GN: {par: 90, home: B5, stations: [B5]}}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:20;path=a:1,b:_0"}
when:
  - {player: Ann, action: sell_shares, corporation: UP, percent: 10}
then: {corporations: {UP: {row: 5, column: 10}}}
---
name: A forced sale of another company waits
ruleset: "1850"
given:
  round: {kind: operating, to_act: UP, step: trains}
  players: {Ann: {cash: 0, shares: {UP: 60, GN: 10}}, Ben: {cash: 300, shares: {GN: 50}}}
  corporations: {UP: {par: 100, row: 4, column: 10, home: B3, stations: [B3]}, GN: {par: 90, home: B5, stations: [B5]}}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:20;path=a:1,b:_0"}
when:
  - {player: Ann, action: sell_shares, corporation: GN, percent: 10}
then: {corporations: {GN: {price: 90, unsettled_percent: 10}}}
---
name: CM lays an extra tile in the west
ruleset: "1850"
given:
  round: {kind: operating, to_act: UP, step: track}
  players: {Ann: {cash: 0, shares: {UP: 60}}, Ben: {}}
  corporations: {UP: {par: 100, cash: 200, stations: [I4], privates: [CM]}}
  phase: 3
when:
  - {action: lay_tile, hex: I4, tile: 57, rotation: 1}
  - {action: lay_tile, hex: I6, tile: 9, rotation: 1, private: CM}
then: {hexes: {I6: {tile: "9"}}, corporations: {UP: {privates: [CM]}}}
---
name: CM's tile comes only after the company's own
ruleset: "1850"
given:
  round: {kind: operating, to_act: UP, step: track}
  players: {Ann: {cash: 0, shares: {UP: 60}}, Ben: {}}
  corporations: {UP: {par: 100, cash: 200, stations: [I4], privates: [CM]}}
  phase: 3
when:
  - {action: lay_tile, hex: I4, tile: 57, rotation: 1, private: CM}
then: {refused: privates}
---
name: CM's income goes to the president
ruleset: "1850"
given:
  round: {kind: operating, to_act: UP, step: track, number: 1}
  players: {Ann: {cash: 0, shares: {UP: 60}}, Ben: {cash: 0, privates: [CM]}}
  corporations: {UP: {par: 100, cash: 200, stations: [I4], trains: [2]}}
  phase: 3
when:
  - {action: buy_private, private: CM, price: 20}
  - {skip_to: next_round}
then: {players: {Ann: {cash: 10}}, corporations: {UP: {cash: 180}}}
---
name: WLG lays once in a round
ruleset: "1850"
given:
  round: {kind: operating, to_act: UP, step: track}
  players: {Ann: {cash: 0, shares: {UP: 60}}, Ben: {}}
  corporations: {UP: {par: 100, cash: 200, stations: [I4], privates: [WLG]}}
  phase: 3
when:
  - {action: lay_tile, hex: I4, tile: 57, rotation: 1}
  - {action: lay_tile, hex: I6, tile: 9, rotation: 1, private: WLG}
  - {action: lay_tile, hex: I8, tile: 9, rotation: 1, private: WLG}
then: {refused: privates}
---
name: WLG may build outside the west
ruleset: "1850"
given:
  round: {kind: operating, to_act: NP, step: track}
  players: {Ann: {cash: 0, shares: {NP: 60}}, Ben: {}}
  corporations: {NP: {par: 100, cash: 200, stations: [B11], privates: [WLG]}}
  phase: 3
when:
  - {action: lay_tile, hex: B11, tile: 57, rotation: 0}
  - {action: lay_tile, hex: C10, tile: 9, rotation: 0, private: WLG}
then: {hexes: {C10: {tile: "9"}}}
---
name: CM may not build outside the west
ruleset: "1850"
given:
  round: {kind: operating, to_act: NP, step: track}
  players: {Ann: {cash: 0, shares: {NP: 60}}, Ben: {}}
  corporations: {NP: {par: 100, cash: 200, stations: [B11], privates: [CM]}}
  phase: 3
when:
  - {action: lay_tile, hex: B11, tile: 57, rotation: 0}
  - {action: lay_tile, hex: C10, tile: 9, rotation: 0, private: CM}
then: {refused: privates}
---
name: A lay of WLG buys a Mesabi right, and leaves the company's own
ruleset: "1850"
given:
  round: {kind: operating, to_act: NP, step: track}
  players: {Ann: {cash: 0, shares: {NP: 60}}, Ben: {}}
  corporations: {NP: {par: 100, cash: 200, stations: [B11], privates: [WLG]}}
  phase: 5
  hexes: {B11: {tile: 57, rotation: 2}}
when:
  - {action: buy_right, right: mesabi, private: WLG}
then: {corporations: {NP: {cash: 120, rights: [mesabi]}}, round: {step: track}}
---
name: No other private's lay buys a Mesabi right
ruleset: "1850"
given:
  round: {kind: operating, to_act: NP, step: track}
  players: {Ann: {cash: 0, shares: {NP: 60}}, Ben: {}}
  corporations: {NP: {par: 100, cash: 200, stations: [B11], privates: [GBC]}}
  phase: 5
  hexes: {B11: {tile: 57, rotation: 2}}
when:
  - {action: buy_right, right: mesabi, private: GBC}
then: {refused: rights}
---
name: The UP may pay 120 for CM
ruleset: "1850"
given:
  round: {kind: operating, to_act: UP, step: track}
  players: {Ann: {shares: {UP: 60}}, Ben: {privates: [CM]}}
  corporations: {UP: {par: 100, cash: 200}}
  phase: 3
when:
  - {action: buy_private, private: CM, price: 120}
then: {corporations: {UP: {privates: [CM]}}}
---
name: Another company may not pay 120 for CM
ruleset: "1850"
given:
  round: {kind: operating, to_act: GN, step: track}
  players: {Ann: {shares: {GN: 60}}, Ben: {privates: [CM]}}
  corporations: {GN: {par: 100, cash: 200}}
  phase: 3
when:
  - {action: buy_private, private: CM, price: 120}
then: {refused: private_buy_in}
---
name: MRC is sold before the first 3-train, with a Mesabi right
ruleset: "1850"
given:
  round: {kind: operating, to_act: GN, step: track}
  players: {Ann: {shares: {GN: 60}}, Ben: {privates: [MRC]}}
  corporations: {GN: {par: 100, cash: 200}}
  phase: 2
when:
  - {action: buy_private, private: MRC, price: 80}
then: {corporations: {GN: {rights: [mesabi]}}}
---
name: An early sale is at face value at most
ruleset: "1850"
given:
  round: {kind: operating, to_act: GN, step: track}
  players: {Ann: {shares: {GN: 60}}, Ben: {privates: [MRC]}}
  corporations: {GN: {par: 100, cash: 200}}
  phase: 2
when:
  - {action: buy_private, private: MRC, price: 81}
then: {refused: private_buy_in}
---
name: GBC and an unused CM outlive the first 5-train
ruleset: "1850"
given:
  round: {kind: operating, to_act: UP, step: trains}
  players: {Ann: {shares: {UP: 60}}, Ben: {}}
  corporations: {UP: {par: 100, cash: 500, privates: [CM, GBC, MRB]}}
  phase: 4
  bank_trains: {"2": 0, "3": 0, "4": 0}
when:
  - {action: buy_train, train: 5}
then: {corporations: {UP: {privates: [CM, GBC]}}}
---
name: Chicago's first tile may not take rotation 2
ruleset: "1850"
given:
  round: {kind: operating, to_act: CBQ, step: track}
  players: {Ann: {shares: {CBQ: 60}}, Ben: {}}
  corporations: {CBQ: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: I18, tile: 128, rotation: 2}
then: {refused: barred_rotations}
---
name: Chicago's first tile may take rotation 0
ruleset: "1850"
given:
  round: {kind: operating, to_act: CBQ, step: track}
  players: {Ann: {shares: {CBQ: 60}}, Ben: {}}
  corporations: {CBQ: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: I18, tile: 128, rotation: 0}
then: {hexes: {I18: {tile: "128"}}}
---
name: The game ends after twenty sets with no operating turn
ruleset: "1850"
given:
  round: {kind: stock, to_act: Ann, cycle: 20}
  players: {Ann: {cash: 400}, Ben: {cash: 400}}
when:
  - {skip_to: next_round}
then: {end: idle}
---
name: Nineteen sets with no operating turn do not end the game
ruleset: "1850"
given:
  round: {kind: stock, to_act: Ann, cycle: 19}
  players: {Ann: {cash: 400}, Ben: {cash: 400}}
when:
  - {skip_to: next_round}
then: {end: false}
---
name: The CBQ keeps its printed city when it lays Chicago's first tile
ruleset: "1850"
given:
  round: {kind: operating, to_act: CBQ, step: track}
  players: {Ann: {shares: {CBQ: 60}}, Ben: {}}
  corporations: {CBQ: {par: 100, cash: 200, operated: false, stations: [I18.1]}}
when:
  - {action: lay_tile, hex: I18, tile: 128, rotation: 0}
then: {corporations: {CBQ: {stations: [I18.1]}}, round: {step: track}}
---
name: The city is chosen when another company lays that tile
ruleset: "1850"
given:
  round: {kind: operating, to_act: MILW, step: track}
  players: {Ann: {shares: {CBQ: 60}}, Ben: {shares: {MILW: 60}}}
  corporations: {CBQ: {par: 100, stations: [I18.1]}, MILW: {par: 90, cash: 200, stations: [G16]}}
  hexes: {G16: {tile: 57, rotation: 2}, H17: {tile: 4, rotation: 2}}
when:
  - {action: lay_tile, hex: I18, tile: 128, rotation: 0}
then: {round: {step: home_station}}
