# What release 1 said of 1866, for rulesets of that time which extend it.
top_of_market: {value: this_round, source: site}
