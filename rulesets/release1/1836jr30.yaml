# What release 1 said of 1836jr30, for rulesets of that time which extend it.
private_buy_in:
  replace: true
  value: {from: '3', privates: all, until: end}
  source: site
