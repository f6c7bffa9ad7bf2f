# What release 1 said of 1854, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2': {count: 6, rusts_on: '4'}
    '3': {count: 5, rusts_on: '6'}
    '4': {count: 4, rusts_on: '8'}
    '5': {count: 3}
    '6': {count: 2}
    '8': {count: 5}
    OE: {count: 5}
    1+: {count: 6, available_from_phase: '2', rusts_on: '4'}
    2+: {count: 4, available_from_phase: '3', rusts_on: '5'}
    3+: {count: 3, rusts_on: '6'}
  source: list
