id: Two cities on one hex
summary: A loop of track leaves one of the twin cities and comes back to the other.
company: Star
trains: [{size: 3}]
layout: pointy
hexes:
  A2: {}
  A4: {tile: 5, rotation: 5}
  A6: {}
  B1: {name: West, color: red, code: "offboard=revenue:30;path=a:4,b:_0"}
  B3:
    name: Twins
    color: green
    code: "city=revenue:40;city=revenue:40;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_1"
    tokens: {0: [Star]}
  B5: {tile: 7, rotation: 1}
  B7: {}
