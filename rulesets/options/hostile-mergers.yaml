id: hostile-mergers
name: Hostile mergers
summary: >-
  Any shareholder of either company may propose a merger, and a vote of the shares decides it, in
  place of both presidents' consent. A merger that fails may not be proposed again in that round.
source: {work: lost-atlas, at: pp. 20-23}
portable: true
requires: {rules: [merger_round]}

merger_decision:
  kind: vote
  first_voter: {value: proposer, basis: assumed, note: "Voting is open, and clockwise from the proposer."}
  proposer: {value: in_favour, basis: assumed, note: The proposer counts as yes.}
  abstain: {value: true, basis: assumed, note: A player may abstain.}
  split: {value: false, basis: assumed, note: A player may not split a holding.}
  president_votes: {value: by_shares, basis: assumed, note: A president's certificate has two votes.}
  one_president: {value: votes, basis: assumed, note: A vote is held even if one player presides over both.}
  chooser: {value: president, basis: assumed, note: "The new president chooses the major, the discards and the headquarters."}
  reach: {value: either, basis: assumed, note: Either minor may be the one that reaches the other.}
  failure: {value: action, basis: assumed, note: A failed proposal uses the turn and breaks the run of passes.}
  pool_compares: {value: rounded, basis: assumed, note: Pool shares compare their price with the final one.}
