// The picker. Verdicts come worked out in catalogue.js; this only looks them up and lays them out.
"use strict";

const { titles, rules, rounds } = window.CATALOGUE;
const MOST_OFFERED = 14;
const wanted = document.getElementById("wanted");
const namesOf = titles.map((t) => [t.slug, t.id, t.name, ...t.aliases].map(nameKey));

/** An element. Text is always added as text, never as markup. */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The titles that the address names, by place in the catalogue, and the names that fit none. */
function readAddress() {
  const chosen = new Set();
  const strangers = [];
  for (const name of decoded(location.hash.slice(1)).split(",").filter(Boolean)) {
    let place = titles.findIndex((title) => title.slug === name);
    if (place < 0) place = namesOf.findIndex((names) => names.includes(nameKey(name)));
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

function ruleCard(rule, chosen) {
  const answers = grouped(rule.given, chosen).map(([index, places]) => {
    const answer = rule.answers[index];
    const told = [answer.text, answer.tables.map(table), flag(answer.flag), notesOn(rule, places)];
    return [make("dt", {}, named(places)), make("dd", {}, told)];
  });
  const heading = make("h3", {}, make("a", { href: `rules/${rule.key}.html` }, rule.question));
  const card = make("div", { className: "rule" }, heading, make("dl", {}, answers));
  card.dataset.rule = rule.key;
  return card;
}

function outcomeCard({ result, steps, notes }, places) {
  const step = ({ name, text, open }) =>
    make("li", {}, make("b", {}, name), ": ", flag(open && "open tie"), text);
  const heading = [named(places), result ?? "Not comparable"].map((t) => make("span", {}, t));
  const reasons = make("ol", {}, steps.map(step));
  return make("div", { className: "outcome" }, make("h4", {}, heading), reasons, notes.map(note));
}

/** The sample rounds that the chosen titles order differently. */
function roundsSection(chosen) {
  const results = (round) => chosen.map((place) => round.outcomes[round.given[place]].result);
  const parting = rounds.filter((round) => new Set(results(round).filter(Boolean)).size > 1);
  const exhibits = parting.map((round) => {
    const cards = grouped(round.given, chosen).map(([i, n]) => outcomeCard(round.outcomes[i], n));
    const summary = make("p", { className: "soft" }, round.summary);
    const outcomes = make("div", { className: "outcomes" }, cards);
    return make("div", { className: "exhibit" }, make("h3", {}, round.name), summary, outcomes);
  });
  const heading = make("h2", {}, "The same round under each title");
  return exhibits.length && make("section", { id: "rounds" }, heading, exhibits);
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
    roundsSection(chosen),
    folded("same", "The same", "Rules on which all agree, apart from any notes"),
    folded("undetermined", "Undetermined", "Unknown, incomplete, disputed or unspecified for a title"),
    make("p", { className: "note" }, "For sources, routes and cases that play differently, run ", command));
}

function matches(chosen) {
  const key = nameKey(wanted.value);
  const rank = (names) =>
    [(n) => n === key, (n) => n.startsWith(key), (n) => n.includes(key)]
      .findIndex((fits) => names.some(fits));
  return titles
    .map((_, place) => ({ place, rank: rank(namesOf[place]) }))
    .filter(({ place, rank }) => rank >= 0 && !chosen.includes(place))
    .sort((a, b) => a.rank - b.rank)
    .map(({ place }) => place);
}

function add(place) {
  wanted.value = "";
  choose([...readAddress().chosen, place]);
  scrollTo(0, 0);
}

function showOffers() {
  const { chosen } = readAddress();
  const found = matches(chosen);
  // Until there is a report to make room for, every title is on offer.
  const room = chosen.length < 2 ? titles.length : wanted.value.trim() ? MOST_OFFERED : 0;
  const buttons = found.slice(0, room).map((place) =>
    make("button", { type: "button", onclick: () => add(place) }, titles[place].name));
  const none = wanted.value.trim() && !found.length ? ["No other title matches."] : [];
  document.getElementById("offered").replaceChildren(...buttons, ...none);
}

function show() {
  const { chosen, strangers } = readAddress();
  const chip = (place) =>
    make("button", {
      type: "button",
      ariaLabel: `Remove ${titles[place].name}`,
      onclick: () => choose(chosen.filter((other) => other !== place)),
    }, `${titles[place].name} ×`);
  document.getElementById("chosen").replaceChildren(...chosen.map(chip));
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
  if (wanted.value.trim() && best !== undefined) add(best);
});
wanted.addEventListener("input", showOffers);
window.addEventListener("hashchange", show);
show();
