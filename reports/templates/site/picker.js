// The picker. Verdicts come worked out in catalogue.js; this only looks them up and lays them out.
"use strict";

const { titles, rules, rounds, boards } = window.CATALOGUE;
const MOST_OFFERED = 14;
const wanted = document.getElementById("wanted");
const namesOf = titles.map((t) => [t.slug, t.id, t.name, ...t.aliases].map(nameKey));

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The place in the catalogue of the title with just this name, or -1. */
function placeOf(name) {
  const place = titles.findIndex((title) => title.slug === name.trim());
  return place < 0 ? namesOf.findIndex((names) => names.includes(nameKey(name))) : place;
}

/** The titles that the address names, by place in the catalogue, and the names that fit none. */
function readAddress() {
  const chosen = new Set();
  const strangers = [];
  for (const name of decoded(location.hash.slice(1)).split(",").filter(Boolean)) {
    const place = placeOf(name);
    if (place < 0) strangers.push(name);
    else chosen.add(place);
  }
  return { chosen: [...chosen], strangers };
}

function choose(chosen) {
  location.hash = chosen.map((place) => titles[place].slug).join(",");
}

/** Different if any two titles differ; the same only if every two are known to agree. */
function verdict(rule, chosen) {
  const classes = chosen.map((place) => rule.classes[place]).sort((a, b) => a - b);
  const found = classes.flatMap((a, i) => classes.slice(0, i).map((b) => rule.verdicts[a][b]));
  return found.includes("d") ? "different" : found.includes("u") ? "undetermined" : "same";
}

/** Pairs of a place in `given`'s list of answers, and the chosen titles that give it. */
function grouped(given, chosen) {
  const groups = new Map();
  for (const place of chosen) {
    groups.set(given[place], [...(groups.get(given[place]) ?? []), place]);
  }
  return [...groups];
}

/** The chosen titles in groups that give one answer, however differently it is worded or attested. */
function byAnswer(rule, chosen) {
  const groups = [];
  const agrees = (a, b) =>
    verdict(rule, [a, b]) === "same" ||
    (verdict(rule, [a, b]) === "undetermined" && rule.answers[rule.given[a]].told === rule.answers[rule.given[b]].told);
  for (const place of chosen) {
    const group = groups.find((members) => members.every((other) => agrees(place, other)));
    if (group) group.push(place);
    else groups.push([place]);
  }
  return groups;
}

for (const answer of rules.flatMap((rule) => rule.answers)) {
  answer.told = JSON.stringify([answer.text, answer.tables]);
}

/** A rule costs less if it differs only in that it does not arise in some title. */
function cost(rule, chosen) {
  const valued = chosen.filter((place) => rule.answers[rule.given[place]].valued);
  return rule.weight * (new Set(valued.map((place) => rule.classes[place])).size > 1 ? 2 : 1);
}

const named = (places) => places.map((place) => titles[place].name).join(", ");
const note = (text) => make("span", { className: "note" }, text);
const flag = (text) => text && [" ", make("span", { className: "flag" }, text), " "];

function table({ caption, head, rows }) {
  const line = (tag, cells) => make("tr", {}, cells.map((cell) => make(tag, {}, cell)));
  const parts = [caption && make("caption", {}, caption), head.length && line("th", head)];
  const className = head.length ? "roster" : "grid";
  const whole = make("table", { className }, parts, rows.map((row) => line("td", row)));
  return make("div", { className: "scroll" }, whole);
}

/** The notes on one answer. A note that is not true of every title says whose it is. */
function notesOn(rule, places) {
  const texts = new Set(places.flatMap((place) => rule.notes[place] ?? []));
  return [...texts].map((text) => {
    const whose = places.filter((place) => rule.notes[place]?.includes(text));
    return note(whose.length < places.length ? `${named(whose)}: ${text}` : text);
  });
}

/** The first case that parts most of the chosen titles' answers to a rule on which they differ. */
function witness(rule, chosen) {
  const played = chosen.filter((place) => (rule.played[place] ?? null) !== null);
  const given = (found) => rule.played.map((answer) => found.given[answer]);
  const parts = (found) => {
    const results = played.map((place) => found.outcomes[found.given[rule.played[place]]].result);
    return new Set(results.filter(Boolean)).size;
  };
  const most = Math.max(0, ...rule.cases.map(parts));
  if (most < 2 || verdict(rule, chosen) !== "different") return null;
  const found = rule.cases.find((each) => parts(each) === most);
  const cards = grouped(given(found), played).map(([i, n]) => outcomeCard(found.outcomes[i], n, "ul"));
  return make("details", { className: "witness" },
    make("summary", {}, "A case that plays differently"),
    make("div", { className: "exhibit" },
      make("p", { className: "soft" }, found.summary), make("div", { className: "outcomes" }, cards)));
}

function ruleCard(rule, chosen) {
  const groups = byAnswer(rule, chosen);
  const answerOf = (place) => rule.answers[rule.given[place]];
  const answers = groups.map((places) => {
    const { text, tables, told } = answerOf(places[0]);
    const flags = [...new Set(places.map((place) => answerOf(place).flag))].map((each) => {
      const whose = places.filter((place) => answerOf(place).flag === each);
      return flag(each && (whose.length < places.length ? `${named(whose)}: ${each}` : each));
    });
    const reworded = places.some((place) => answerOf(place).told !== told);
    const twin = groups.some((other) => other !== places && answerOf(other[0]).told === told);
    const remarks = [
      reworded && note(`This is ${named([places[0]])}'s wording. They agree wherever both can be played.`),
      twin && note("This summary reads the same as another, but the details differ. The command below lists them."),
    ];
    const said = [text, tables.map(table), flags, remarks, notesOn(rule, places)];
    return [make("dt", {}, named(places)), make("dd", {}, said)];
  });
  const heading = make("h3", {}, make("a", { href: `rules/${rule.key}.html` }, rule.question));
  const card = make("div", { className: "rule" }, heading, make("dl", {}, answers), witness(rule, chosen));
  card.dataset.rule = rule.key;
  return card;
}

function outcomeCard({ result, steps, notes }, places, list = "ol") {
  const step = ({ name, text, open }) =>
    make("li", {}, make("b", {}, name), ": ", flag(open && "open tie"), text);
  const heading = [named(places), result ?? "Not comparable"].map((t) => make("span", {}, t));
  const reasons = make(list, {}, steps.map(step));
  return make("div", { className: "outcome" }, make("h4", {}, heading), reasons, notes.map(note));
}

/** The sample rounds or boards that the chosen titles play differently. */
function casesSection(id, title, cases, chosen) {
  const results = (round) => chosen.map((place) => round.outcomes[round.given[place]].result);
  const parting = cases.filter((round) => new Set(results(round).filter(Boolean)).size > 1);
  const exhibits = parting.map((round) => {
    const cards = grouped(round.given, chosen).map(([i, n]) => outcomeCard(round.outcomes[i], n));
    const summary = make("p", { className: "soft" }, round.summary);
    const outcomes = make("div", { className: "outcomes" }, cards);
    return make("div", { className: "exhibit" }, make("h3", {}, round.name), summary, outcomes);
  });
  const heading = make("h2", {}, title);
  return exhibits.length && make("section", { id }, heading, exhibits);
}

function report(found, chosen) {
  const cards = (kind) => found[kind].map((rule) => ruleCard(rule, chosen));
  const folded = (kind, heading, summary) =>
    make("section", { id: kind }, make("h2", {}, heading),
      make("details", {}, make("summary", {}, `${summary} (${found[kind].length})`), cards(kind)));
  const none = "No difference was found in the rules that are known for all of these.";
  const ids = chosen.map((place) => titles[place].id);
  const words = ids.map((id) => (/^[\w.-]+$/.test(id) ? id : JSON.stringify(id)));
  const command = make("code", {}, `rules18xx compare ${words.join(" ")} -o report.html`);
  return make("div", {},
    chosen.flatMap((place) => titles[place].notices).map((text) => make("p", {}, flag("note"), text)),
    make("section", { id: "different" }, make("h2", {}, "Differences, costliest first"),
      found.different.length ? cards("different") : make("p", {}, none)),
    casesSection("rounds", "The same round under each title", rounds, chosen),
    casesSection("boards", "The same board under each title", boards, chosen),
    folded("same", "The same", "Rules on which all agree, apart from any notes"),
    folded("undetermined", "Undetermined", "Unknown, incomplete, disputed or unspecified for a title"),
    make("p", { className: "note" }, "For sources, pictures, a player count or several options at once, run ", command));
}

function matches(chosen) {
  const key = nameKey(wanted.value);
  const rank = (names) =>
    [(n) => n === key, (n) => n.startsWith(key), (n) => n.includes(key)]
      .findIndex((fits) => names.some(fits));
  return titles
    .map((_, place) => ({ place, rank: rank(namesOf[place]) }))
    .filter(({ place, rank }) => rank >= 0 && !chosen.includes(place))
    .filter(({ place }) => !titles[place].option || wanted.value.includes("+"))
    .sort((a, b) => a.rank - b.rank)
    .map(({ place }) => place);
}

function add(...places) {
  wanted.value = "";
  choose([...new Set([...readAddress().chosen, ...places])]);
  showOffers();
  wanted.focus();
}

/** The titles typed as a list, such as "1830, 1846" or "1830 vs 1846"; none unless all are found. */
function listed(text) {
  for (const between of [/\s*[,;]\s*|\s+(?:vs?\.?|and)\s+/i, /[\s,;]+/]) {
    const places = text.split(between).filter((name) => name.trim()).map(placeOf);
    if (placeOf(text) < 0 && places.length > 1 && !places.includes(-1)) return places;
  }
  return [];
}

/** For each chosen title that has modes or options, a menu that adds it under one of them. */
function showOptions(chosen) {
  const bases = new Set(chosen.map((place) => titles[place].base ?? place));
  const menus = [...bases].map((base) => {
    const places = [...titles.keys()].filter((n) => titles[n].base === base && !chosen.includes(n));
    const choices = places.map((place) => make("option", { value: place }, titles[place].option));
    const menu = make("select", {}, choices);
    const button = make("button", { type: "button", onclick: () => add(Number(menu.value)) }, "Add");
    return places.length && make("p", {}, make("label", {}, `${titles[base].name} with `, menu), " ", button);
  });
  document.getElementById("options").replaceChildren(...menus.filter(Boolean));
}

function showOffers() {
  const { chosen } = readAddress();
  const found = matches(chosen);
  // Until there is a report to make room for, every title is on offer.
  const room = chosen.length < 2 ? titles.length : wanted.value.trim() ? MOST_OFFERED : 0;
  const buttons = found.slice(0, room).map((place) =>
    make("button", { type: "button", onclick: () => add(place) }, titles[place].name));
  const several = listed(wanted.value);
  if (several.length) {
    buttons.unshift(make("button", { type: "button", onclick: () => add(...several) }, named(several)));
  }
  const none = wanted.value.trim() && !buttons.length ? ["No other title matches."] : [];
  document.getElementById("offered").replaceChildren(...buttons, ...none);
}

function show() {
  const { chosen, strangers } = readAddress();
  const chip = (place) =>
    make("button", {
      type: "button",
      ariaLabel: `Remove ${titles[place].name}`,
      onclick: () => {
        choose(chosen.filter((other) => other !== place));
        wanted.focus();
      },
    }, `${titles[place].name} ×`);
  document.getElementById("chosen").replaceChildren(...chosen.map(chip));
  showOptions(chosen);
  showOffers();

  const status = strangers.map((name) => `No title is named “${name}”.`);
  const output = document.getElementById("report");
  if (chosen.length < 2) {
    status.push(chosen.length ? "Add at least one more title." : "Add two or more titles.");
    output.replaceChildren();
    document.title = "Compare titles";
  } else {
    const found = { different: [], same: [], undetermined: [] };
    for (const rule of rules) found[verdict(rule, chosen)].push(rule);
    found.different.sort((a, b) => cost(b, chosen) - cost(a, chosen));
    status.push(`Rules that differ: ${found.different.length}. The same: ${found.same.length}.`,
      `Undetermined: ${found.undetermined.length}.`);
    output.replaceChildren(report(found, chosen));
    document.title = `${named(chosen)} compared`;
  }
  document.getElementById("status").textContent = status.join(" ");
}

document.getElementById("picker").addEventListener("submit", (event) => {
  event.preventDefault();
  const [best] = matches(readAddress().chosen);
  if (listed(wanted.value).length) add(...listed(wanted.value));
  else if (wanted.value.trim() && best !== undefined) add(best);
});
wanted.addEventListener("input", showOffers);
window.addEventListener("hashchange", show);
show();
