id: forced-sale
name: A price falls in mid-round
summary: To pay for a train, North's president sells two shares of East before East has run.
operating_round: 9
market:
  - [70, 80, 90, 100, 110]
  - [60, 70, 80, 90, 100]
  - [50, 60, 70, 80, 90]
companies:
  - {id: North, price: 110, row: 0, column: 4, stack: 0, par: 100, number: 1, formed: 1, seat: 1,
     order_slot: 1, shares_in_player_hands: 6}
  - {id: East, price: 100, row: 0, column: 3, stack: 0, par: 90, number: 2, formed: 2, seat: 2,
     order_slot: 2, shares_in_player_hands: 9}
  - {id: West, price: 90, row: 0, column: 2, stack: 0, par: 80, number: 3, formed: 3, seat: 3,
     order_slot: 3, shares_in_player_hands: 10}
moves:
  - {after: North, company: East, price: 80, row: 2, column: 3, stack: 0}
