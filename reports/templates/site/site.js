// Filtering and highlighting. Every page but the picker reads in full without it.
"use strict";

/** A name without its case, accents, spaces and punctuation. */
function nameKey(text) {
  return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}+?]/gu, "");
}

/** An element. Text is always added as text, never as markup. */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** Lower-case words, each after a space, spelt one way whichever side of the Atlantic. */
function wordsOf(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const words = plain.split(/[^\p{L}\p{N}+?]+/u).filter(Boolean).join(" ");
  return ` ${words} `.replaceAll("iz", "is").replaceAll("colour", "color");
}

/** A test of `wordsOf` a text: each word typed must begin a word, or be said another way. */
function matcher(typed) {
  let rest = wordsOf(typed);
  const terms = [];
  for (const [said, ours] of Object.entries(window.EVERYDAY ?? {})) {
    const found = [` ${said} `, ` ${said}s `].find((each) => rest.includes(each));
    if (found) {
      terms.push([said.length > 3 ? ` ${said}` : found, ...ours.map((o) => wordsOf(o).trimEnd())]);
      rest = rest.replace(found, " ");
    }
  }
  terms.push(...rest.split(" ").filter(Boolean).map((word) => [` ${word}`]));
  return (words) => terms.every((ways) => ways.some((way) => words.includes(way)));
}

/**
 * Hides what does not match. A group that is "whole" stays whole, with its matches marked, and so
 * does one whose own answer (`data-told`) matches. `window.alsoMatches` may keep further items.
 */
function startFilter(box) {
  const items = [...document.querySelectorAll("[data-search]")];
  const groups = [...document.querySelectorAll("[data-group]")];
  const folds = [...document.querySelectorAll("details")].map((fold) => [fold, fold.open]);
  const words = new Map(items.map((item) => [item, wordsOf(item.dataset.search)]));
  for (const group of groups.filter((each) => "told" in each.dataset)) {
    words.set(group, wordsOf(group.querySelector(".told").textContent));
  }
  function filter() {
    const typed = box.value.trim();
    const fits = matcher(typed);
    const key = nameKey(typed);
    for (const item of items) {
      const own = fits(words.get(item)) || (item.matches("a") && nameKey(item.dataset.search).includes(key));
      const other = window.alsoMatches?.(item, typed && fits, words.get(item));
      item.hidden = !(own || other);
      item.classList.toggle("found", Boolean(typed) && own);
    }
    for (const group of groups.toReversed()) {
      const told = words.has(group) && fits(words.get(group));
      group.hidden = !told && !group.querySelector("[data-search]:not([hidden])");
      if (told || (!group.hidden && group.dataset.group === "whole")) {
        group.querySelectorAll("[data-search]").forEach((item) => (item.hidden = false));
      }
    }
    for (const [fold, open] of folds) {
      fold.open = typed ? Boolean(fold.querySelector("[data-told]:not([hidden]), .found")) : open;
    }
    document.getElementById("nothing").hidden = items.some((item) => !item.hidden);
  }
  box.hidden = false;
  box.addEventListener("input", filter);
  box.value = new URLSearchParams(location.search).get("q") ?? box.value;
  if (box.value) filter();
}

function startRing(ring) {
  function light(event) {
    const entering = event.type === "pointerover" || event.type === "focusin";
    const title = entering && event.target.closest("a")?.dataset.title;
    const lit = new Set([title]);
    for (const path of ring.querySelectorAll("path")) {
      const ends = path.dataset.ends.split(" ");
      if (path.classList.toggle("lit", ends.includes(title))) ends.forEach((end) => lit.add(end));
    }
    for (const link of ring.querySelectorAll("a")) {
      link.classList.toggle("lit", lit.has(link.dataset.title));
    }
    ring.classList.toggle("pointing", Boolean(title));
  }
  for (const type of ["pointerover", "pointerleave", "focusin", "focusout"]) {
    ring.parentElement.addEventListener(type, light);
  }
}

// By now the scripts that follow this one have run too.
addEventListener("DOMContentLoaded", () => document.querySelectorAll("#filter").forEach(startFilter));
document.querySelectorAll(".ring").forEach(startRing);
