format: 1
id: early-float
titles: [isle]
float_percent: 30
capitalisation: incremental
