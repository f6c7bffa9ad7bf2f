# What release 1 said of 18chesapeake-otr, for rulesets of that time which extend it.
private_buy_in:
  replace: true
  value: {from: '3', privates: all, until: end}
  source: site
top_of_market: {value: this_round, source: site}
