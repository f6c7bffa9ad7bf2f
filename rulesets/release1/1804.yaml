# What release 1 said of 1804, for rulesets of that time which extend it.
pool_limit: {value: 50, source: site}
