// The start page's links to the lessons and the puzzles, and its suggestion of a level.

/** @import { StartParts } from "../../../_page/lib/slots.js" */
import { api } from "../../../_page/lib/api.js";
import { h } from "../../../_page/lib/dom.js";
import { plural } from "../../../_page/lib/words.js";
import { loadStep, stepAtStart } from "./level-step.js";

/** @returns {Promise<StartParts>} */
export async function startParts() {
  // The links' second lines come later, and move nothing.
  const lessons = { title: "Learn to play", href: "/learn", line: h("span", {}, "Short lessons") };
  const puzzles = { title: "Puzzles", href: "/puzzles", line: h("span", {}, "Find the card") };
  api("GET /learning").then(
    (learning) => {
      const done = learning.lessons.filter((lesson) => lesson.finished).length;
      const hasTried = learning.themes.some((theme) => theme.tried);
      const isNew = !(done || hasTried || learning.hasPlayed);
      lessons.line.classList.toggle("offered", isNew);
      if (isNew) lessons.line.textContent = "New? Start here";
      if (done) lessons.line.textContent = `${done} of ${learning.lessons.length} done`;
      if (hasTried) puzzles.line.textContent = `Rating ${learning.rating}`;
      if (learning.mistakesDue)
        puzzles.line.textContent = `${plural(learning.mistakesDue, "mistake")} due`;
    },
    () => {}, // The links work without it.
  );
  const step = await loadStep();
  return {
    practice: [lessons, puzzles],
    levelAdvice: (game, onAnswer) => stepAtStart(step, game, onAnswer),
  };
}
