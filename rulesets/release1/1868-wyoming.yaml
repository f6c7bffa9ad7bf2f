# What release 1 said of 1868-wyoming, for rulesets of that time which extend it.
float_percent: {value: 20, source: site, basis: assumed}
capitalisation: {value: incremental, source: site, basis: assumed}
