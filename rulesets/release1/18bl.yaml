# What release 1 said of 18bl, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2':
      count: 7
      obsolete_on: ['4', SB4]
    '3': {count: 4}
    SB3:
      count: 3
      obsolete_on: ['6', SB6]
    '4': {count: 3, obsolete_on: 3+3}
    SB4: {count: 2, obsolete_on: 3+3}
    '5': {count: 3}
    SB5: {count: 2}
    '6': {count: 2}
    SB6: {count: 2}
    3+3: {count: 4, available_from_phase: '6'}
    BW-A:
      count: 3
      available_from_phase: '3'
      obsolete_on: ['5', SB5]
    BW-B: {count: 4, available_from_phase: '5'}
  source: list
