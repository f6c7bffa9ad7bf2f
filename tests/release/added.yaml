# What has been added to interface.yaml since release 1, in the same form.

functions:

classes:
  ReplayResult: [stored_result, stored_result_matches, not_compared, state]

flags:

json:
  replay isle-game.json --log --below-best --title isle.yaml+early-float.yaml:
    {stored_result, stored_result_matches, not_compared, state}
  show isle.yaml:
    {rules: {"*": {except}}}
