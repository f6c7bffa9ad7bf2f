# What a teacher would tell a table that knows the first title and plays the second tonight.
#
# Model-labelled: a model listed these from the sources (Keith Thomasson's 18xx Rules Difference List
# and a model's notes on 18xx.games at 111f7f6) before it had seen any report or ruleset of this project.
# Change a point only where it is wrong against those sources.
# The `first` pairs guided the brief's design; the `second` pairs were first read once that was done.
first:
  1846 1817:
    shorts: Players can sell shares short, and then owe their dividends.
    loans: Companies take loans of 100, at interest that rises with the loans out.
    mergers: Companies merge in a round that follows each operating round.
    sizes: Companies have 2, 5 or 10 shares, and can convert to a larger size.
    acquisitions: Companies are auctioned off to other companies in acquisition rounds.
    launch: A company is started by auction, with a home that the bidder chooses.
    liquidation: No president pays for a train; a company that ends its turn without one is liquidated.
    export: A train is exported after each operating round.
    opening: Privates are auctioned, not drafted.
    end: The bank never breaks; the first 8-train brings the end.
  1830 1856:
    loans: Companies can borrow 100 a turn, at 10 interest.
    national: At the first 6-train, companies that cannot repay their loans fold into the government railway.
    float: The part that must be sold to start a company rises from 20% to 60% as the trains go.
    capital: Early companies get money share by share; only late ones get full capital.
    destination: The money for an early company's second half is held back until it reaches its destination.
    turn: A stock turn is sell then buy or buy then sell, never sell, buy, sell.
    trains: The trains cost more.
    towns: Late in the game, towns can become cities or plain track.
    rights: Bridge, tunnel and port rights add to a route's revenue.
  1830 1846:
    draft: Privates are drafted, not auctioned.
    capital: A company floats on its president's certificate and gets money only as its shares sell.
    issue: Companies issue and redeem their own shares.
    half: A company may pay half.
    jumps: The price moves by how the payout compares with it, up to three spaces.
    sales: Only a president's sale drops the price, and by one space in all.
    lays: A company lays two tiles a turn, at most one an upgrade, and pays at least 20 for each.
    reversed: The first operating round goes from the lowest price up.
    east_west: A route from east to west earns a bonus.
    trains: Some trains visit more stops than they count, such as the 3/5.
  1830 1889:
    float: A company floats at 50%, not 60%.
    turn: A stock turn is sell then buy or buy then sell, never sell, buy, sell.
    bank: The bank is 7,000, not 12,000.
    cash: Players start with less, 420 or 390.
    certificates: The certificate limits are lower.
    brown: There is no brown zone in which to buy several shares at once.
    forced: A president's cash cannot go towards another company's train.
    privates: The privates and their powers differ, such as a port and free mountains.
    diesel: Off-board areas pay diesels more.
  1830 1822:
    bids: Privates, minors and concessions are bid for in boxes during stock rounds.
    minors: There are one-owner minor companies, which operate first and always pay half.
    concessions: An early major is started with its concession.
    acquisition: Majors acquire minors.
    destination: Each major has a destination, which counts twice on a run from home.
    capital: Early majors get money share by share, not all on floating.
    dividends: Majors may pay half, and the price rises only if the payout reaches it.
    order: Players are reseated by cash after each stock round.
    trains: The game opens with L-trains, which run one city and turn into 2-trains.
    debt: Nobody goes bankrupt; a player short of cash borrows at 50%.
  1830 1867:
    minors: Players start one-owner minors by auction in stock rounds.
    mergers: Minors convert or merge into majors in merger rounds.
    loans: Companies take loans of 50 when they are short.
    national: A company with no train is nationalised; its president never pays for one.
    capital: A major gets money only as its shares sell.
    dividends: Majors may pay half, and the price rises only if the payout reaches it.
    lays: A company may lay a second tile for 20.
    sales: Only a president's sale drops the price, and by one space in all.
    towns: Towns need not use up a train's stops.
    end: The first 8-train brings the end.
  1830 1870:
    protection: A president may buy shares as they are sold, to protect the price.
    redeem: Companies redeem their shares and reissue them.
    destination: Reaching its destination gives a company an extra run, and that city then counts twice.
    half: A company may pay half.
    lays: A company lays two yellow tiles or one upgrade.
    treasury: Unsold shares pay the company, and pool shares do not.
    market: The market has a ledge that stops a small fall.
    trains: There are no diesels; the trains run on to 8, 10 and 12.
    turn: A stock turn is sell then buy or buy then sell, never sell, buy, sell.
  1830 1849:
    hexes: Trains count hexes, not stops.
    gauge: There is narrow-gauge track, cheaper in mountains and counted differently.
    float: A company floats at 20%.
    capital: A company gets money only as its shares sell.
    issue: Companies deal in their own shares in operating rounds.
    rise: The price rises only if the payout reaches it.
    pool: Shares in the pool drop the price at the end of a stock round.
    selling: Shares cannot be sold until the company has operated.
    treasury: Unsold shares pay the company, and pool shares do not.
  1830 1860:
    insolvency: No president pays for a train; a company without one is insolvent and leases one.
    receivership: The president's certificate can be sold to the pool, and a receiver then runs the company.
    holding: A player may hold all of a company.
    jumps: The price rises up to four spaces, by how the payout compares with it.
    trains: Trains have a separate allowance for small stations and halts.
    network: A company's runs must touch one another, and one must visit its home.
    blocking: One train may pass through a city that rivals have filled.
    half_price: Shares of a company with no train sell at half price.
    lays: A company may lay two yellow tiles.
    float: A company floats at 50%.
  1830 1880:
    rounds: A stock round comes when the last train of a type goes, not after a set number of operating rounds.
    order: Companies operate in a fixed order chosen when they start, not by price.
    investors: Foreign investors operate as minors, with leased trains.
    permits: A company builds only in the phases that its permit covers.
    communism: From the first 4-train to the first 6, prices freeze and presidents cannot sell.
    float: The part that must be sold to start a company rises from 20% to 60%.
    capital: A company gets half its capital at first and the rest later.
    export: If nobody buys a train for a whole round, the rest of that type are removed.
    debt: Nobody goes bankrupt; a player short of cash borrows at 50%.
    holding: A player may hold all of a company.
second:
  1889 18MEX:
    minors: Three minors come with privates, pay half, and later close for shares.
    national: At the first 5-train a company can merge into the national railway, NdM.
    mail: A company with a train gets its home city's value as mail each turn.
    lays: A company lays two yellow tiles or one upgrade.
    towns: Towns do not use up a train's stops.
    one_train: Early on, a company may buy only one train a turn from the bank.
    doubling: The last train is a 4D, which doubles its cities.
    end: The game also ends when a price reaches 200.
  1830 18EU:
    minors: The game opens with an auction of minors, not privates.
    minor_pay: Minors operate first and pay half to their owner.
    exchange: Corporations are started from minors, and minors are exchanged for shares.
    capital: A corporation floats at 50% and gets money as its shares sell.
    issue: Corporations issue and redeem their own shares.
    dividends: Corporations may pay half, and the price rises only if the payout reaches it.
    towns: Towns do not use up a train's stops.
    pullman: A Pullman counts one city again.
    bonus: A route between two off-board areas earns a bonus.
    bankruptcy: The game goes on after a bankruptcy.
  1846 1830:
    opening: Privates are auctioned, not drafted.
    float: A company floats at 60%.
    capital: A company gets all its capital on floating.
    issue: Companies cannot issue or redeem shares.
    half: There is no half pay.
    rise: Any payout moves the price one space.
    sales: Anybody's sale drops the price, a row for each share.
    lays: A company lays one tile a turn.
    bankruptcy: A bankruptcy ends the game.
    zones: The market has zones that lift the certificate and holding limits.
  1822 1822MX:
    national: There is a national railway, NdeM, with no president, that operates last.
    growth: Unbid minors and their trains go to NdeM.
    privatisation: At the first 7-train NdeM is cashed out and its stations are auctioned.
    cubes: Builder cubes cut the cost of terrain.
    market: The market is one row.
    sales: A president's sale drops the price a space for each share, and anybody else's one space in all.
    concession: The FCM concession comes with a minor.
  1830 1828:
    systems: Two companies can merge into a system in a stock round.
    system_turn: A system lays two tiles and keeps two sets of trains.
    opening: Privates are auctioned in rows by value.
    order: Players act in the order in which they passed.
    sold_out: A sold-out company can rise several spaces.
    coal: The Virginia coalfields need a coal marker.
    trains: The 3+D doubles its revenue, and the 8E skips towns.
    end: The first diesel brings the end.
