id: 18hexx
name: 18Hexx
source: list
summary: A set of components with no standard rules.

operating_order: {state: unknown, note: Players choose whose rules to follow.}
