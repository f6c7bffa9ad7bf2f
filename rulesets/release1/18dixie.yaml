# What release 1 said of 18dixie, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2': {count: 5, rusts_on: '4'}
    '3': {count: 5, rusts_on: 6+1}
    '4': {count: 4, rusts_on: 7+3}
    '5': {count: 4, rusts_on: 5D}
    '6': {count: 3}
    6+1: {count: 3}
    7+3: {count: 2}
    2D: {count: 5, available_from_phase: 7+3}
    4D: {same_card_as: 2D}
    5D: {count: 5, available_from_phase: 7+3}
  source: list
