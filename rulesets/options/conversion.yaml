id: conversion
name: Five shares, then ten
summary: >-
  Much as in 18GB, a company starts with five shares. Once it has operated, its president may spend
  a stock turn on doubling them: the price drops two spaces, and the bank buys the new shares.
portable: true
source: {work: list, at: "16"}
certificates: {major: {share: 20, president: 40}}
conversion: {grows: five_to_ten, when: stock_round, price: two_spaces_down, new_shares: pool}
