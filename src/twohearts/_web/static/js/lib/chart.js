// Small line charts.

import { range, svg } from "./dom.js";
import { number } from "./words.js";

const WIDTH = 340;
const HEIGHT = 150;
const MARGIN = { left: 30, right: 10, top: 10, bottom: 22 };

/**
 * Axes for `values`, and what is needed to draw on them.
 * @param {number[]} values
 * @param {string} description
 * @param {[string, string]} ends The labels of the first and last value.
 */
export function chart(values, description, ends) {
  const least = Math.min(0, ...values);
  const most = Math.max(1, ...values);
  const step = [1, 2, 5, 10, 20, 50].find((size) => (most - least) / size <= 4) ?? 100;
  const low = Math.floor(least / step) * step;
  const high = Math.ceil(most / step) * step;
  const across = WIDTH - MARGIN.left - MARGIN.right;
  const down = HEIGHT - MARGIN.top - MARGIN.bottom;
  const last = Math.max(1, values.length - 1);

  const x = (/** @type {number} */ at) => MARGIN.left + (across * at) / last;
  const y = (/** @type {number} */ value) => MARGIN.top + (down * (high - value)) / (high - low);

  const grid = range((high - low) / step + 1).map((at) => {
    const value = low + at * step;
    return [
      svg("path", { class: value ? "grid" : "grid zero", d: `M${x(0)} ${y(value)}h${across}` }),
      svg("text", { x: x(0) - 6, y: y(value) + 3.5, "text-anchor": "end" }, number(value)),
    ];
  });
  const element = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    grid,
    svg("text", { x: x(0), y: HEIGHT - 4 }, ends[0]),
    svg("text", { x: x(last), y: HEIGHT - 4, "text-anchor": "end" }, ends[1]),
  );

  return {
    element,
    /** @param {number[]} series */
    line(series) {
      const path = series.map((value, at) => `${x(at)} ${y(value)}`).join("L");
      const area = `M${x(0)} ${y(0)}L${path}V${y(0)}Z`;
      element.append(svg("path", { class: "area", d: area }));
      element.append(svg("path", { class: "line", d: `M${path}` }));
    },
    /**
     * @param {number} at
     * @param {string} look
     * @param {string} title
     */
    dot(at, look, title) {
      const centre = { cx: x(at), cy: y(values[at]), r: look === "small" ? 2.2 : 4 };
      element.append(svg("circle", { class: `dot ${look}`, ...centre }, svg("title", {}, title)));
    },
    /** Adds an upright line, and returns the function that moves it. */
    cursor() {
      const path = element.appendChild(svg("path", { class: "cursor" }));
      return (/** @type {number} */ at) => path.setAttribute("d", `M${x(at)} ${y(high)}v${down}`);
    },
    /** @param {MouseEvent} event */
    indexAt(event) {
      const box = element.getBoundingClientRect();
      const position = ((event.clientX - box.left) / box.width) * WIDTH - MARGIN.left;
      return Math.min(last, Math.max(0, Math.round((position / across) * last)));
    },
  };
}
