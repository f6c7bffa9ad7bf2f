# What release 1 said of 1761, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    2+: {count: unlimited, obsolete_on: '4'}
    3+: {count: 5, obsolete_on: '6'}
    '4': {count: 4}
    '5': {count: 3}
    '6': {count: unlimited}
  source: list
