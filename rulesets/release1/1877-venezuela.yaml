# What release 1 said of 1877-venezuela, for rulesets of that time which extend it.
capitalisation: {value: incremental, source: site, basis: assumed}
