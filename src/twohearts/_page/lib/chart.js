// Small line charts. Places are percentages, so the lines stretch and the text keeps its size.

import { range, svg } from "./dom.js";
import { number } from "./words.js";

/**
 * Axes for `values`, and what is needed to draw on them.
 * @param {number[]} values
 * @param {string} description
 * @param {[string, string]} ends The labels of the first and last value.
 * @param {number[]} [others] Further values that the axes must have room for.
 * @param {number} [base] The level that the axes always show.
 */
export function chart(values, description, ends, others = [], base = 0) {
  const least = Math.min(base, ...values, ...others);
  const most = Math.max(base + 1, ...values, ...others);
  const step =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => (most - least) / size <= 4) ?? 1000;
  const low = Math.floor(least / step) * step;
  const high = Math.ceil(most / step) * step;
  const last = Math.max(1, values.length - 1);

  const x = (/** @type {number} */ at) => (100 * at) / last;
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);

  const through = (/** @type {number[]} */ series) =>
    series.map((value, at) => `${x(at)} ${y(value)}`).join("L");

  const levels = range((high - low) / step + 1).map((at) => low + at * step);
  const lines = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    levels.map((value) =>
      svg("path", { class: value === base ? "grid zero" : "grid", d: `M0 ${y(value)}H100` }),
    ),
  );
  const element = svg(
    "svg",
    { class: "chart", role: "img", "aria-label": description },
    lines,
    levels.map((value) =>
      svg("text", { x: -6, y: `${y(value)}%`, dy: 4, "text-anchor": "end" }, number(value)),
    ),
    svg("text", { y: "100%", dy: 20 }, ends[0]),
    svg("text", { x: "100%", y: "100%", dy: 20, "text-anchor": "end" }, ends[1]),
  );

  return {
    element,
    /** @param {number[]} series */
    line(series) {
      const path = through(series);
      lines.append(svg("path", { class: "area", d: `M0 ${y(0)}L${path}V${y(0)}Z` }));
      lines.append(svg("path", { class: "line", d: `M${path}` }));
    },
    /**
     * A line with no shading under it.
     * @param {number[]} series
     * @param {string} look
     */
    bareLine(series, look) {
      lines.append(svg("path", { class: `line ${look}`, d: `M${through(series)}` }));
    },
    /**
     * @param {number} at
     * @param {string} look
     * @param {string} title
     */
    dot(at, look, title) {
      const centre = { cx: `${x(at)}%`, cy: `${y(values[at])}%`, r: look === "small" ? 2.5 : 4.5 };
      element.append(svg("circle", { class: `dot ${look}`, ...centre }, svg("title", {}, title)));
    },
    /** Adds an upright line, and returns the function that moves it. */
    cursor() {
      const path = lines.appendChild(svg("path", { class: "cursor" }));
      return (/** @type {number} */ at) => path.setAttribute("d", `M${x(at)} 0V100`);
    },
    /** @param {MouseEvent} event */
    indexAt(event) {
      const box = element.getBoundingClientRect();
      const share = (event.clientX - box.left) / box.width;
      return Math.min(last, Math.max(0, Math.round(share * last)));
    },
  };
}
