# The corporations and privates of 1817, designed by Craig Bartell, Tim Flowers.
corporations:
  source: site
  A&S: {name: "Alton & Southern Railway", stations: 1}
  A&A: {name: Arcade and Attica, stations: 1}
  Belt: {name: Belt Railway of Chicago, stations: 1}
  Bess: {name: Bessemer and Lake Erie Railroad, stations: 1}
  B&A: {name: Boston and Albany Railroad, stations: 1}
  DL&W: {name: "Delaware, Lackawanna and Western Railroad", stations: 1}
  J: {name: "Elgin, Joliet and Eastern Railway", stations: 1}
  GT: {name: Grand Trunk Western Railroad, stations: 1}
  H: {name: Housatonic Railroad, stations: 1}
  ME: {name: Morristown and Erie Railway, stations: 1}
  NYOW: {name: "New York, Ontario and Western Railway", stations: 1}
  NYSW: {name: "New York, Susquehanna and Western Railway", stations: 1}
  PSNR: {name: "Pittsburgh, Shawmut and Northern Railroad", stations: 1}
  PLE: {name: Pittsburgh and Lake Erie Railroad, stations: 1}
  PW: {name: Providence and Worcester Railroad, stations: 1}
  R: {name: Rutland Railroad, stations: 1}
  SR: {name: Strasburg Railroad, stations: 1}
  UR: {name: Union Railroad, stations: 1}
  WT: {name: "Warren & Trumbull Railroad", stations: 1}
  WC: {name: West Chester Railroad, stations: 1}

privates:
  source: site
  PSM:
    name: Pittsburgh Steel Mill
    price: 40
    income: 0
    powers:
      city:
        when: [track_step]
        if: {owner: corporation}
        do: {kind: lay_tiles, hexes: [F13], tiles: [X00], forced: true, unbuilt: true, replaces_lay: true}
        uses: 1
      closes: {when: [used_up], do: {kind: close}}
  ME:
    name: Mountain Engineers
    price: 40
    income: 0
    powers:
      reward: {when: [always], if: {owner: corporation}, do: {kind: terrain_reward, terrain: mountain, amount: 20}}
  OBC:
    name: Ohio Bridge Company
    price: 40
    income: 0
    powers:
      rivers: {when: [always], if: {owner: corporation}, do: {kind: terrain_discount, terrain: water, amount: 10}}
      bridge:
        when: [own_turn]
        if: {owner: corporation, steps: [track, station, routes, dividend, trains]}
        do: {kind: hex_marker, hexes: [H3, G6, H9], amount: 10, others: same, one_per_hex: true}
        uses: 1
  UBC:
    name: Union Bridge Company
    price: 80
    income: 0
    powers:
      rivers: {when: [always], if: {owner: corporation}, do: {kind: terrain_discount, terrain: water, amount: 10}}
      bridge:
        when: [own_turn]
        if: {owner: corporation, steps: [track, station, routes, dividend, trains]}
        do: {kind: hex_marker, hexes: [H3, G6, H9], amount: 10, others: same, one_per_hex: true}
        uses: 2
  TS:
    name: Train Station
    price: 80
    income: 0
    powers:
      station: {when: [sold_to_corporation], do: {kind: give_stations, count: 1}}
      closes: {when: [stock_round_ends], if: {owner: corporation}, do: {kind: close}}
  MINC:
    name: Minor Coal Mine
    price: 30
    income: 0
    powers:
      build:
        when: [track_step]
        if: {owner: corporation}
        do: &mine
          kind: lay_tiles
          hexes: [B25, C20, C24, E18, F15, G12, G14, H11, H13, H15, I8, I10]
          tiles: ["7", "8", "9"]
          connected: true
          towards_stop: true
          free_terrain: true
          replaces_lay: true
        uses: 1
      mine: &mine_marker
        when: [power_used]
        do: {kind: hex_marker, amount: 10, others: same, passed: true, bars_track: true}
      closes: {when: [used_up], do: {kind: close}}
  CM:
    name: Coal Mine
    price: 60
    income: 0
    powers:
      build: {when: [track_step], if: {owner: corporation}, do: *mine, uses: 2}
      mine: *mine_marker
      closes: {when: [used_up], do: {kind: close}}
  MAJC:
    name: Major Coal Mine
    price: 90
    income: 0
    powers:
      build: {when: [track_step], if: {owner: corporation}, do: *mine, uses: 3}
      mine: *mine_marker
      closes: {when: [used_up], do: {kind: close}}
  MINM:
    name: Minor Mail Contract
    price: 60
    income: 0
    powers:
      mail:
        when: [privates_pay]
        if: {owner: corporation, has_train: true}
        do: {kind: give_cash, amount: 10}
  MAIL:
    name: Mail Contract
    price: 90
    income: 0
    powers:
      mail:
        when: [privates_pay]
        if: {owner: corporation, has_train: true}
        do: {kind: give_cash, amount: 15}
  MAJM:
    name: Major Mail Contract
    price: 120
    income: 0
    powers:
      mail:
        when: [privates_pay]
        if: {owner: corporation, has_train: true}
        do: {kind: give_cash, amount: 20}

options:
  volatility:
    name: Volatility
    summary: Thirteen more privates, sold from a pyramid with no subsidy.
    source: site
    removals: {city_tiles: {privates: [PSM, P16, P17, P24], count: 3}}
    opening_auction:
      replace: true
      value: {lots: tiers, least_bid: 0, opener: must_bid, next_turn: after_winner, tip: [PSM, P16, P17, P24]}
    privates:
      P12:
        name: Loan Shark
        price: 60
        income: 0
        powers:
          cash: {when: [sold_to_corporation], do: {kind: give_cash, amount: 60}}
          interest: {when: [always], if: {owner: corporation}, do: {kind: extra_interest, amount: 10}}
      P13:
        name: Ponzi Scheme
        price: 100
        income: 0
        powers:
          closes: {when: [launched], if: {corporation: owner}, do: {kind: close}}
      P14:
        name: Inventor
        price: 70
        income: 0
        powers:
          royalty:
            when: [train_bought, train_sold, train_rusts, train_discarded]
            if: {owner: corporation}
            do:
              kind: give_cash
              by_train: {"2": 20, "3": 30, "4": 40, "5": 50, "6": 60, "7": 70, "8": 80}
              once_per_type: true
      P15:
        name: Scrapper
        price: 40
        income: 0
        powers:
          scrap:
            when: [train_rusts]
            if: {corporation: owner}
            do: {kind: give_cash, by_train: {"2": 30, "2+": 30, "3": 75, "4": 150}}
      P16:
        name: Buffalo Rail Center
        price: 40
        income: 0
        powers:
          city:
            when: [track_step]
            if: {owner: corporation}
            do: {kind: lay_tiles, hexes: [C14], tiles: [X00], forced: true, unbuilt: true, replaces_lay: true}
            uses: 1
          closes: {when: [used_up], do: {kind: close}}
      P17:
        name: Toledo Industry
        price: 40
        income: 0
        powers:
          city:
            when: [track_step]
            if: {owner: corporation}
            do: {kind: lay_tiles, hexes: [D7], tiles: [X00], forced: true, unbuilt: true, replaces_lay: true}
            uses: 1
          closes: {when: [used_up], do: {kind: close}}
      P18:
        name: Express Track
        price: 30
        income: 0
        powers:
          fees: {when: [always], if: {owner: corporation}, do: {kind: lay_fees, fees: [10, 0]}}
      P19:
        name: Efficient Track
        price: 40
        income: 0
        powers:
          fees: {when: [always], if: {owner: corporation}, do: {kind: lay_fees, fees: [0, 10]}}
      P20:
        name: Golden Parachute
        price: 100
        income: 0
        powers:
          parachute:
            when: [taken_over]
            if: {corporation: owner}
            do: {kind: give_cash, amount: 100, to: president}
      P21:
        name: Station Subsidy
        price: 70
        income: 0
        powers:
          subsidy: {when: [always], if: {owner: corporation}, do: {kind: conversion_discount, amount: 50}}
      P22:
        name: Country Ranch
        price: 30
        income: 0
        powers:
          build:
            when: [track_step]
            if: {owner: corporation}
            do: &ranch
              kind: lay_tiles
              hexes: [B3, B11, B15, B19, B21, B23, C4, C16, C18, D5, D13, D15, D17, E4, E6, E8, E10,
                E12, E14, F5, F7, F11, G2, G4, G8, G10, H5, H7, I2, I4]
              tiles: ["7", "8", "9"]
              connected: true
              towards_stop: true
              not_beside: B
              replaces_lay: true
            uses: 1
          ranch: &ranch_marker
            when: [power_used]
            do: {kind: hex_marker, amount: 10, others: same, passed: true, bars_track: true, lost_beside: B}
          closes: {when: [used_up], do: {kind: close}}
      P23:
        name: Rural Ranch
        price: 60
        income: 0
        powers:
          build: {when: [track_step], if: {owner: corporation}, do: *ranch, uses: 2}
          ranch: *ranch_marker
          closes: {when: [used_up], do: {kind: close}}
      P24:
        name: Indianapolis Market
        price: 40
        income: 0
        powers:
          city:
            when: [track_step]
            if: {owner: corporation}
            do: {kind: lay_tiles, hexes: [F3], tiles: [X00], forced: true, unbuilt: true, replaces_lay: true}
            uses: 1
          closes: {when: [used_up], do: {kind: close}}
