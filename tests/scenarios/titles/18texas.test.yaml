name: Floating raises the price a row, and the stations are paid for
ruleset: 18texas
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 100, shares: {MKT: 40}}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 400}}
when:
  - {action: buy_share, corporation: MKT}
then:
  corporations: {MKT: {floated: true, price: 110, cash: 400, stations: [B11]}}
---
name: The fourth share does neither
ruleset: 18texas
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 100, shares: {MKT: 30}}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 300}}
when:
  - {action: buy_share, corporation: MKT}
then:
  corporations: {MKT: {floated: false, price: 100, cash: 400, stations: []}}
---
name: An issue fetches the market price, and drops it a row for each share
ruleset: 18texas
given:
  round: {kind: operating, to_act: MKT, step: issue_or_redeem}
  players: {Al: {cash: 100, shares: {MKT: 50}}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 200}}
when:
  - {action: issue_share, percent: 20}
then:
  corporations: {MKT: {cash: 400, price: 82, pool_percent: 20}}
---
name: Nothing is issued in the first turn
ruleset: 18texas
given:
  round: {kind: operating, to_act: MKT, step: issue_or_redeem}
  players: {Al: {cash: 100, shares: {MKT: 60}}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 200, pool_percent: 10, operated: false}}
when:
  - {action: issue_share}
then:
  refused: issuing
---
name: A company redeems up to half of itself
ruleset: 18texas
given:
  round: {kind: operating, to_act: MKT, step: issue_or_redeem}
  players: {Al: {cash: 100, shares: {MKT: 40}}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 200, pool_percent: 20}}
when:
  - {action: redeem_share}
then:
  corporations: {MKT: {cash: 100, price: 100, ipo_percent: 50}}
---
name: It redeems no more than that
ruleset: 18texas
given:
  round: {kind: operating, to_act: MKT, step: issue_or_redeem}
  players: {Al: {cash: 100, shares: {MKT: 40}}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 200, pool_percent: 20}}
when:
  - {action: redeem_share, percent: 20}
then:
  refused: redeeming
---
name: The president's GRRRC upgrades Houston from afar for its terrain, with a free station
ruleset: 18texas
given:
  phase: "3"
  round: {kind: operating, to_act: MKT, step: track}
  players: {Al: {cash: 100, shares: {MKT: 50}, privates: [GRRRC]}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 200}}
when:
  - {action: lay_tile, private: GRRRC, hex: I14, tile: "511", rotation: 1}
  - {action: place_station, hex: I14}
then:
  corporations: {MKT: {cash: 140, stations: [B11, I14]}}
  hexes: {I14: {tile: "511"}}
---
name: GRRRC has no power in phase 2
ruleset: 18texas
given:
  round: {kind: operating, to_act: MKT, step: track}
  players: {Al: {cash: 100, shares: {MKT: 50}, privates: [GRRRC]}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 200}}
when:
  - {action: lay_tile, private: GRRRC, hex: I14, tile: "511", rotation: 1}
then:
  refused: true
---
name: GRRRC must be the first lay
ruleset: 18texas
given:
  phase: "3"
  round: {kind: operating, to_act: MKT, step: track}
  players: {Al: {cash: 100, shares: {MKT: 50}, privates: [GRRRC]}, Bea: {}, Cy: {}}
  corporations: {MKT: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: B11, tile: "57", rotation: 1}
  - {action: lay_tile, private: GRRRC, hex: I14, tile: "511", rotation: 1}
then:
  refused: tile_lays
---
name: NOPR puts the green tile on an unbuilt San Antonio, free
ruleset: 18texas
given:
  phase: "3"
  round: {kind: operating, to_act: MKT, step: track}
  players: {Al: {cash: 100, shares: {MKT: 50}, privates: [NOPR]}, Bea: {}, Cy: {}, Di: {}, Ed: {}}
  corporations: {MKT: {par: 100, cash: 200}}
when:
  - {action: lay_tile, private: NOPR, hex: J5, tile: "511", rotation: 0}
then:
  corporations: {MKT: {cash: 200}}
  hexes: {J5: {tile: "511"}}
---
name: IGN lays two joined tiles on its own hexes, besides the turn's
ruleset: 18texas
given:
  phase: "3"
  round: {kind: operating, to_act: MKT, step: track}
  players: {Al: {cash: 100, shares: {MKT: 50}, privates: [IGN]}, Bea: {}, Cy: {}, Di: {}}
  corporations: {MKT: {par: 100, cash: 200}}
when:
  - {action: lay_tile, private: IGN, hex: D13, tile: "9", rotation: 0}
  - {action: lay_tile, private: IGN, hex: E12, tile: "9", rotation: 0}
then:
  hexes: {D13: {tile: "9"}, E12: {tile: "9"}}
  round: {step: track}
---
name: IGN's second tile must join the first
ruleset: 18texas
given:
  phase: "3"
  round: {kind: operating, to_act: MKT, step: track}
  players: {Al: {cash: 100, shares: {MKT: 50}, privates: [IGN]}, Bea: {}, Cy: {}, Di: {}}
  corporations: {MKT: {par: 100, cash: 200}}
when:
  - {action: lay_tile, private: IGN, hex: D13, tile: "9", rotation: 0}
  - {action: lay_tile, private: IGN, hex: E12, tile: "9", rotation: 1}
then:
  refused: privates
---
name: In a company's first turn its president may sell its shares to pay for a train
ruleset: 18texas
given:
  round: {kind: operating, to_act: T&P, step: trains}
  players: {Al: {cash: 0, shares: {T&P: 50}}, Bea: {}, Cy: {}}
  corporations: {T&P: {par: 100, cash: 50, operated: false}}
when:
  - {action: sell_shares, player: Al, corporation: T&P, percent: 10}
  - {action: buy_train, train: "2"}
then: {players: {Al: {cash: 50}}}
---
name: But not those of another company that has yet to operate
ruleset: 18texas
given:
  round: {kind: operating, to_act: T&P, step: trains}
  players: {Al: {cash: 0, shares: {T&P: 50, MKT: 50}}, Bea: {}, Cy: {}}
  corporations: {T&P: {par: 100, cash: 50, operated: false}, MKT: {par: 90, operated: false}}
when:
  - {action: sell_shares, player: Al, corporation: MKT, percent: 10}
then: {refused: first_sale}
