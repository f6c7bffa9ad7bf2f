// Filtering and highlighting. Every page but the picker reads in full without it.
"use strict";

/** A name without its case, accents, spaces and punctuation. */
function nameKey(text) {
  return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}+?]/gu, "");
}

function startFilter(box) {
  const items = [...document.querySelectorAll("[data-search]")];
  const keys = items.map((item) => nameKey(item.dataset.search));
  box.hidden = false;
  box.addEventListener("input", () => {
    const words = box.value.split(/\s+/).map(nameKey);
    items.forEach((item, index) => {
      item.hidden = !words.every((word) => keys[index].includes(word));
    });
    for (const group of document.querySelectorAll("[data-group]")) {
      group.hidden = !group.querySelector("[data-search]:not([hidden])");
    }
    document.getElementById("nothing").hidden = items.some((item) => !item.hidden);
  });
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

document.querySelectorAll("#filter").forEach(startFilter);
document.querySelectorAll(".ring").forEach(startRing);
