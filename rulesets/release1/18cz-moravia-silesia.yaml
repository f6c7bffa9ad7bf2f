# What release 1 said of 18cz-moravia-silesia, for rulesets of that time which extend it.
trains:
  replace: true
  value:
    '2': {count: 6, rusts_on: '4'}
    '3': {count: 5, rusts_on: 5+5}
    '4': {count: 3}
    4+4: {count: 3}
    5+5: {count: unlimited}
  source: list
by_players:
  '2':
    trains:
      replace: true
      value:
        '2': {count: 5, rusts_on: '4'}
        '3': {count: 4, rusts_on: 5+5}
        '4': {count: 3}
        4+4: {count: 2}
        5+5: {count: unlimited}
      source: list
