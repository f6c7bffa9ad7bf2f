id: 1822nrs
name: 1822NRS
aliases: ["1822NRS: North Regional Scenario"]
designer: Simon Cutforth
extends: "1822"
include: [../maps/1822nrs.yaml, ../components/1822-regional.yaml]
source: site
summary: The North Regional Scenario of 1822.

starting_cash: {"2": 750, "3": 500, "4": 375, "5": 300, "6": 250, "7": 215}
certificate_limit: {"2": 27, "3": 16, "4": 13, "5": 10, "6": 9, "7": 8}
trains: {L: {avoids: {delete: true}}, LP: {avoids: {delete: true}}, "3": {count: 6}}
corporations:
  "11": {delete: true}
  "12": {delete: true}
  "13": {delete: true}
  "14": {delete: true}
  "17": {delete: true}
  "18": {delete: true}
  "19": {delete: true}
  "20": {delete: true}
  "21": {delete: true}
  "22": {delete: true}
  "23": {delete: true}
  "24": {delete: true}
  GWR: {delete: true}
  LBSCR: {delete: true}
  SECR: {delete: true}
  SWR: {delete: true}
  "15": {home: N29, home_city: 1}
  "16": {home: M30, home_city: 0}
  LNWR: {home: N29, home_city: 0}
  "26": {name: Hull and Selby Railway, kind: minor, home: N21, stations: 1}
  "27": {name: City of Glasgow Union Railway, kind: minor, home: E6, stations: 1}
  "28": {name: Maryport and Carlisle Railway, kind: minor, home: G12, stations: 1}
  "29": {name: Shropshire and Montgomeryshire Railway, kind: minor, home: E26, stations: 1}
privates:
  P5: {delete: true}
  P10: {delete: true}
  P17: {delete: true}
  C2: {delete: true}
  C3: {delete: true}
  C4: {delete: true}
  C9: {delete: true}
  P8: {powers: {build: {do: {not_with: [P11]}}}}
privates_left_out: []
bid_boxes: {on_top: [P1, C1], markers: {"2": 7}}
homes: {"14": {delete: true}}
stations_per_hex: [N29]
stubs: binding
upgrade_rule_exceptions: []
extra_upgrades: []
route_restrictions: none
route_places: {same_hex_exceptions: [F7, H21], replace: true}

by_players:
  "2": {privates_left_out: [P13, P14, P15, P16, P18, P19, P20, P21]}

options:
  plus-expansion: {delete: true}
  plus-expansion-no-removals: {delete: true}
  plus-expansion-single-stack: {delete: true}
