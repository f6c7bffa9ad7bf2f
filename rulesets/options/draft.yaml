id: draft
name: A draft of privates
summary: As in 1846, the privates are drafted in secret, from the last seat backwards, and not auctioned.
portable: true
source: {work: site, at: "1846"}
requires: {rules: [privates]}

draft: {of: privates, hidden: true, order: reverse, extra_cards: 2, blanks: true, paid: at_end}
unsold_private: {discount: 10, applies_to: last}
advance_bids: {state: not_applicable, note: The privates are drafted.}
bids_commit_cash: {state: not_applicable}
