# The works that rulesets cite by id. `short` stands beside a value; `credit` goes in the sources.
list:
  short: Rules Difference List
  credit: >-
    18xx Rules Difference List, version 3-368 (15 November 2020), by Keith Thomasson and its
    contributors. It records what the printed rules say. Our encoding of it is model-labelled.
  url: http://www.fwtwr.com/18xx/rules_difference_list/single_list.htm
  # Its questions do not ask about these fields, so a title that it is silent on has no answer.
  silent_on:
    sold_out_move: [pool_penalty]
    pool_limit_exceptions: [last_block, emergency, bankruptcy, restructuring]
    holding_limit_exceptions: [market_zone, pool, exchange, price_protection, sell_down]
    company_purchases: [companies]
    advance_bids: [multiples]
    tile_lays: [fees, placement, first_turn_extra]
    dividend_move: [minors, half_payout]
    train_trading: [last_train]
    private_player_trade: [emergency]
    route_bonuses: [between_areas, destination, markers, named_stops, distance]
    route_restrictions: [rights, train_type, offboard_pairs, minor_stops, single_visit]
    special_trains: [express, best_of, doubling, local, goods, shared_track, gauges, higher_values]
site:
  short: 18xx.games
  credit: >-
    The titles as 18xx.games plays them (tobymao/18xx, commit 111f7f6), by Toby Mao and its
    contributors. These figures were not compared with the printed games.
  url: https://github.com/tobymao/18xx
records:
  short: recorded games
  credit: Games recorded by the players of 18xx.games.
  url: https://18xx.games
lost-atlas:
  short: Lost Atlas rulebook
  credit: >-
    Railways of the Lost Atlas (Asterisk Games, 2024, second printing), by Jacob Schacht and Kevin
    Delger, read through a translation of its rulebook and players' transcriptions of its parts.
guide-1889:
  short: 1889 players' guide
  credit: '"Operating Rounds, how do they work?", a player''s guide to 1889.'
