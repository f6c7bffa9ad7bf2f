# What has been added to interface.yaml since release 1, in the same form.

functions:

classes:
  RoutesResult: [subsidy, left_out]
  ReplayResult: [stored_result, stored_result_matches, not_compared, state]

flags:

json:
  routes position.yaml:
    {subsidy, left_out, routes: {subsidy}, claimed: {routes: {subsidy}}}
  replay isle-game.json --log --below-best --title isle.yaml+early-float.yaml:
    {stored_result, stored_result_matches, not_compared, state}
  show isle.yaml:
    {rules: {"*": {except}}}
