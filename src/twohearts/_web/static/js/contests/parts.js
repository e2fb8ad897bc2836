// What the screens of the daily deal and of an evening share.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";

/** @param {...Child} content */
export function note(...content) {
  return h("p", { class: "note" }, content);
}

/**
 * @param {string} label
 * @param {Child[]} headings
 * @param {{cells: Child[], mine?: boolean}[]} rows
 * @param {number} [headed] The column whose cells name their rows.
 */
export function resultsTable(label, headings, rows, headed = 0) {
  const head = headings.map((heading, at) =>
    h("th", { scope: "col", class: at === headed ? "who" : null }, heading),
  );
  const body = rows.map(({ cells, mine }) =>
    h(
      "tr",
      { "aria-current": mine ? "true" : null },
      cells.map((cell, at) =>
        at === headed ? h("th", { scope: "row", class: "who" }, cell) : h("td", {}, cell),
      ),
    ),
  );
  const parts = [h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)];
  return h("table", { class: "results", "aria-label": label }, parts);
}

/**
 * Calls `ask` again and again, and at once when the page comes back into view.
 * @param {() => Promise<unknown>} ask
 * @param {() => number} seconds Until the next time.
 */
export function keepAsking(ask, seconds) {
  let timer = 0;
  const later = () => {
    clearTimeout(timer);
    timer = setTimeout(again, seconds() * 1000);
  };
  function again() {
    later(); // A request made as a phone falls asleep may never be answered.
    ask().then(later, later);
  }
  document.addEventListener("visibilitychange", () => document.hidden || again());
  addEventListener("online", again);
  later();
}
