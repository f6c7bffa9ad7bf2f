id: tied-minor
name: A minor that comes with a private
summary: A minor that comes with a private.
portable: true

certificates:
  minor: {share: 100, president: 100, priced: false, pays: half, skips: [station, trains, last_call, buy_privates]}
corporations:
  M1: {kind: minor, home: F9, stations: 1, starting_cash: 60, starting_trains: ["2"]}
privates:
  TR:
    opening_price: 100
    powers:
      minor: {when: [first_bought], do: {kind: give_company, corporation: M1}}
      fold: {when: [first_train], if: {train: "4"}, do: {kind: fold_company, cash_to: KO}}
operating_order: {groups: [{kinds: [minor], by: number}, {by: price}]}
