# Three spaces of one column are priced 67 on the 1830 market.
id: three-67s
title: "1830"
operating_round: 3
companies:
  - {id: PRR, price: 67, row: 6, column: 6, stack: 0}
  - {id: B&O, price: 67, row: 5, column: 6, stack: 0}
  - {id: NYC, price: 67, row: 6, column: 6, stack: 1}
  - {id: C&O, price: 90, row: 1, column: 6, stack: 0}
