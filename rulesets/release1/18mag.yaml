# What release 1 said of 18mag, for rulesets of that time which extend it.
capitalisation: {value: full, source: site, basis: assumed}
