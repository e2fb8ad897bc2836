// The one thing that a player should do better, over a whole game.

/** @import { Lesson } from "../types.js" */
import { api, messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/words.js";

/**
 * @param {string} game
 * @param {number} seat
 * @returns {Promise<() => HTMLElement[]>} Draws what the coach found, or why it could not.
 */
export async function loadLesson(game, seat) {
  try {
    /** @type {Lesson | null} */
    const lesson = await api(`games/${game}/lessons/${seat}`);
    return () => (lesson ? describe(game, seat, lesson) : [note("The coach found no mistake.")]);
  } catch (error) {
    return () => [note(messageOf(error))];
  }
}

export function awaitedLesson() {
  return [note("The coach is going through the game…")];
}

/**
 * @param {string} game
 * @param {number} seat
 * @param {Lesson} lesson
 */
function describe(game, seat, { advice, count, cost, hand, at, trick }) {
  const price = `about ${plural(cost, "point")}`;
  return [
    h("p", {}, h("strong", {}, advice)),
    note(
      count > 1 ? `${count} such mistakes cost ${price}. The worst: ` : `That cost ${price} in `,
      moveLink(game, seat, { hand, at, trick: trick ?? -1 }),
      ".",
    ),
  ];
}

/**
 * @param {string} game
 * @param {number} seat
 * @param {{hand: number, at: number, trick: number}} move The trick is -1 for the pass.
 */
export function moveLink(game, seat, { hand, at, trick }) {
  const href = `/review/${game}?hand=${at}&seat=${seat}&trick=${trick}`;
  return h("a", { href }, `hand ${hand + 1}, ${trick < 0 ? "the pass" : `trick ${trick + 1}`}`);
}

/** @param {...(string | Node)} content */
export function note(...content) {
  return h("p", { class: "note" }, ...content);
}
