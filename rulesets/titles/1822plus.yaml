id: 1822plus
name: "1822+"
extends: "1822"
source: list
summary: An expansion of 1822.
corporations:
  state: unknown
  note: It adds minors to those of 1822, which are not in the catalogue.
  source: {work: list, at: "16"}
privates:
  state: unknown
  note: It adds three privates to those of 1822, which are not in the catalogue.
  source: {work: list, at: "16"}
privates_left_out: []
rounds: {delete: true}
sequence: {delete: true}
map: {delete: true}
tiles: {delete: true}
options:
  plus-expansion: {delete: true}
  plus-expansion-no-removals: {delete: true}
  plus-expansion-single-stack: {delete: true}
  tax-haven-multiple: {delete: true}
features:
  source: {work: list, at: "16"}
  private_stacks: >-
    The privates are split into three stacks, one for each bid box, and three are removed at random.
