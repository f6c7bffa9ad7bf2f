# What release 1 said of 18uruguay, for rulesets of that time which extend it.
first_round_sales: {value: president_only, source: site}
capitalisation: {value: full, source: site, basis: assumed}
