name: A second tile costs its fee
ruleset: 1889+second-tile-fee
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: B5, tile: "9", rotation: 0}
  - {action: lay_tile, hex: C8, tile: "9", rotation: 2}
then: {corporations: {UR: {cash: 180}}}
---
name: Without the fee in hand the step ends after one tile
ruleset: 1889+second-tile-fee
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 19}}
when:
  - {action: lay_tile, hex: B5, tile: "9", rotation: 0}
  - {action: lay_tile, hex: C8, tile: "9", rotation: 2}
then: {refused: turn}
---
name: Open land costs the minimum
ruleset: island.yaml+minimum
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: B5, tile: "9", rotation: 0}
then: {corporations: {UR: {cash: 180}}}
---
name: Dearer terrain is paid in place of the minimum
ruleset: island.yaml+minimum
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "upgrade=cost:80,terrain:mountain"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
then: {corporations: {UR: {cash: 120}}}
---
name: A side is paid for when track meets across it
ruleset: island.yaml
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "border=edge:4,type:water,cost:40"}
    B6: {color: gray, code: "path=a:1,b:4"}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
then: {corporations: {UR: {cash: 160}}}
---
name: Pointing at a side costs nothing yet
ruleset: island.yaml
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "border=edge:4,type:water,cost:40"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
then: {corporations: {UR: {cash: 200}}}
---
name: Where each side pays, pointing is enough
ruleset: island.yaml+each-side
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "border=edge:4,type:water,cost:40"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
then: {corporations: {UR: {cash: 160}}}
---
name: A tile must run to a stub
ruleset: island.yaml
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "stub=edge:3"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
then: {refused: stubs}
---
name: A tile that runs to the stub is laid
ruleset: island.yaml
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "stub=edge:3"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "8", rotation: 1}
then: {refused: false}
---
name: Track does not cross a river inside a hex
ruleset: island.yaml
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "partition=a:0,b:3,type:water"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
then: {refused: partitions}
---
name: The river binds while a player owns the private
ruleset: island.yaml+bridge-rights
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {privates: [TR]}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "partition=a:0,b:3,type:water"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
then: {refused: partitions}
---
name: Once a corporation owns it, track may cross
ruleset: island.yaml+bridge-rights
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2], privates: [TR]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "partition=a:0,b:3,type:water"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
then: {refused: false}
---
name: A future label bars plain tiles of its colour
ruleset: island.yaml
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0;future_label=label:H,color:green"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "206", rotation: 4}
then: {refused: tiles}
---
name: Before that colour the hex takes plain tiles
ruleset: island.yaml
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "city=revenue:0;future_label=label:H,color:green"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: lay_tile, hex: B4, tile: "57", rotation: 1}
then: {refused: false}
---
name: Terrain is paid again at the first upgrade
ruleset: island.yaml+paid-again
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "upgrade=cost:80,terrain:mountain"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
  - {action: lay_tile, hex: B4, tile: "24", rotation: 1}
then: {hexes: {B4: {tile: "24"}}, corporations: {UR: {cash: 80}}}
---
name: A yellow tile on a listed hex earns its reward
ruleset: island.yaml+reward
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: B5, tile: "9", rotation: 0}
then: {corporations: {UR: {cash: 220}}}
---
name: Another hex earns nothing
ruleset: island.yaml+reward
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: C8, tile: "9", rotation: 2}
then: {corporations: {UR: {cash: 200}}}
---
name: A closed hex takes no tile
ruleset: island.yaml+closed
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: B5, tile: "9", rotation: 0}
then: {refused: closed_hexes}
---
name: It opens with its phase
ruleset: island.yaml+closed
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
  phase: 3
when:
  - {action: lay_tile, hex: B5, tile: "9", rotation: 0}
then: {refused: false}
---
name: A kind that never upgrades
ruleset: island.yaml+no-upgrades
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "206", rotation: 4}
then: {refused: tile_lays}
---
name: It lays two yellow tiles in its first turn
ruleset: island.yaml+no-upgrades
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, operated: false, stations: [B7]}}
when:
  - {action: lay_tile, hex: B5, tile: "9", rotation: 0}
  - {action: lay_tile, hex: C8, tile: "9", rotation: 2}
then: {refused: false}
---
name: A kind that is limited in colour
ruleset: island.yaml+yellow-only
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "206", rotation: 4}
then: {refused: tile_lays}
---
name: A turn's tiles may not be next to each other
ruleset: island.yaml+spread
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: C8, tile: "9", rotation: 2}
  - {action: lay_tile, hex: D9, tile: "8", rotation: 2}
then: {refused: tile_lays}
---
name: Apart, they may be laid
ruleset: island.yaml+spread
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: B5, tile: "9", rotation: 0}
  - {action: lay_tile, hex: C8, tile: "9", rotation: 2}
then: {refused: false}
---
name: A city must take the tile with the most exits
ruleset: island.yaml+widest
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
    A3: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "206", rotation: 4}
then: {refused: upgrade_exits}
---
name: A narrower tile will do where no wider one fits
ruleset: island.yaml+widest
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "206", rotation: 4}
then: {refused: false}
---
name: A listed upgrade turns a town into a city
ruleset: island.yaml+town-to-city
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2], trains: ["4"]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "town=revenue:0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
  phase: 4
when:
  - {action: lay_tile, hex: B4, tile: "58", rotation: 1}
  - {skip_to: next_turn}
  - {action: lay_tile, hex: B4, tile: "6", rotation: 1}
then: {hexes: {B4: {tile: "6"}}}
---
name: But not before its phase
ruleset: island.yaml+town-to-city
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2], trains: ["3"]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: "town=revenue:0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "58", rotation: 1}
  - {skip_to: next_turn}
  - {action: lay_tile, hex: B4, tile: "6", rotation: 1}
then: {refused: tiles}
---
name: A listed tile covers its hex as printed
ruleset: island.yaml+new-city
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: B5, tile: "6", rotation: 4}
then: {hexes: {B5: {tile: "6"}}}
---
name: But no other hex
ruleset: island.yaml+new-city
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: lay_tile, hex: C8, tile: "6", rotation: 2}
then: {refused: tiles}
---
name: A final tile is never upgraded
ruleset: island.yaml+final
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {code: ""}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "9", rotation: 1}
  - {skip_to: next_turn}
  - {action: lay_tile, hex: B4, tile: "24", rotation: 1}
then: {refused: tiles}
---
name: Paired tiles go down together, for the terrain of both
ruleset: island.yaml+paired
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: yellow, code: "path=a:1,b:4;label=W"}
    B6: {color: yellow, code: "path=a:1,b:4;label=E;upgrade=cost:60"}
    A5: {code: ""}
    C5: {code: ""}
  phase: 3
when:
  - {action: lay_tile, hex: B4, tile: "W", rotation: 0}
then: {hexes: {B6: {tile: E}}, corporations: {UR: {cash: 140}}}
