summary: A town on the main line, a full city, and two cities on one hex. Try it under several titles.
title: "1830"
company: Red
trains: [{size: 2}, {size: 4}]
layout: pointy
hexes:
  B1: {name: West, color: red, code: "offboard=revenue:50;path=a:4,b:_0"}
  B3: {tile: 15, rotation: 1, tokens: [Red]}
  B5: {tile: 4, rotation: 1}
  B7: {tile: 14, rotation: 1, tokens: [Blue, Green]}
  B9: {name: East, color: red, code: "offboard=revenue:70;path=a:1,b:_0"}
  A4:
    color: green
    code: "city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:5,b:_1;path=a:_0,b:_1"
