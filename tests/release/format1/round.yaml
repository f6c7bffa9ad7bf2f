format: 1
id: falling
title: "1830"
operating_round: 3
companies:
  - {id: A, price: 100, row: 0, column: 6, stack: 0}
  - {id: B, price: 90, row: 1, column: 6, stack: 0}
  - {id: C, price: 82, row: 2, column: 6, stack: 0}
moves:
  - {after: A, company: B, price: 76, row: 3, column: 6, stack: 0}
