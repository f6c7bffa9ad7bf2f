id: drawn-shares
name: Shares of a drawn corporation
summary: Shares of a drawn corporation.
portable: true

privates:
  TR: {powers: {share: {when: [first_bought], do: {kind: give_share, among: [KO]}}}}
  MF: {powers: {lead: {when: [first_bought], do: {kind: give_presidency, corporation: KO, funded: true}}}}
events:
  drawn: {when: [first_train], if: {train_drawn_from: ["3"]}, do: {kind: close_privates}}
