id: ties
name: Equal prices
summary: >-
  North and East share a space. West has the same price further right. Bay and Cape have one price
  in one column.
operating_round: 4
market:
  - [70, 80, 90, 100, 110]
  - [60, 70, 80, 90, 100]
  - [50, 60, 70, 80, 90]
  - [40, 60, 65, 70]
companies:
  - {id: North, price: 90, row: 0, column: 2, stack: 0, par: 70, number: 4, formed: 2, seat: 3,
     order_slot: 2, shares_in_player_hands: 8}
  - {id: East, price: 90, row: 0, column: 2, stack: 1, par: 90, number: 1, formed: 4, seat: 2,
     order_slot: 5, shares_in_player_hands: 6}
  - {id: West, price: 90, row: 1, column: 3, stack: 0, par: 80, number: 3, formed: 1, seat: 5,
     order_slot: 3, shares_in_player_hands: 10}
  - {id: Bay, price: 60, row: 3, column: 1, stack: 0, par: 100, number: 2, formed: 3, seat: 1,
     order_slot: 4, shares_in_player_hands: 7}
  - {id: Cape, price: 60, row: 2, column: 1, stack: 0, par: 70, number: 5, formed: 5, seat: 4,
     order_slot: 1, shares_in_player_hands: 5}
