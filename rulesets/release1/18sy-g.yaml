# What release 1 said of 18sy-g, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    2-x: {count: 7}
    3-x: {count: 7}
    4-x: {count: 4}
    5-x: {count: 3}
    6-x: {count: 2}
    9W: {count: unlimited, available_from_phase: 6-x}
    2M: {count: 1}
    '6': {count: 1}
  source: list
