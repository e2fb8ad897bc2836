// The review of one hand for one seat: its costliest plays, the replay, and its figures.

/** @import { HandReview, Overview } from "../types.js" */
import { checkbox, field } from "../forms/fields.js";
import { attempt, createAndOpen } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { panel, problemLine } from "../lib/frame.js";
import { iconButton } from "../lib/icons.js";
import { withNames } from "../lib/names.js";
import { board } from "./board.js";
import { caption, legend } from "./caption.js";
import { courseChart, mistakeList, mistakesOf, splitTable } from "./findings.js";

/**
 * @param {string} path
 * @param {HandReview} review
 * @param {Overview} game
 * @param {{seat: number, open: boolean}} chosen
 */
export function handReview(path, review, { names, rules: { settings } }, chosen) {
  const { seat } = chosen;
  const first = review.passes.length ? -1 : 0;
  const last = review.plays.length;
  const mistakes = mistakesOf(review, seat);
  let step = mistakes[0]?.step ?? first;

  const felt = h("div", { class: "review-board baize", "data-players": names.length });
  const words = h("p", { class: "review-caption", role: "status" });
  const key = h("p", { class: "note" });
  const slider = h("input", { type: "range", min: first, max: last, "aria-label": "Cards played" });
  const course = courseChart(review, names, seat, go);
  const [retryProblem, swapProblem] = [problemLine(), problemLine()];

  /** @param {number} to */
  function go(to) {
    step = Math.min(last, Math.max(first, to));
    const moment = { review, names, settings, step, seat, open: chosen.open };
    fill(felt, board(moment));
    // The caption never shrinks: a page that got shorter would slide under the finger.
    if (words.isConnected) words.style.minHeight = `${words.getBoundingClientRect().height}px`;
    fill(words, withNames(caption(moment), names));
    key.textContent = legend(moment);
    slider.value = `${step}`;
    course.moveCursor(Math.max(0, step));
  }

  /** @param {number} at */
  function showStep(at) {
    go(at);
    words.scrollIntoView({ block: "nearest" });
    felt.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number} as
   * @param {number} from
   */
  function practise(as, from) {
    const query = `?${new URLSearchParams({ from: location.pathname + location.search })}`;
    const wanted = { seat: as, plays: from < 0 ? null : from };
    return createAndOpen("table", `${path}/practice`, wanted, query);
  }

  const tryAgain = (/** @type {number} */ at) => attempt(retryProblem, () => practise(seat, at));
  const swapHands = attempt(swapProblem, () => practise((seat + 1) % names.length, -1));
  const openCards = checkbox(chosen.open, (open) => {
    chosen.open = open;
    go(step);
  });
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  go(step);

  const stepper = h(
    "div",
    { class: "stepper", "data-repeatable": true },
    iconButton("first", "First card", () => go(first)),
    iconButton("previous", "Previous card", () => go(step - 1)),
    slider,
    iconButton("next", "Next card", () => go(step + 1)),
    iconButton("last", "Last card", () => go(last)),
  );
  const switches = h(
    "div",
    { class: "row apart" },
    field("All cards open", openCards, "switch"),
    button("Swap hands", swapHands),
  );
  const estimates = "With three or more players, every figure is an estimate from sampled deals.";
  return {
    costliest: panel(
      "Costliest plays",
      review.estimate && h("p", { class: "note" }, estimates),
      mistakeList(review, names, seat, showStep, tryAgain),
      retryProblem,
    ),
    replay: h(
      "section",
      { class: "review-replay", "aria-label": "Replay" },
      felt,
      stepper,
      h("div", { class: "panel" }, words, switches, swapProblem, key),
    ),
    figures: h(
      "div",
      { class: "review-figures" },
      panel("Where the hand turned", course.element),
      review.split && panel("Skill and luck", splitTable(review.split[seat], names, seat)),
    ),
    /** @param {number} trick -1 for the pass. */
    showTrick(trick) {
      const own = review.plays.findIndex(
        (play, at) => play.seat === seat && at >= trick * names.length,
      );
      showStep(trick < 0 ? first : own);
    },
  };
}
