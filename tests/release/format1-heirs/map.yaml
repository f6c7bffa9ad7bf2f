map:
  layout: flat
  hexes:
    A3: {name: West Ferry, color: red, code: 'offboard=revenue:yellow_30|green_50;path=a:4,b:_0;path=a:5,b:_0'}
    B2: {name: Norwick, code: 'city=revenue:0'}
    B4: ''
    B6: {name: Saltby, code: 'city=revenue:0'}
    C1: ''
    C3: {name: Mill End, code: 'town=revenue:0'}
    C5: upgrade=cost:60,terrain:mountain
    C7: ''
    D2: {name: Highcliff, code: 'city=revenue:0'}
    D4: {name: Kingstown, code: 'city=revenue:0'}
    D6: ''
    E3: ''
    E5: {name: Eastmouth, code: 'city=revenue:0'}
    F4: {name: East Ferry, color: red, code: 'offboard=revenue:yellow_20|green_60;path=a:1,b:_0;path=a:2,b:_0'}
