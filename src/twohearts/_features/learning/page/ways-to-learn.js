// The start page's links to the lessons, the puzzles and the daily deal.

/** @import { Learning } from "../../../_page/types.js" */
import { api } from "../../../_page/lib/api.js";
import { h } from "../../../_page/lib/dom.js";
import { plural } from "../../../_page/lib/words.js";

/** Their second lines come later, and move nothing. */
export function waysToLearn() {
  const lessons = way("Learn to play", "/learn", "Short lessons");
  const puzzles = way("Puzzles", "/puzzles", "Find the card");
  const daily = way("Daily deal", "/daily", "Four hands");
  api("learning").then(
    (/** @type {Learning} */ learning) => {
      const done = learning.lessons.filter((lesson) => lesson.finished).length;
      const hasTried = learning.themes.some((theme) => theme.tried);
      const isNew = !(done || hasTried || learning.hasPlayed);
      lessons.element.classList.toggle("offered", isNew);
      if (isNew) lessons.line.textContent = "New? Start here";
      if (done) lessons.line.textContent = `${done} of ${learning.lessons.length} done`;
      if (hasTried) puzzles.line.textContent = `Rating ${learning.rating}`;
      if (learning.mistakesDue)
        puzzles.line.textContent = `${plural(learning.mistakesDue, "mistake")} due`;
    },
    () => {}, // The links work without it.
  );
  const ways = [lessons, puzzles, daily].map(({ element }) => element);
  return h("nav", { class: "ways-to-learn", "aria-label": "Practice" }, ways);
}

/**
 * @param {string} title
 * @param {string} href
 * @param {string} text
 */
function way(title, href, text) {
  const line = h("span", { id: `about-${href.slice(1)}` }, text);
  const anchor = h("a", { href, "aria-describedby": line.id }, title);
  return { element: h("div", {}, anchor, line), line };
}
