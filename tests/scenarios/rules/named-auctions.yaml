# Companies started as in 1817, on the board of 1889.
id: named-auctions
extends: "1889"
starting_price: from_bid
capitalisation: incremental
float_percent: president
certificates: {major: {share: 50, president: 100}}
home_token_timing: auction
launch_auction:
  kind: named
  company: major
  min_bid: 130
  max_bid: 400
  step: 5
  privates_pay: true
  sizes: {"2": [2], "3": [2, 5], "5": [10]}
rounds:
  merger: {label: MR, turns: companies, steps: [merge_or_convert]}
sequence:
  cycle: [stock, {round: operating, times: phase, each_followed_by: [merger]}]
mergers: {like: "1817"}
most_stations: 2
