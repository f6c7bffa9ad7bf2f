# What release 1 said of 18scan, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2': {count: 6, rusts_on: '4'}
    1+1: {same_card_as: '2', rusts_on: '4'}
    '3': {count: 4, rusts_on: '5'}
    2+2: {same_card_as: '3', rusts_on: '5'}
    '4': {count: 3, rusts_on: 4D}
    3+3: {same_card_as: '4', rusts_on: 4D}
    '5': {count: 2}
    4+4: {same_card_as: '5'}
    5E: {count: 2, available_from_phase: '5'}
    4D: {count: 6, available_from_phase: 5E}
  source: list
