// A table of names and figures, in which the reader's own row stands out.

/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";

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
