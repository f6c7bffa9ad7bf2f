id: train-export
name: Train export
summary: After each set of operating rounds the next unsold train leaves the game, as if bought.
source: A house rule, after the export in Railways of the Lost Atlas.
portable: true
requires: {rules: [trains]}

train_export: {after: [cycle_ends]}
