# What release 1 said of 18esp, for rulesets of that time which extend it.
float_percent: {value: 40, source: site, basis: assumed}
capitalisation: {value: full, source: site, basis: assumed}
