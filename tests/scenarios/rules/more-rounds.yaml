id: more-rounds
name: Rounds that come once, or after each operating round
summary: Rounds that come once, or after each operating round.
portable: true

rounds:
  extra: {label: XR, turns: players, steps: [trade_shares]}
  gift: {label: GR, turns: once, steps: [private_income]}
sequence:
  cycle:
    - {round: gift, once: true}
    - stock
    - {round: operating, times: phase, each_followed_by: [{round: extra, from_phase: "3", until_phase: "5"}]}
