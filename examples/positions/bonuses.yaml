summary: Trains with their own reach, an east-west bonus, a port, and a destination for one train.
company: Red
trains:
  - {name: 3/5, reach: [{kinds: [city, town, offboard], pay: 3, visit: 5}]}
  - {name: 2D, reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 2, visit: 2}], multiplier: 2}
  - {name: 2H, reach: {hexes: 2}}
layout: pointy
hexes:
  B1: {name: West, color: red, code: "offboard=revenue:40;path=a:4,b:_0"}
  B3: {tile: 57, rotation: 1}
  B5: {tile: 63, tokens: [Red]}
  B7: {tile: 4, rotation: 1}
  B9: {name: East, color: red, code: "offboard=revenue:30;path=a:1,b:_0"}
  A6: {tile: 58, rotation: 4}
  A8: {name: Port, tile: 5, rotation: 0}
  C4: {tile: 7, rotation: 3}
  C6: {name: Capital, tile: 15, rotation: 1, tokens: [Blue]}
bonuses:
  east-west: {amount: 80, between: [[B1], [B9]]}
  port: {amount: 20, at: [A8]}
  destination: {amount: 50, at: [C6], once: true}
