id: minors
name: Minors beside majors
summary: >-
  M1 and M2 are minor companies. A title that gives minors no place of their own ranks them with
  the rest.
operating_round: 5
market:
  - [70, 80, 90, 100, 110]
  - [60, 70, 80, 90, 100]
  - [50, 60, 70, 80, 90]
companies:
  - {id: North, price: 110, row: 0, column: 4, stack: 0, par: 90, number: 3, formed: 3, seat: 3,
     order_slot: 2, shares_in_player_hands: 6}
  - {id: East, price: 70, row: 1, column: 1, stack: 0, par: 100, number: 4, formed: 4, seat: 1,
     order_slot: 1, shares_in_player_hands: 8}
  - {id: M1, kind: minor, price: 50, row: 2, column: 0, stack: 0, par: 60, number: 1, formed: 2,
     seat: 2, order_slot: 4, shares_in_player_hands: 2}
  - {id: M2, kind: minor, price: 80, row: 1, column: 2, stack: 0, par: 70, number: 2, formed: 1,
     seat: 4, order_slot: 3, shares_in_player_hands: 3}
