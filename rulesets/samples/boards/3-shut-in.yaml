id: Shut in by rivals
summary: Star's only track leads to a city that rival stations have filled.
company: Star
trains: [{size: 2}, {size: 3}]
layout: pointy
hexes:
  A2: {}
  A4: {}
  A6: {name: Capital, color: red, code: "offboard=revenue:70;path=a:0,b:_0"}
  B1: {name: Home, color: gray, code: "city=revenue:20;path=a:4,b:_0", tokens: [Star]}
  B3: {name: Gate, color: green, code: "city=revenue:30,slots:2;path=a:1,b:_0;path=a:4,b:_0", tokens: [Oak, Elm]}
  B5: {tile: 8, rotation: 1}
  B7: {}
