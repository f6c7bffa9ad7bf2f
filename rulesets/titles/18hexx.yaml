id: 18hexx
name: 18Hexx
source: list
summary: A set of components with no standard rules.

operating_order: {state: described, note: Players choose whose rules to follow.}
revenue_basis: {state: described, note: Players choose whose rules to follow.}
