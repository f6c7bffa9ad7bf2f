// Pages are whole without this. It swaps them in place, keeps scroll and focus, and paces the bots.
"use strict";

const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const BOT_DELAY = 350, POLL_DELAY = 1000, SCROLLERS = "[data-scrolls], #log";
let latest = 0, timer, sending = false, paused = false, zoom = 1;

async function visit(url, options = {}, { quiet = false, form = null } = {}) {
  const ticket = ++latest;
  clearTimeout(timer);
  document.body.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(url, options);
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    $("#lost").hidden = true;
    if (ticket !== latest) return;
    const isElsewhere = new URL(response.url).pathname !== location.pathname;
    if (form && $("#refusal", next)) {
      $("#refusal")?.remove();
      form.after($("#refusal", next));
      $("#refusal").scrollIntoView({ block: "nearest" });
    } else if (isElsewhere) {
      location.assign(response.url);
      return;
    } else {
      history.replaceState(null, "", response.url);
      swap(next, quiet, options.method === "POST");
      wait();
    }
  } catch {
    $("#lost").hidden = false;
  }
  if (ticket === latest) document.body.removeAttribute("aria-busy");
}

function swap(next, quiet, posted) {
  const focused = document.activeElement.id, at = [scrollX, scrollY];
  const scrolls = $$(SCROLLERS).map((e) => [e.id, e.dataset.scrolls, e.scrollLeft, e.scrollTop]);
  const opened = $$("details[id][open]").map((e) => e.id);
  document.title = next.title;
  $("#page").replaceWith($("#page", next));
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  for (const [id, sort, left, top] of scrolls) {
    const pane = document.getElementById(id);
    if (pane && pane.dataset.scrolls === sort) pane.scrollTo(left, top);
  }
  scrollTo(...at);
  if (posted) centreMap();
  const same = document.getElementById(focused);
  const start = $("#chosen") || $("#decision");
  if (same && !(start && focused.startsWith("hex-") && $("#chosen"))) same.focus({ preventScroll: true });
  else if (!quiet || document.activeElement === document.body) start?.focus({ preventScroll: true });
  if (posted && !quiet) $(".problems")?.scrollIntoView({ block: "nearest" });
  $("#spoken").textContent = $("[data-say]")?.textContent ?? "";
}

// Brings the hex in hand, or else one that is open, to the middle of a zoomed map.
function centreMap() {
  const pane = $("#map-pane"), hex = $("#map .held") || $("#map .open");
  if (!hex) return;
  const inner = hex.getBoundingClientRect(), outer = pane.getBoundingClientRect();
  pane.scrollBy(inner.x - outer.x + (inner.width - outer.width) / 2, inner.y - outer.y + (inner.height - outer.height) / 2);
}

// Sets up whatever the page does by itself: a bot's turn, a playtest's progress, an edited file.
function wait() {
  const bots = $("#bots"), watch = $("[data-watch]");
  clearTimeout(timer);
  $("#pause").hidden = !bots;
  $("#pause").textContent = paused ? "Let the bots play" : "Pause the bots";
  if (bots && !paused) timer = setTimeout(() => send(bots, null, true), BOT_DELAY);
  else if ($("[data-refresh]")) timer = setTimeout(() => visit(location.href, {}, { quiet: true }), POLL_DELAY);
  else if (watch) timer = setTimeout(() => look(watch), POLL_DELAY);
}

async function look(watch) {
  const ticket = latest;
  const stamp = await fetch(watch.dataset.watch).then((r) => r.text(), () => watch.dataset.stamp);
  if (ticket !== latest) return;
  if (stamp === watch.dataset.stamp) wait();
  else visit(location.href, {}, { quiet: true });
}

async function send(form, submitter, quiet = false) {
  const data = new URLSearchParams(new FormData(form, submitter));
  const url = new URL(form.getAttribute("action") ?? location.href, location.href);
  if (form.method !== "post") {
    url.search = data;
    return visit(url, {}, { form });
  }
  if (sending) return;
  sending = !quiet;
  await visit(url, { method: "POST", body: data }, { quiet, form });
  sending = false;
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-stay], [data-checked]")) return;
  event.preventDefault();
  // Bots that played on at once would make the same move again.
  if (event.submitter?.id === "undo" && $("#bots")) paused = true;
  send(event.target, event.submitter);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-stay]"), button = event.target.closest("button");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    visit(new URL(link.getAttribute("href"), location.href));
  } else if (button?.form?.method === "post" && event.detail > 1) {
    // The second half of a double click may land on the next player's button.
    event.preventDefault();
  } else if (button?.id === "pause") {
    paused = !paused;
    wait();
  } else if (button?.dataset.zoom) {
    zoom = Math.min(4, Math.max(1, zoom + button.dataset.zoom / 2));
    document.body.style.setProperty("--zoom", zoom);
    centreMap();
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.closest("[data-eager]")) send(target.form);
});

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.filters) return;
  const words = target.value.toLowerCase().split(/\s+/);
  for (const topic of $$(`${target.dataset.filters} details`)) {
    const rows = $$("li", topic);
    for (const row of rows) row.hidden = !words.every((w) => row.textContent.toLowerCase().includes(w));
    topic.hidden = rows.every((row) => row.hidden);
    topic.open = target.value !== "";
  }
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const id = { r: "turn", Escape: "cancel", ArrowLeft: "step-back", ArrowRight: "step-on" }[event.key];
  if (id) document.getElementById(id)?.click();
});

addEventListener("pageshow", () => {
  document.body.removeAttribute("aria-busy");
  wait();
});
