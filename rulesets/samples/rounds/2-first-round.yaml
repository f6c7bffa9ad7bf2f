id: first-round
name: The first operating round
summary: Three companies have just started, each at its own price.
operating_round: 1
market:
  - [70, 80, 90, 100, 110]
  - [60, 70, 80, 90, 100]
  - [50, 60, 70, 80, 90]
companies:
  - {id: North, price: 100, row: 0, column: 3, stack: 0, par: 100, number: 2, formed: 3, seat: 3,
     order_slot: 2, shares_in_player_hands: 6}
  - {id: East, price: 90, row: 1, column: 3, stack: 0, par: 90, number: 3, formed: 1, seat: 1,
     order_slot: 1, shares_in_player_hands: 8}
  - {id: West, price: 80, row: 2, column: 3, stack: 0, par: 80, number: 1, formed: 2, seat: 2,
     order_slot: 3, shares_in_player_hands: 7}
