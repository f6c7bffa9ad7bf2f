# What every later release keeps. Add to this file; never change or remove an entry.

functions:
  load: "(spec, players=None)"
  titles: "(like=None, on=None, where=())"
  check: "(*specs, players=None)"
  new: "(name, extends, *, option=False)"
  order: "(round, title=None)"
  routes: "(position, title=None, *, time_limit=None)"
  compare: "(*specs, players=None, rounds=(), positions=())"
  brief: "(*specs, players=None)"
  options: "(spec, players=None)"
  make_map: "(spec, *, seed=0, players=None)"
  run_scenarios: "(*paths, title=None)"
  playtest: "(spec, against=None, *, games=100, seed=1, players=None, workers=1, scheduler=None, save=None, progress=None)"
  replay: "(game, title=None, *, strict=False, at=None, log=False, below_best=False)"
  site: "(folder)"

classes:
  Ruleset: [id, name, spec, mode, options, players, rules, notices, get, state, to_json]
  TitleList: [titles, problems, to_json]
  CheckResult: [ok, problems, to_json]
  NewResult: [spec, ruleset, tests, files, to_json]
  OrderResult: [id, title, order, places, assumptions, to_json]
  RoutesResult: [id, title, company, revenue, optimal, upper_bound, seconds, routes, idle, claimed, assumptions, not_compared, to_json, to_svg]
  Comparison: [rulesets, differences, same, undetermined, to_json, to_html, to_markdown, to_text]
  Brief: [comparison, omitted, to_json, to_html, to_markdown, to_text]
  Compatibility: [modes, options, choices, conflicts, to_json, to_html, to_text]
  MapResult: [title, seed, homes, capitals, destinations, yaml, warnings, to_json, to_svg]
  ScenariosResult: [passed, failed, scenarios, to_json]
  PlaytestResult: [games, seed, players, endings, measures, effects, verdict, notes, to_json, to_html, to_text]
  ReplayResult: [id, title, players, result, end, actions, seconds, warnings, refused, parting, below_best, to_json, position, round]
  SiteResult: [index, titles, pages, problems, to_json]
  Problem: [severity, code, message, file, line, column, help, to_json]
  InputError: [problems]

# Besides --format and --rulesets, which every command takes.
flags:
  compare: [--brief, --output, --players, --position, --round, -o]
  titles: [--like, --on, --where]
  show: [--players]
  check: [--players]
  order: [--players, --title]
  routes: [--output, --players, --time-limit, --title, -o]
  map: [--output, --players, --seed, -o]
  new: [--extends, --option]
  options: [--output, --players, -o]
  playtest: [--against, --games, --output, --players, --save, --scheduler, --seed, --workers, -o]
  replay: [--at, --below-best, --corporation, --log, --save-position, --save-round, --strict, --title]
  site: [--output, -o]
  test: [--title]

# The keys that each command prints, when run among the files of format1/.
json:
  compare 1830 1846 1867:
    {titles, differences: {rule, question, topic, values, states, answers: {titles, text, flag},
     witness: {kind, case, between, outcomes: {title, result, steps: {name, text, open}, notes}}},
     undetermined, same, rounds: {id, outcomes: {title, result, steps: {name, text, open}, notes}},
     positions: {id, outcomes: {title, result, steps: {name, text, open}, notes}}}
  compare 1830 1889 --brief:
    {titles, differences: {rule, question, topic, values, states, answers: {titles, text, flag},
     witness}, omitted, undetermined}
  titles:
    {id, name, playable}
  titles --like 1830 --on order:
    {id, name, playable, score, same, differences: {rule, answer, unlike, flag}, undetermined}
  show isle.yaml:
    {id, name, aliases, designer, summary, mode, options, players, rules: {"*": {value, state,
     origin: {file, line, source, basis, note, via}, readings: {value, origin: {file, line, source,
     basis, note, via}}, parts: {"*": {file, line, source, basis, note, via}}, by_players}}}
  show wrong.yaml:
    {ok, problems: {severity, code, message, file, line, column, help}}
  check wrong.yaml:
    {ok, problems: {severity, code, message, file, line, column, help}}
  new mine --extends 1830:
    {spec, ruleset, tests, files}
  order round.yaml:
    {id, order, title, places: {company, reason, open_tie}, assumptions}
  routes position.yaml:
    {id, title, company, revenue, optimal, upper_bound, seconds, routes: {train, stops, hexes,
     revenue, paid, bonuses, working}, idle, assumptions, not_compared, claimed: {revenue, missed,
     routes: {train, stops, hexes, revenue, paid, bonuses, working}, wrong_sums}}
  options isle.yaml:
    {title, modes, options, conflicts: {options, why, players}, choices: {id, name, summary,
     is_mode, status, why, players, needs, includes, unplayable}}
  map lost-atlas+map.yaml:
    {title, seed, homes, capitals, destinations}
  test wrong.test.yaml:
    {passed, failed, scenarios: {name, file, line, title, ok, unmet: {what, expected, actual, line},
     reasons, problems}}
  playtest isle.yaml+early-float.yaml --against isle.yaml --games 2 --workers 1:
    {games, ruleset, label, endings, lengths, median_length, revenue_by_round: {mean, low, high,
     games}, examples, seed, players, base: {ruleset, label, endings, lengths, median_length,
     revenue_by_round: {mean, low, high, games}, examples}, measures: {"*": {group, label, is_rate,
     value: {mean, low, high, games}, base: {mean, low, high, games}, effect: {mean, low, high,
     games}, detected}}, verdict, notes, effects}
  replay isle-game.json --log --below-best --title isle.yaml+early-float.yaml:
    {id, title, players, result, end, last_round, actions, seconds, warnings, refused: {action,
     rule, reason}, parting: {action, round, rules, differences}, below_best, log: {action, round,
     rule, text}}
  site -o site:
    {index, titles, pages, problems}
