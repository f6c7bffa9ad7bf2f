# What has been added to interface.yaml since release 1, in the same form.

functions:
  serve: "(folder='.', port=None, *, browser=True)"
  sheet: "(spec, players=None)"

classes:
  RoutesResult: [subsidy, left_out]
  Sheet: [to_json, to_html, to_text]
  ReplayResult: [stored_result, stored_result_matches, not_compared, state]

flags:
  serve: [--port, --no-browser]
  show: [--sheet, --output, -o]

json:
  routes position.yaml:
    {subsidy, left_out, routes: {subsidy}, claimed: {routes: {subsidy}}}
  compare 1830 1846 1867:
    {cautions, news: {kind, title, rule, text}}
  compare 1830 1889 --brief:
    {cautions, news, uncompared}
  show 1889 --sheet:
    {title, players, caution, sections: {heading, points, tables, unknown}}
  replay isle-game.json --log --below-best --title isle.yaml+early-float.yaml:
    {stored_result, stored_result_matches, not_compared, state}
  show isle.yaml:
    {rules: {"*": {except}}}
