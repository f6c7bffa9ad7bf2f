# What release 1 said of 18sj, for rulesets of that time which extend it.
certificate_limit_changes:
  replace: true
  value:
    counts: companies
    table:
      '7': {'2': 26, '3': 17, '4': 13, '5': 11, '6': 9}
      '8': {'2': 30, '3': 20, '4': 15, '5': 12, '6': 10}
      '9': {'2': 35, '3': 23, '4': 18, '5': 14, '6': 12}
      '10': {'2': 39, '3': 26, '4': 20, '5': 16, '6': 13}
  source: site
