id: rights
name: Rights for sale
summary: A bridge to Imabari that comes with a private, a toll for Naruto and a right that doubles Matsuyama.
portable: true

rights:
  bridge: {price: 50, supply: 2, private: SMR, royalty: 40, bonus: {at: [F1], amount: 10}}
  toll: {price: 80, instead_of: tile, track_to: L7, opens: L7}
  edge: {price: 20, instead_of: station, companies: [IR], bonus: {again: [E2]}}
