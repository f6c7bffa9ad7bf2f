id: Towns on the way
summary: Two towns lie between Star's home and the big cities.
company: Star
trains: [{size: 2}, {size: 3}]
layout: pointy
hexes:
  A2: {}
  A4: {name: Port, color: red, code: "offboard=revenue:50;path=a:0,b:_0"}
  A6: {}
  B1: {name: Home, tile: 5, rotation: 4, tokens: [Star]}
  B3: {color: yellow, code: "town=revenue:10;path=a:1,b:_0;path=a:3,b:_0"}
  B5: {}
  B7: {name: Capital, color: red, code: "offboard=revenue:60;path=a:0,b:_0"}
  C2: {tile: 58, rotation: 2}
  C4: {name: Mill, tile: 57, rotation: 1}
  C6: {tile: 8, rotation: 1}
