// On the page of rules, a search also finds answers and rows of tables, and lists their titles.
"use strict";

const MOST_ANSWERS = 4;
const MOST_TITLES = 24;
const wordsByRule = new Map();

function answerLine(key, [text, places]) {
  const { titles } = window.ANSWERS;
  const links = places.slice(0, MOST_TITLES).map((place) =>
    make("a", { href: `titles/${titles[place][0]}.html#${key}` }, titles[place][1]));
  const rest = places.length - links.length;
  const more = rest > 0 && make("a", { href: `rules/${key}.html` }, `and ${rest} more`);
  return make("div", { className: "match" }, text, make("p", { className: "chips" }, links, more));
}

/** Shows, under a question, those of its answers that fit. `asked` is the question's own words. */
window.alsoMatches = (item, fits, asked) => {
  const key = item.dataset.rule;
  const answers = window.ANSWERS.answers[key];
  item.querySelector(".matches")?.remove();
  if (!fits) return false;
  if (!wordsByRule.has(key)) wordsByRule.set(key, answers.map(([text]) => wordsOf(text)));
  const words = wordsByRule.get(key);
  let found = answers.filter((_, index) => fits(words[index]));
  if (!found.length && !fits(asked)) found = answers.filter((_, index) => fits(asked + words[index]));
  const rest = found.length - MOST_ANSWERS;
  const more = rest > 0 && make("a", { href: `rules/${key}.html` }, `${rest} more answers match`);
  const lines = found.slice(0, MOST_ANSWERS).map((answer) => answerLine(key, answer));
  item.append(make("div", { className: "matches" }, lines, more));
  return found.length > 0;
};
