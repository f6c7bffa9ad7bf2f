id: 1822mrs
name: 1822MRS
aliases: ["1822MRS: Medium Regional Scenario"]
designer: Simon Cutforth
extends: "1822"
include: [../maps/1822mrs.yaml, ../components/1822-regional.yaml]
source: list
summary: The Medium Regional Scenario of 1822.

starting_cash:
  value: {"2": 750, "3": 500, "4": 375, "5": 300, "6": 250, "7": 215}
  source: site
  note: Only 18xx.games has a figure for 2 players.
  replace: true
certificate_limit:
  value: {"2": 27, "3": 18, "4": 14, "5": 11, "6": 9, "7": 8}
  source: site
  note: Only 18xx.games has a figure for 2 players.
  replace: true
corporations:
  source: site
  "1": {delete: true}
  "2": {delete: true}
  "3": {delete: true}
  "4": {delete: true}
  "5": {delete: true}
  "6": {delete: true}
  "22": {delete: true}
  "23": {delete: true}
  CR: {delete: true}
  NBR: {delete: true}
  NER: {delete: true}
privates:
  source: site
  P17: {delete: true}
  P19: {delete: true}
  P20: {delete: true}
  P21: {delete: true}
  C5: {delete: true}
  C8: {delete: true}
  C10: {delete: true}
privates_left_out: {value: [P3, P4], source: site}
bid_boxes: {markers: {"2": 7}, source: site}
route_places: {same_hex_exceptions: [D35, H21, H37], source: site}

by_players:
  "2": {privates_left_out: {value: [P13, P14, P15, P16, P18], source: site}}

options:
  plus-expansion: {delete: true}
  plus-expansion-no-removals: {delete: true}
  plus-expansion-single-stack: {delete: true}
  starter:
    name: Starter
    summary: Uses privates P1, P2 and P5 to P14.
    source: site
    excludes: [advanced]
    privates_left_out: [P3, P4, P15, P16, P18]
  advanced:
    name: Advanced
    summary: Uses privates P1 to P12, and minor 14 is the first on offer.
    source: site
    privates_left_out: [P13, P14, P15, P16, P18]
    bid_boxes: {on_top: [P1, C1, "14"]}
