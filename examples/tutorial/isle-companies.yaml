corporations:
  replace: true
  NR: {name: Norwick Railway, home: B2, stations: 2}
  SC: {name: Salt Coast Line, home: B6, stations: 3}
  HR: {name: Highcliff Railway, home: D2, stations: 2}
  EH: {name: Eastmouth Harbour, home: E5, stations: 2}

privates:
  replace: true
  Tram: {name: Kingstown Tramway, price: 20, income: 5}
  Quarry:
    price: 50
    income: 10
    powers:
      blasting:
        when: [always]
        if: {owner: corporation}
        do: {kind: terrain_discount, terrain: mountain, amount: 60}
