name: The first 3' closes the minors, for reserved shares, and their cash goes along
ruleset: 18mex
given:
  phase: "3"
  bank_trains: {"3": 0}
  round: {kind: operating, to_act: MC, step: trains}
  players: {Al: {shares: {MC: 50}, privates: [A]}, Bea: {privates: [B, C], shares: {UdY: 40}}, Cy: {}}
  corporations:
    A: {president: Al, cash: 30, trains: ["2"]}
    B: {president: Bea, cash: 15, trains: ["2"]}
    C: {president: Bea, cash: 20, trains: ["2"]}
    MC: {par: 70, cash: 180}
    UdY: {par: 60}
when:
  - {action: buy_train, train: 3'}
then:
  players: {Al: {shares: {NdM: 5}, certificates: 4}, Bea: {shares: {NdM: 5, UdY: 50}, privates: []}}
  corporations:
    A: {closed: true}
    NdM: {cash: 45, reserved_percent: 10}
    UdY: {floated: true, cash: 620}
---
name: With the delay, the minors outlast the first 4-train
ruleset: 18mex+delay-minor-close
given:
  phase: "3"
  bank_trains: {"3": 0, 3': 0}
  round: {kind: operating, to_act: MC, step: trains}
  players: {Al: {shares: {MC: 50}, privates: [A]}, Bea: {}, Cy: {}}
  corporations: {A: {president: Al, cash: 30, trains: ["2"]}, MC: {par: 70, cash: 300, trains: ["2"]}}
when:
  - {action: buy_train, train: "4"}
then:
  corporations: {A: {closed: false, trains: ["2"]}, MC: {trains: ["4"]}}
---
name: They then close as the stock round begins
ruleset: 18mex+delay-minor-close
given:
  phase: 3½
  round: {kind: operating, number: 2, to_act: MC, step: trains}
  players: {Al: {shares: {MC: 50}, privates: [A]}, Bea: {}, Cy: {}}
  corporations: {A: {president: Al, cash: 30, trains: ["2"]}, MC: {par: 70, cash: 300, trains: ["2"]}}
when:
  - {action: pass}
then:
  round: {kind: stock}
  players: {Al: {shares: {NdM: 5}}}
  corporations: {A: {closed: true}, NdM: {cash: 30}}
---
name: NdM is not bought before phase 3½
ruleset: 18mex
given:
  phase: "3"
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {NdM: 20}}, Bea: {}, Cy: {}}
  corporations: {NdM: {par: 75}}
when:
  - {action: buy_share, corporation: NdM}
then: {refused: trading_opens}
---
name: Reserved certificates do not help NdM to float
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 75, shares: {NdM: 25}}, Bea: {shares: {NdM: 5}}, Cy: {}}
  corporations: {NdM: {par: 75, reserved_percent: 10}}
when:
  - {action: buy_share, corporation: NdM}
then:
  players: {Al: {cash: 0, shares: {NdM: 35}, certificates: 2}}
  corporations: {NdM: {floated: false}}
---
name: Half shares that have been handed out do
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 75, shares: {NdM: 35}}, Bea: {shares: {NdM: 5}}, Cy: {}}
  corporations: {NdM: {par: 75, reserved_percent: 10}}
when:
  - {action: buy_share, corporation: NdM}
then:
  corporations: {NdM: {floated: true, cash: 750}}
---
name: A half share fetches half the price, rounded up, and does not move it
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {NdM: 40}}, Bea: {cash: 100, shares: {NdM: 25}}, Cy: {}}
  corporations: {NdM: {par: 75, pool_percent: 15, reserved_percent: 10}}
when:
  - {action: sell_shares, corporation: NdM, percent: 5}
then:
  players: {Bea: {cash: 138}}
  corporations: {NdM: {price: 75, half_shares: {pool: 2}}}
---
name: A half share is not sold in a block with others
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {NdM: 40}}, Bea: {cash: 100, shares: {NdM: 25}}, Cy: {}}
  corporations: {NdM: {par: 75, pool_percent: 15, reserved_percent: 10}}
when:
  - {action: sell_shares, corporation: NdM, percent: 15}
then: {refused: shares}
---
name: Selling a half share bars buying NdM in that round
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {NdM: 40}}, Bea: {cash: 100, shares: {NdM: 25}}, Cy: {}}
  corporations: {NdM: {par: 75, pool_percent: 15, reserved_percent: 10}}
when:
  - {action: sell_shares, corporation: NdM, percent: 5}
  - {action: buy_share, corporation: NdM}
then: {refused: rebuy}
---
name: A half share is bought from the pool
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {NdM: 40}}, Bea: {cash: 100, shares: {NdM: 25}}, Cy: {}}
  corporations: {NdM: {par: 75, pool_percent: 15, reserved_percent: 10}}
when:
  - {action: buy_half_share, corporation: NdM}
then:
  players: {Bea: {cash: 62, shares: {NdM: 30}, certificates: 2, worth: 288}}
---
name: A half share goes in part payment for a whole one
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {NdM: 40}}, Bea: {cash: 100, shares: {NdM: 25}}, Cy: {}}
  corporations: {NdM: {par: 75, pool_percent: 15, reserved_percent: 10}}
when:
  - {action: buy_half_share, corporation: NdM, swap: true}
then:
  players: {Bea: {cash: 63, shares: {NdM: 30}, certificates: 3}}
  corporations: {NdM: {half_shares: {pool: 2, Bea: 0}}}
---
name: One share sold with a half share as change does not move the price
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {NdM: 40}}, Bea: {cash: 100, shares: {NdM: 25}}, Cy: {}}
  corporations: {NdM: {par: 75, pool_percent: 15, reserved_percent: 10}}
when:
  - {action: sell_for_half_share, corporation: NdM, percent: 10}
then:
  players: {Bea: {cash: 137, shares: {NdM: 20}}}
  corporations: {NdM: {price: 75, half_shares: {Bea: 2}}}
---
name: Two drop it one row
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {NdM: 40}}, Bea: {cash: 100, shares: {NdM: 25}}, Cy: {}}
  corporations: {NdM: {par: 75, pool_percent: 15, reserved_percent: 10}}
when:
  - {action: sell_for_half_share, corporation: NdM, percent: 20}
then:
  players: {Bea: {cash: 212, shares: {NdM: 10}}}
  corporations: {NdM: {price: 70}}
---
name: A new president with one whole share pays with the two halves
ruleset: 18mex
given:
  phase: 3½
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {NdM: 20}}, Bea: {shares: {NdM: 20}}, Cy: {}}
  corporations: {NdM: {par: 75, president: Al, reserved_percent: 10, half_shares: {Bea: 2}}}
when:
  - {action: sell_shares, corporation: NdM, percent: 20}
then:
  players: {Bea: {certificates: 1}}
  corporations: {NdM: {president: Bea, half_shares: {Bea: 0, pool: 2}}}
---
name: Each holding of NdM is paid rounded up
ruleset: 18mex
given:
  phase: 3½
  round: {kind: operating, to_act: NdM, revenue: 70}
  players: {Al: {cash: 0, shares: {NdM: 45}}, Bea: {}, Cy: {}}
  corporations: {NdM: {par: 75, pool_percent: 5, reserved_percent: 10, trains: ["3"]}}
when:
  - {action: dividend, kind: payout}
then:
  players: {Al: {cash: 32}}
  corporations: {NdM: {cash: 24}}  # 4 for the pool, and 20 for mail as its next turn begins
---
name: A volunteer merges, and NdM picks one of its two other stations
ruleset: 18mex
given:
  phase: "4"
  bank_trains: {"4": 0}
  round: {kind: operating, to_act: TM, step: trains}
  players:
    Al: {cash: 0, shares: {NdM: 50}}
    Bea: {cash: 0, shares: {CHI: 50}}
    Cy: {cash: 0, shares: {TM: 50, CHI: 10}}
  corporations:
    TM: {par: 90, cash: 450}
    NdM: {par: 80, reserved_percent: 10, trains: ["4"]}
    CHI: {par: 75, cash: 100, trains: ["3"], stations: [E6, D11, I10]}
when:
  - {action: buy_train, train: "5"}
  - {action: merge, corporation: NdM}
  - {action: place_station, hex: I10}
then:
  players: {Bea: {cash: 113, shares: {NdM: 10}}, Cy: {cash: 38}}
  corporations:
    CHI: {closed: true}
    # Its turn follows, with 20 for mail.
    NdM: {cash: 120, trains: ["4", "3"], stations: [O10, E6, I10], stations_left: 3, reserved_percent: 0}
---
name: If all decline, NdM picks one that has not started, and its share goes on sale
ruleset: 18mex
given:
  phase: "4"
  bank_trains: {"4": 0}
  round: {kind: operating, to_act: TM, step: trains}
  players:
    Al: {cash: 0, shares: {NdM: 50}}
    Bea: {cash: 0, shares: {CHI: 50}}
    Cy: {cash: 0, shares: {TM: 50, CHI: 10}}
  corporations:
    TM: {par: 90, cash: 450}
    NdM: {par: 80, reserved_percent: 10, trains: ["4"]}
    CHI: {par: 75, cash: 100, trains: ["3"], stations: [E6, D11, I10]}
when:
  - {action: buy_train, train: "5"}
  - {by: CHI, action: pass}
  - {by: NdM, action: merge, corporation: MC}
then:
  corporations:
    MC: {closed: true}
    NdM: {stations: [O10, I8], stations_left: 4, ipo_percent: 50}
---
name: NdM may not pick a company that is exempt
ruleset: 18mex
given:
  phase: "4"
  bank_trains: {"4": 0}
  round: {kind: operating, to_act: TM, step: trains}
  players:
    Al: {cash: 0, shares: {NdM: 50}}
    Bea: {cash: 0, shares: {CHI: 50}}
    Cy: {cash: 0, shares: {TM: 50, CHI: 10}}
  corporations:
    TM: {par: 90, cash: 450}
    NdM: {par: 80, reserved_percent: 10, trains: ["4"]}
    CHI: {par: 75, cash: 100, trains: ["3"], stations: [E6, D11, I10]}
when:
  - {action: buy_train, train: "5"}
  - {by: CHI, action: pass}
  - {by: NdM, action: merge, corporation: FCP}
then: {refused: nationalisation}
---
name: If NdM has not floated there is no merger, and the certificate limit rises
ruleset: 18mex
given:
  phase: "4"
  bank_trains: {"4": 0}
  round: {kind: operating, number: 2, to_act: TM, step: trains}
  players:
    Al: {cash: 100, shares: {NdM: 20, TM: 60, MC: 40, CHI: 30}}
    Bea: {}
    Cy: {}
    Di: {}
    Ed: {}
  corporations:
    TM: {par: 90, cash: 450}
    NdM: {par: 80, reserved_percent: 10}
    MC: {par: 70}
    CHI: {par: 70}
when:
  - {action: buy_train, train: "5"}
  - {player: Al, action: buy_share, corporation: CHI}
then:
  players: {Al: {certificates: 12}}
  corporations: {NdM: {ipo_percent: 80, reserved_percent: 0}, SPM: {closed: false}}
---
name: KCMO lays Copper Canyon for 60, and closes
ruleset: 18mex
given:
  phase: "3"
  round: {kind: operating, to_act: MC, step: track}
  players: {Al: {shares: {MC: 50}}, Bea: {}, Cy: {}}
  corporations: {MC: {par: 70, cash: 100, privates: [KCMO]}}
when:
  - {action: lay_tile, hex: F5, tile: "470", rotation: 0, private: KCMO}
then:
  corporations: {MC: {cash: 40, privates: []}}
---
name: KCMO is not sold in phase 2
ruleset: 18mex
given:
  round: {kind: operating, to_act: MC, step: track}
  players: {Al: {shares: {MC: 50}, privates: [KCMO]}, Bea: {}, Cy: {}}
  corporations: {MC: {par: 70, cash: 100}}
when:
  - {action: buy_private, private: KCMO, price: 40}
then: {refused: private_buy_in}
---
name: With the early sale it is, for up to 40
ruleset: 18mex+early-buy-of-kcmo
given:
  round: {kind: operating, to_act: MC, step: track}
  players: {Al: {shares: {MC: 50}, privates: [KCMO]}, Bea: {}, Cy: {}}
  corporations: {MC: {par: 70, cash: 100}}
when:
  - {action: buy_private, private: KCMO, price: 1}
then:
  corporations: {MC: {cash: 99, privates: [KCMO]}}
---
name: The early sale of KCMO is for no more than 40
ruleset: 18mex+early-buy-of-kcmo
given:
  round: {kind: operating, to_act: MC, step: track}
  players: {Al: {shares: {MC: 50}, privates: [KCMO]}, Bea: {}, Cy: {}}
  corporations: {MC: {par: 70, cash: 100}}
when:
  - {action: buy_private, private: KCMO, price: 41}
then: {refused: private_buy_in}
---
name: CdB is the second private sold
ruleset: 18mex+baja-variant
given:
  players: {Al: {}, Bea: {}, Cy: {}}
when:
  - {action: bid, private: MCAR, price: 20}
  - {action: bid, private: CdB, price: 30}
then:
  players: {Bea: {privates: [CdB]}}
---
name: CdB places a free station at Santa Rosalía, and stays open
ruleset: 18mex+baja-variant
given:
  round: {kind: operating, to_act: MC, step: track}
  players: {Al: {shares: {MC: 50}}, Bea: {}, Cy: {}}
  corporations: {MC: {par: 70, cash: 10, privates: [CdB]}}
when:
  - {action: place_station, hex: H3, private: CdB}
then:
  corporations: {MC: {cash: 10, stations: [I8, H3], privates: [CdB]}}
---
name: When all pass in the auction, a minor and its owner each get 15
ruleset: 18mex
given:
  players: {Al: {}, Bea: {}, Cy: {}}
when:
  - {action: bid, private: MCAR, price: 20}
  - {action: bid, private: KCMO, price: 40}
  - {action: bid, private: A, price: 50}
  - {action: pass}
  - {action: pass}
  - {action: pass}
then:
  players: {Cy: {cash: 590}}
  corporations: {A: {cash: 15}, B: {cash: 0}}
---
name: With hard rust the 6' takes the 4-trains at once
ruleset: 18mex+hard-rust-t4
given:
  phase: "6"
  round: {kind: operating, to_act: MC, step: trains}
  players: {Al: {shares: {MC: 50}}, Bea: {}, Cy: {}}
  corporations: {MC: {par: 70, cash: 600, trains: ["4"]}}
when:
  - {action: buy_train, train: 6'}
then:
  corporations: {MC: {trains: [6'], obsolete: []}}
---
name: Once another tile is on F5, the track step does not wait for KCMO
ruleset: 18mex
given:
  phase: "3"
  round: {kind: operating, to_act: CHI, step: track}
  players: {Al: {shares: {CHI: 50}}, Bea: {}, Cy: {}}
  corporations: {CHI: {par: 70, cash: 200, trains: ["2"], privates: [KCMO]}}
when:
  - {action: lay_tile, hex: G6, tile: "9", rotation: 0}
  - {action: lay_tile, hex: F5, tile: "9", rotation: 1}
then:
  round: {number: 2}
  corporations: {CHI: {privates: [KCMO]}}
---
name: With the extra yellow, a first turn has three tiles
ruleset: 18mex+triple-yellow-first-or
given:
  round: {kind: operating, to_act: CHI}
  players: {Al: {shares: {CHI: 50}}, Bea: {}, Cy: {}}
  corporations: {CHI: {par: 70, cash: 400, operated: false}}
when:
  - {action: lay_tile, hex: G6, tile: "9", rotation: 0}
  - {action: lay_tile, hex: F5, tile: "9", rotation: 1}
  - {action: lay_tile, hex: C6, tile: "9", rotation: 0}
then:
  corporations: {CHI: {cash: 240}}
---
name: A company that reaches Mexico City only through Puebla may lay the brown pair
ruleset: 18mex
given:
  phase: "5"
  round: {kind: operating, to_act: MEX, step: track}
  players: {Al: {shares: {MEX: 50}}, Bea: {}, Cy: {}}
  corporations: {MEX: {par: 70, cash: 100}}
  hexes:
    O10: {tile: 479MC, rotation: 0}
    P11: {tile: 479P, rotation: 0}
    Q12: {tile: "8", rotation: 2}
    P13: {tile: "478", rotation: 3}
when:
  - {action: lay_tile, hex: O10, tile: 485MC, rotation: 0}
then:
  hexes: {P11: {tile: 485P}}
  corporations: {MEX: {cash: 60}}
---
name: A minor cannot buy KCMO, so its track step does not wait for it
ruleset: 18mex
given:
  phase: "3"
  round: {kind: operating, to_act: B}
  players: {Al: {privates: [KCMO]}, Bea: {privates: [B]}, Cy: {}}
  corporations: {B: {president: Bea, cash: 60, trains: ["2"]}}
when:
  - {action: lay_tile, hex: K6, tile: "471", rotation: 2}
then: {round: {to_act: B, step: routes}}
---
name: With the delay, a minor outlasts the first 5-train too, and still brings its half share
ruleset: 18mex+delay-minor-close
given:
  phase: "4"
  bank_trains: {"4": 0}
  round: {kind: operating, number: 2, to_act: MC, step: trains}
  players: {Al: {shares: {MC: 50}, privates: [A]}, Bea: {}, Cy: {}}
  corporations: {A: {president: Al, cash: 30, trains: ["2"]}, MC: {par: 70, cash: 450}}
when:
  - {action: buy_train, train: "5"}
then:
  round: {kind: stock}
  players: {Al: {shares: {NdM: 5}}}
  corporations: {A: {closed: true}, NdM: {cash: 30}}
---
name: In phase 4 the minors have gone, and their cities are free
ruleset: 18mex
given:
  phase: "4"
  round: {kind: operating, to_act: MC}
  players: {Al: {shares: {MC: 50}}, Bea: {}, Cy: {}}
  corporations: {MC: {par: 70, stations: [I8, K6]}}
then:
  corporations: {A: {closed: true}, B: {closed: true}, C: {closed: true}, MC: {stations: [I8, K6]}}
---
name: With both half shares out, only the merger's share of NdM is still reserved
ruleset: 18mex
given:
  phase: "4"
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {NdM: 45}}, Bea: {shares: {NdM: 5}}, Cy: {}}
  corporations: {NdM: {par: 70}}
then:
  corporations: {NdM: {reserved_percent: 10, ipo_percent: 40, floated: true}}
---
name: Once its last share is out, NdM can sell out
ruleset: 18mex
given:
  phase: "6"
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {NdM: 60}}, Bea: {shares: {NdM: 40}}, Cy: {}}
  corporations: {NdM: {par: 70, trains: ["6"]}}
when: [{skip_to: next_round}]
then:
  corporations: {NdM: {price: 75}}
---
name: UdY may be started after its reserved share has been handed out
ruleset: 18mex
given:
  phase: "4"
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {UdY: 10}}, Bea: {}, Cy: {}}
  corporations: {UdY: {reserved_percent: 0}}
when:
  - {action: par, corporation: UdY, price: 60}
then:
  corporations: {UdY: {president: Bea, ipo_percent: 70}}
