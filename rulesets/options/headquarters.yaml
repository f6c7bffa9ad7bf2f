id: headquarters
name: Headquarters
summary: Each merged company may place a headquarters, for an income and a single benefit.
source: {work: lost-atlas, at: pp. 20-23}
portable: true
requires: {rules: [merger_round]}

headquarters:
  income_percent: 50
  tax_break: 80
  land_grant: 4
  commercial_zoning: 2
  note: >-
    By our reading it is one of the major's stations, at that station's cost; the bank pays its
    income, which is not earnings; and the effect is used at once, on top of the usual tile lays.
