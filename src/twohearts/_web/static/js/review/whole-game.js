// What the coach finds over a whole game: the costliest play, and the one thing to do better.

/** @import { HandReview } from "../types.js" */
/** @import { Source } from "./source.js" */
import { messageOf } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { panel } from "../lib/frame.js";
import { mistakesOf } from "./findings.js";
import { awaitedLesson, loadLesson, moveLink, note } from "./lesson.js";

/** @typedef {(at: number) => Promise<HandReview>} ReviewOf */

/**
 * One seat's findings. They fill themselves, so a late answer cannot land in another seat's.
 * @param {Source} source
 * @param {number} seat
 * @param {{number: number}[]} hands
 * @param {ReviewOf} reviewOf
 */
export function wholeGame(source, seat, hands, reviewOf) {
  const lesson = h("div", {}, awaitedLesson());
  const costliest = h("div", {}, note("Looking for the costliest play of the game…"));

  async function findCostliest() {
    let worst = null;
    for (const [at, { number: hand }] of hands.entries()) {
      const [mistake] = mistakesOf(await reviewOf(at), seat);
      if (mistake && mistake.cost > (worst?.cost ?? 0)) worst = { ...mistake, at, hand };
      if (!costliest.isConnected) break;
    }
    if (!worst) return note("The coach found no mistake in any hand.");
    const where = moveLink(source, seat, worst);
    return h("p", {}, "Costliest play of the game: ", where, `, at ${worst.price}.`);
  }

  loadLesson(source, seat).then((draw) => fill(lesson, draw()));
  findCostliest()
    .catch((error) => note(messageOf(error)))
    .then((found) => fill(costliest, found));
  return {
    costliest: hands.length > 1 && costliest,
    lesson: panel("One thing to do better in this game", lesson),
  };
}
