id: hostile-mergers
name: Hostile mergers
summary: A vote of the shares decides each merger, in place of both presidents' consent.
source: {work: lost-atlas, at: pp. 20-23}
portable: true
requires: {rules: [merger_round]}

merger_decision:
  kind: vote
  proposer: {value: in_favour, basis: assumed, note: "Voting is open and clockwise from the proposer, who counts as yes."}
  abstain: {value: true, basis: assumed, note: A player may abstain but not split a holding.}
  reach: {value: either, basis: assumed, note: Either minor may be the one that reaches the other.}
  failure: {value: action, basis: assumed, note: A failed proposal uses the turn and breaks the run of passes.}
  pool_compares: {value: rounded, basis: assumed, note: Pool shares compare their price with the final one.}
