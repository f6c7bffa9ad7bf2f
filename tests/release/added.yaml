# What has been added to interface.yaml since release 1, in the same form. A list under a function
# gives the arguments that it has gained.

functions:
  playtest: ["bots='quick'", sweep=None, from_game=None, at=None, csv=None]
  serve: "(folder='.', port=None, *, browser=True)"
  sheet: "(spec, players=None)"

classes:
  PlaytestResult: [companies, privates, trains, standouts, in_play, bots, start, sweep, notices]
  RoutesResult: [subsidy, left_out]
  Sheet: [to_json, to_html, to_text]
  ReplayResult: [stored_result, stored_result_matches, not_compared, state]

flags:
  serve: [--port, --no-browser]
  playtest: [--bots, --sweep, --from, --at]
  show: [--sheet, --output, -o]

json:
  playtest isle.yaml+early-float.yaml --against isle.yaml --games 2 --workers 1:
    {bots, start, companies, privates, trains, standouts, sweep,
     in_play: {keys, games, moves_changed, first_round, rules, example, text}}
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
