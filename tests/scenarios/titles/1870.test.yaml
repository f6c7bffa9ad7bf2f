name: With an empty pool a company redeems any player's share, as the whole turn
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 100, cash: 150}}
when:
  - {action: redeem_share, corporation: MP, from: Ben}
then:
  corporations: {MP: {cash: 50, redeemed_percent: 10, price: 100}}
  players: {Ben: {cash: 500, shares: {MP: 10}}}
  round: {to_act: Ben}
---
name: The pool's share comes first
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 100, cash: 150, pool_percent: 10}}
when:
  - {action: redeem_share, corporation: MP, from: Ben}
then: {refused: redeeming}
---
name: A company that has not operated does not redeem
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 100, cash: 150, operated: false}}
when:
  - {action: redeem_share, corporation: MP, from: Ben}
then: {refused: redeeming}
---
name: A redemption may not cost the president the lead
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 40}}, Ben: {cash: 400, shares: {MP: 40}}}
  corporations: {MP: {par: 100, cash: 150}}
when:
  - {action: redeem_share, corporation: MP, from: Ann}
then: {refused: shares}
---
name: No redemption follows a sale in the same turn
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 100, cash: 150}}
when:
  - {action: sell_shares, corporation: MP, percent: 10}
  - {action: redeem_share, corporation: MP}
then: {refused: redeeming}
---
name: A reissue at 140 sets par at 110, and its shares are sold for the treasury
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 68, row: 0, column: 9, redeemed_percent: 20, ipo_percent: 0}}
when:
  - {action: reissue, corporation: MP}
  - {action: buy_share, corporation: MP}
then: {corporations: {MP: {par: 110, price: 140, cash: 110, ipo_percent: 10, reissued: true}}}
---
name: A reissue never lowers par
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 68, row: 0, column: 3, redeemed_percent: 20, ipo_percent: 0}}
when:
  - {action: reissue, corporation: MP}
then: {corporations: {MP: {par: 68, ipo_percent: 20, redeemed_percent: 0}}}
---
name: A reissue at 400 sets par at 300
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 68, row: 0, column: 20, redeemed_percent: 20, ipo_percent: 0}}
when:
  - {action: reissue, corporation: MP}
then: {corporations: {MP: {par: 300}}}
---
name: The original rules hold a reissue to 200
ruleset: "1870+original-rules"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 68, row: 0, column: 20, redeemed_percent: 20, ipo_percent: 0}}
when:
  - {action: reissue, corporation: MP}
then: {corporations: {MP: {par: 200}}}
---
name: Nothing is reissued while shares are unsold
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 10}}}
  corporations: {MP: {par: 68, redeemed_percent: 20, ipo_percent: 10}}
when:
  - {action: reissue, corporation: MP}
then: {refused: reissuing}
---
name: What reissued shares fetch redeems nothing in the same round
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 68, cash: 100, row: 0, column: 9, redeemed_percent: 20, ipo_percent: 0}}
when:
  - {action: reissue, corporation: MP}
  - {action: buy_share, corporation: MP}
  - {action: pass}
  - {action: redeem_share, corporation: MP, from: Ben}
then: {refused: reissue_proceeds}
---
name: A president who has sold in the round may not protect
ruleset: "1870"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 100}}
when:
  - {action: sell_shares, corporation: MP, percent: 10}
  - {action: pass}
  - {action: sell_shares, corporation: MP, percent: 10}
  - {action: pass}
then: {corporations: {MP: {price: 82}}, round: {step: trade_shares}}
---
name: Under the original rule, a president who has sold in the round may protect
ruleset: "1870+can-protect-if-sold"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 300, shares: {MP: 60}}, Ben: {cash: 400, shares: {MP: 20}}}
  corporations: {MP: {par: 100}}
when:
  - {action: sell_shares, corporation: MP, percent: 10}
  - {action: pass}
  - {action: sell_shares, corporation: MP, percent: 10}
  - {action: pass}
  - {action: protect, corporation: MP}
then: {corporations: {MP: {price: 90}}, players: {Ann: {shares: {MP: 60}}}}
---
name: A connection run goes from home to destination, in another company's turn
ruleset: "1870"
given:
  round: {kind: operating, to_act: MP, step: trains}
  players: {Ann: {cash: 0, shares: {TP: 60}}, Ben: {shares: {MP: 60}}}
  corporations:
    MP: {par: 100, cash: 80, home: N11, stations: [N11], trains: [2]}
    TP: {par: 90, home: N13, stations: [N13], trains: [3]}
  layout: pointy
  hexes:
    N11: {color: gray, code: "city=revenue:90;path=a:4,b:_0"}
    N13: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    N15: {color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    N17: {color: gray, code: "city=revenue:30;path=a:1,b:_0"}
when:
  - {action: pass}
  - {action: place_destination_station}
  - {action: run_routes}
  - {action: dividend, kind: payout}
then:
  players: {Ann: {cash: 54}}
  corporations: {TP: {arrived: true, price: 100, stations: [N13, N17]}}
  round: {to_act: TP, step: track}
---
name: Withholding a connection run leaves the price, and the charter forgoes the bonus
ruleset: "1870"
given:
  round: {kind: operating, to_act: MP, step: trains}
  players: {Ann: {shares: {TP: 60}}, Ben: {shares: {MP: 60}}}
  corporations:
    MP: {par: 100, cash: 80, home: N11, stations: [N11], trains: [2]}
    TP: {par: 90, home: N13, stations: [N13], trains: [3]}
  layout: pointy
  hexes:
    N11: {color: gray, code: "city=revenue:90;path=a:4,b:_0"}
    N13: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    N15: {color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    N17: {color: gray, code: "city=revenue:30;path=a:1,b:_0"}
when:
  - {action: pass}
  - {action: pass}
  - {action: run_routes}
  - {action: dividend, kind: withhold}
then: {corporations: {TP: {cash: 60, price: 90, stations: [N13]}}}
---
name: A connection run is never paid by half
ruleset: "1870"
given:
  round: {kind: operating, to_act: MP, step: trains}
  players: {Ann: {shares: {TP: 60}}, Ben: {shares: {MP: 60}}}
  corporations:
    MP: {par: 100, cash: 80, home: N11, stations: [N11], trains: [2]}
    TP: {par: 90, home: N13, stations: [N13], trains: [3]}
  layout: pointy
  hexes:
    N11: {color: gray, code: "city=revenue:90;path=a:4,b:_0"}
    N13: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    N15: {color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    N17: {color: gray, code: "city=revenue:30;path=a:1,b:_0"}
when:
  - {action: pass}
  - {action: place_destination_station}
  - {action: run_routes}
  - {action: dividend, kind: half}
then: {refused: partial_payout}
---
name: A richer route will not do for a connection run
ruleset: "1870"
given:
  round: {kind: operating, to_act: MP, step: trains}
  players: {Ann: {shares: {TP: 60}}, Ben: {shares: {MP: 60}}}
  corporations:
    MP: {par: 100, cash: 80, home: N11, stations: [N11], trains: [2]}
    TP: {par: 90, home: N13, stations: [N13], trains: [3]}
  layout: pointy
  hexes:
    N11: {color: gray, code: "city=revenue:90;path=a:4,b:_0"}
    N13: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    N15: {color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    N17: {color: gray, code: "city=revenue:30;path=a:1,b:_0"}
when:
  - {action: pass}
  - {action: place_destination_station}
  - {action: run_routes, routes: [["3", [[N11, N13], [N13, N15]]]]}
then: {refused: destinations}
---
name: A train that is too short does not connect
ruleset: "1870"
given:
  round: {kind: operating, to_act: MP, step: trains}
  players: {Ann: {shares: {TP: 60}}, Ben: {shares: {MP: 60}}}
  corporations:
    MP: {par: 100, cash: 80, home: N11, stations: [N11], trains: [2]}
    TP: {par: 90, home: N13, stations: [N13], trains: [2]}
  layout: pointy
  hexes:
    N11: {color: gray, code: "city=revenue:90;path=a:4,b:_0"}
    N13: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    N15: {color: gray, code: "town=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    N17: {color: gray, code: "city=revenue:30;path=a:1,b:_0"}
when:
  - {action: pass}
then: {corporations: {TP: {arrived: false}}, round: {to_act: TP, step: track}}
---
name: In its first turn the SSW bridges its home free, and still has its own lays
ruleset: "1870"
given:
  round: {kind: operating, to_act: SSW, step: track}
  players: {Ann: {shares: {SSW: 60}}, Ben: {}}
  corporations: {SSW: {par: 100, cash: 200, stations: [H17], privates: [MRBC], operated: false}}
  phase: 2
when:
  - {action: lay_tile, hex: H17, tile: 57, rotation: 1, private: MRBC}
  - {action: lay_tile, hex: H15, tile: 9, rotation: 1}
then: {corporations: {SSW: {privates: [MRBC]}}, round: {step: track}}
---
name: The home bridge is free
ruleset: "1870"
given:
  round: {kind: operating, to_act: SSW, step: track}
  players: {Ann: {shares: {SSW: 60}}, Ben: {}}
  corporations: {SSW: {par: 100, cash: 200, stations: [H17], privates: [MRBC], operated: false}}
  phase: 2
when:
  - {action: lay_tile, hex: H17, tile: 57, rotation: 1, private: MRBC}
then: {corporations: {SSW: {cash: 200}}}
---
name: The bridged home is not upgraded in that turn
ruleset: "1870"
given:
  round: {kind: operating, to_act: SSW, step: track}
  players: {Ann: {shares: {SSW: 60}}, Ben: {}}
  corporations: {SSW: {par: 100, cash: 200, stations: [H17], privates: [MRBC], operated: false}}
  phase: 2
when:
  - {action: lay_tile, hex: H17, tile: 57, rotation: 1, private: MRBC}
  - {action: lay_tile, hex: H17, tile: 14, rotation: 1}
then: {refused: privates}
---
name: After its first turn the bridge only takes 40 off
ruleset: "1870"
given:
  round: {kind: operating, to_act: SSW, step: track}
  players: {Ann: {shares: {SSW: 60}}, Ben: {}}
  corporations: {SSW: {par: 100, cash: 200, stations: [H17], privates: [MRBC], operated: true}}
  phase: 2
when:
  - {action: lay_tile, hex: H17, tile: 57, rotation: 1, private: MRBC}
then: {corporations: {SSW: {cash: 180}}}
---
name: An open port leaves its private open
ruleset: "1870"
given:
  round: {kind: operating, to_act: MP, step: track}
  players: {Ann: {shares: {MP: 60}}, Ben: {}}
  corporations: {MP: {par: 100, privates: [GSC]}}
  phase: 2
when:
  - {action: assign, private: GSC, hex: N17}
then: {corporations: {MP: {markers: [N17], privates: [GSC]}}}
---
name: Closing the port closes its private
ruleset: "1870"
given:
  round: {kind: operating, to_act: MP, step: track}
  players: {Ann: {shares: {MP: 60}}, Ben: {}}
  corporations: {MP: {par: 100, privates: [GSC]}}
  phase: 2
when:
  - {action: assign, private: GSC, hex: N17}
  - {action: assign, private: GSC, hex: N17}
then: {corporations: {MP: {markers: [N17], privates: []}}}
---
name: The port does not move
ruleset: "1870"
given:
  round: {kind: operating, to_act: MP, step: track}
  players: {Ann: {shares: {MP: 60}}, Ben: {}}
  corporations: {MP: {par: 100, privates: [GSC]}}
  phase: 2
when:
  - {action: assign, private: GSC, hex: N17}
  - {action: assign, private: GSC, hex: N7}
then: {refused: privates}
