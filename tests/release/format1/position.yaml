format: 1
id: line
title: "1830"
company: Red
trains: ["3", {name: 2D, reach: [{kinds: [city, town, offboard], pay: 2, visit: 2}], multiplier: 2}]
layout: pointy
hexes:
  B1: {name: West, color: red, code: "offboard=revenue:40;path=a:4,b:_0"}
  B3: {tile: 57, rotation: 1, tokens: [Red]}
  B5: {stops: [{kind: town, revenue: 10}], track: [[e1, s0], [s0, e4]]}
  B7: {tile: 14, rotation: 1, tokens: [Blue]}
bonuses:
  port: {amount: 20, at: [B7]}
claimed:
  - {train: "3", stops: [B1, B3, B5]}
