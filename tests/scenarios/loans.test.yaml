name: A loan brings 100 and moves the price left
ruleset: 1889+loans
given:
  round: {kind: operating, to_act: KO, step: track}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2]}, IR: {par: 65}}
when:
  - {action: take_loan}
then: {corporations: {KO: {cash: 100, loans: 1, price: 90}}}
---
name: A company at its limit cannot borrow
ruleset: 1889+loans
given:
  round: {kind: operating, to_act: KO, step: track}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], loans: 5}, IR: {par: 65}}
when:
  - {action: take_loan}
then: {refused: loans}
---
name: The trains step waits for a company that could buy only on loans
ruleset: 1889+loans
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2]}, IR: {par: 65}}
when:
  - {action: take_loan}
  - {action: buy_train, train: 2, price: 80}
then: {corporations: {KO: {cash: 20, trains: [2, 2]}}}
---
name: Five loans out cost 5 each, and the turn's new loan does not raise the rate
ruleset: 1889+loans
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], loans: 2}, IR: {par: 65, loans: 3}}
when:
  - {action: take_loan}
  - {action: pass}
then: {interest_rate: 5, corporations: {KO: {cash: 85}}}
---
name: Six loans out cost 10 each
ruleset: 1889+loans
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], cash: 50, loans: 3}, IR: {par: 65, loans: 3}}
when:
  - {action: pass}
then: {interest_rate: 10, corporations: {KO: {cash: 20}}}
---
name: A company short of its interest borrows, and pays on the new loan too
ruleset: 1889+loans
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], loans: 1}, IR: {par: 65}}
when:
  - {action: pass}
then: {corporations: {KO: {cash: 90, loans: 2, price: 90}}}
---
name: Repaying moves the price right
ruleset: 1889+loans
given:
  round: {kind: operating, to_act: KO, step: loans}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], cash: 120, loans: 1}, IR: {par: 65}}
when:
  - {action: repay_loan}
then: {corporations: {KO: {cash: 20, loans: 0, price: 110}}}
---
name: After borrowing at the loans step it cannot repay
ruleset: 1889+loans
given:
  round: {kind: operating, to_act: KO, step: loans}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], cash: 120, loans: 1}, IR: {par: 65}}
when:
  - {action: take_loan}
  - {action: repay_loan}
then: {refused: loans}
---
name: Interest comes from the treasury in tens, then from the revenue
ruleset: rules/government-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: interest, revenue: 50}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], cash: 27, loans: 4}, IR: {par: 65}}
when:
  - {action: dividend, kind: payout}
then: {corporations: {KO: {cash: 7}}, players: {Al: {cash: 65}}}
---
name: The president sells shares for interest that nothing else covers
ruleset: rules/government-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: interest}
  players: {Al: {cash: 5, shares: {KO: 50, IR: 20}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], loans: 3}, IR: {par: 65}}
when:
  - {action: sell_shares, corporation: IR, percent: 10}
then: {players: {Al: {cash: 40}}}
---
name: A debtor may not sell more than is needed
ruleset: rules/government-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: interest}
  players: {Al: {cash: 5, shares: {KO: 50, IR: 20}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], loans: 3}, IR: {par: 65}}
when:
  - {action: sell_shares, corporation: IR, percent: 20}
then: {refused: emergency_sales}
---
name: A debtor who can raise the money may not go bankrupt
ruleset: rules/government-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: interest}
  players: {Al: {cash: 5, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], loans: 3}, IR: {par: 65}}
when:
  - {action: bankrupt}
then: {refused: bankruptcy}
---
name: A debtor with nothing to sell goes bankrupt
ruleset: rules/government-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: interest}
  players: {Al: {cash: 5, shares: {KO: 20}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], loans: 2, pool_percent: 50}, IR: {par: 65}}
when:
  - {action: bankrupt}
then: {end: bankrupt, players: {Al: {cash: 0}}}
---
name: A loan after the interest brings 90, and only one is allowed
ruleset: rules/government-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: interest}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2]}, IR: {par: 65}}
when:
  - {action: take_loan}
  - {action: take_loan, by: KO}
then: {refused: loans, corporations: {KO: {cash: 90}}}
---
name: Loans over the limit are repaid, by the president if need be
ruleset: rules/government-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: loans}
  players: {Al: {cash: 150, shares: {KO: 20}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], cash: 30, loans: 3, pool_percent: 30}, IR: {par: 65}}
then: {players: {Al: {cash: 80}}, corporations: {KO: {cash: 0, loans: 2}}}
---
name: Each loan takes 10 off every share
ruleset: rules/government-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: track}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, loans: 2}, IR: {par: 65}}
then: {players: {Al: {worth: 450}}}
---
name: A forced train is bought on the fewest loans
ruleset: rules/automatic-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, cash: 10}, IR: {par: 65}}
  hexes: {J5: {tile: 58, rotation: 2}}
when:
  - {action: buy_train, train: 2, price: 80}
then: {players: {Al: {cash: 50}}, corporations: {KO: {cash: 20, loans: 2}}}
---
name: An automatic loan cannot be taken by choice
ruleset: rules/automatic-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: track}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, cash: 10}, IR: {par: 65}}
when:
  - {action: take_loan}
then: {refused: turn}
---
name: After the interest every loan that the cash covers is repaid
ruleset: rules/automatic-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: interest}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], cash: 120, loans: 3}, IR: {par: 65}}
then: {corporations: {KO: {cash: 5, loans: 1}}}
---
name: A company that cannot pay at its limit fails
ruleset: rules/automatic-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: interest}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, trains: [2], cash: 10, loans: 5}, IR: {par: 65}}
then: {corporations: {KO: {closed: true}}, players: {Al: {cash: 35}}}
---
name: At the end each loan moves the price left
ruleset: rules/automatic-loans.yaml
given:
  round: {kind: operating, to_act: KO, step: track}
  players: {Al: {cash: 50, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, loans: 2}, IR: {par: 65}}
when:
  - {action: end_game}
then: {corporations: {KO: {price: 80}}, players: {Al: {worth: 450}}}
---
name: A president with nothing to sell borrows the rest, and owes half as much again
ruleset: rules/borrowing-players.yaml
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {Al: {cash: 55, shares: {KO: 20}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, cash: 10, pool_percent: 50}, IR: {par: 65}}
  hexes: {J5: {tile: 58, rotation: 2}}
when:
  - {action: buy_train, train: 2, price: 80}
then: {players: {Al: {cash: 0, debt: 23}}}
---
name: A president who can sell may not borrow
ruleset: rules/borrowing-players.yaml
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {Al: {cash: 55, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, cash: 10}, IR: {par: 65}}
  hexes: {J5: {tile: 58, rotation: 2}}
when:
  - {action: buy_train, train: 2, price: 80}
then: {refused: cash}
---
name: A player in debt may not buy
ruleset: rules/borrowing-players.yaml
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 200, debt: 23, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, cash: 0}, IR: {par: 65}}
when:
  - {action: buy_share, corporation: IR}
then: {refused: player_debt}
---
name: A player who has repaid may buy
ruleset: rules/borrowing-players.yaml
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 200, debt: 23, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, cash: 0}, IR: {par: 65}}
when:
  - {action: repay_debt}
  - {action: buy_share, corporation: IR}
then: {players: {Al: {cash: 112, debt: 0}}}
---
name: A debt grows by half with each stock round
ruleset: rules/borrowing-players.yaml
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 200, debt: 23, shares: {KO: 50}}, Bea: {shares: {IR: 50}}}
  corporations: {KO: {par: 100, cash: 0}, IR: {par: 65}}
when:
  - {skip_to: next_round}
then: {players: {Al: {debt: 35}}}
