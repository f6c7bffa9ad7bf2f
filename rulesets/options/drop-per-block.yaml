id: drop-per-block
name: Drop per block
summary: A sale lowers the price one step, however many shares are sold.
source: {work: lost-atlas, at: pp. 10-11}
portable: true
requires: {rules: [sale_price_drop]}

sale_price_drop: {per: block}
