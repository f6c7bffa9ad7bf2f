# What release 1 said of 18ny-1e, for rulesets of that time which extend it.
private_buy_in:
  replace: true
  value: {from: 4H, privates: all, until: end}
  source: site
