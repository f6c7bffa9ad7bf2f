id: priority-by-cash
name: Priority by cash
summary: Before each stock round the players change seats, so that the one with least cash goes first.
source: {work: site, at: 18 Los Angeles 2}
portable: true
requires: {rules: [stock_round_end]}

stock_round_end: {priority: cash}
order_by_cash: {first: least, counted: round_start}
