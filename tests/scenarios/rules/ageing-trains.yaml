# 1889 with the sorts of train that 1846 and 1882 have.
extends: "1889"
discarded_trains: removed
trains:
  "2": {rusts_on: "5", obsolete_on: "4"}
  "3": {count: 6, reserve: 1}
  4+: {price: 350, same_card_as: "4", rusts_on: D, reach: 5}
events:
  release: {when: [train_sold], if: {train: "3", copy: 1}, do: {kind: release_reserve_train}}
