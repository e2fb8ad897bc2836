// The one thing that a player should do better, over a whole game.

/** @import { Lesson } from "../types.js" */
/** @import { Source } from "./source.js" */
import { api, messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/words.js";

/**
 * @param {Source} source
 * @param {number} seat
 * @returns {Promise<() => HTMLElement[]>} Draws what the coach found, or why it could not.
 */
export async function loadLesson(source, seat) {
  try {
    /** @type {Lesson | null} */
    const lesson = await api(`${source.api}/lessons/${seat}`);
    return () => (lesson ? describe(source, seat, lesson) : [note("The coach found no mistake.")]);
  } catch (error) {
    return () => [note(messageOf(error))];
  }
}

export function awaitedLesson() {
  return [note("The coach is going through the game…")];
}

/**
 * @param {Source} source
 * @param {number} seat
 * @param {Lesson} lesson
 */
function describe(source, seat, { advice, count, cost, hand, at, trick }) {
  const price = `about ${plural(cost, "point")}`;
  return [
    h("p", {}, h("strong", {}, advice)),
    note(
      count > 1 ? `${count} such mistakes cost ${price}. The worst: ` : `That cost ${price} in `,
      moveLink(source, seat, { hand, at, trick: trick ?? -1 }),
      ".",
    ),
  ];
}

/**
 * @param {Source} source
 * @param {number} seat
 * @param {{hand: number, at: number, trick: number}} move The trick is -1 for the pass.
 */
export function moveLink(source, seat, { hand, at, trick }) {
  const href = `${source.page}?hand=${at}&seat=${seat}&trick=${trick}`;
  return h("a", { href }, `hand ${hand + 1}, ${trick < 0 ? "the pass" : `trick ${trick + 1}`}`);
}

/** @param {...(string | Node)} content */
export function note(...content) {
  return h("p", { class: "note" }, ...content);
}
