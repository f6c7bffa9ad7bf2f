id: drop-per-share
name: Drop per share
summary: Each share sold lowers the price one step.
source: {work: lost-atlas, at: p. 4}
portable: true
requires: {rules: [sale_price_drop]}

sale_price_drop: {per: share}
