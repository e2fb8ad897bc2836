// Stepping through the finished hands of a game with the coach.

/** @import { HandReview, Overview } from "../types.js" */
import { checkbox, field, select } from "../forms/fields.js";
import { api, attempt, createAndOpen } from "../lib/api.js";
import { button, fill, h, link } from "../lib/dom.js";
import { panel, problemLine, showPage, showScreen } from "../lib/frame.js";
import { iconButton } from "../lib/icons.js";
import { number } from "../lib/words.js";
import { board, caption } from "../review/board.js";
import { courseChart, mistakeList, mistakesOf, splitTable } from "../review/findings.js";
import { awaitedLesson, loadLesson } from "../review/lesson.js";

/** @param {string} id */
export async function show(id) {
  /** @type {Overview} */
  const game = await api(`games/${id}`);
  const backToGame = game.kind !== "record" && link("Back to the game", `/table/${id}`);
  if (game.hands.length === 0) {
    showPage(
      "Review",
      h("p", { class: "lead" }, "The review opens when a hand is over."),
      h("p", {}, backToGame),
    );
    return;
  }
  const query = new URLSearchParams(location.search);
  const asked = (
    /** @type {string} */ name,
    /** @type {unknown[]} */ among,
    /** @type {number} */ otherwise,
  ) => (query.has(name) && Number(query.get(name)) in among ? Number(query.get(name)) : otherwise);
  const chosen = {
    hand: asked("hand", game.hands, 0),
    seat: asked("seat", game.names, game.seat),
    open: false,
    /** The trick to start at, or -1 for the pass; NaN for the costliest play. */
    trick: Number(query.get("trick") ?? Number.NaN),
  };
  const body = h("div", { class: "review-body" });
  const lesson = h("div", { class: "lesson" });
  const problem = problemLine();

  /** @param {Partial<typeof chosen>} change */
  async function choose(change) {
    const { hand, seat } = Object.assign(chosen, change);
    history.replaceState(null, "", `?hand=${hand}&seat=${seat}`);
    fill(body, h("p", { class: "lead", role: "status" }, "The coach is going through the hand…"));
    const path = `games/${id}/hands/${hand}`;
    const review = await api(path);
    if (hand !== chosen.hand || seat !== chosen.seat) return;
    fill(body, handReview(path, review, game.names, chosen, lesson));
    chosen.trick = Number.NaN;
    if ("seat" in change) {
      fill(lesson, awaitedLesson());
      loadLesson(id, seat).then((draw) => seat === chosen.seat && fill(lesson, draw()));
    }
  }

  const chooser = (/** @type {"hand" | "seat"} */ name) => (/** @type {string} */ value) =>
    attempt(problem, () => choose({ [name]: Number(value) }))();
  /** @type {[number, string][]} */
  const hands = game.hands.map(({ number: count, scores }, at) => [
    at,
    `${count + 1}: ${scores?.map(number).join(" · ") ?? "unfinished"}`,
  ]);
  const heading = h(
    "div",
    { class: "review-heading" },
    h("h1", {}, "Review"),
    field("Hand", select(hands, chosen.hand, chooser("hand"))),
    field("Player", select([...game.names.entries()], chosen.seat, chooser("seat"))),
    h("div", { class: "row" }, link("Download record", `/api/games/${id}/record`), backToGame),
  );
  showScreen("Review", h("main", { class: "review" }, heading, problem, body));
  await choose({ seat: chosen.seat });
}

/**
 * @param {string} path
 * @param {HandReview} review
 * @param {string[]} names
 * @param {{seat: number, open: boolean, trick: number}} chosen
 * @param {HTMLElement} lesson The whole game's.
 */
function handReview(path, review, names, chosen, lesson) {
  const { seat } = chosen;
  const first = review.passes.length ? -1 : 0;
  const last = review.plays.length;
  const mistakes = mistakesOf(review, seat);
  const asked = mistakes.find((each) => Math.floor(each.step / names.length) === chosen.trick);
  let step = (asked ?? mistakes[0])?.step ?? first;

  const felt = h("div", { class: "review-board baize", "data-players": names.length });
  const words = h("p", { class: "review-caption", role: "status" });
  const legend = h("p", { class: "note" });
  const slider = h("input", { type: "range", min: first, max: last, "aria-label": "Cards played" });
  const course = courseChart(review, names, seat, go);
  const problem = problemLine();

  /** @param {number} to */
  function go(to) {
    step = Math.min(last, Math.max(first, to));
    const moment = { review, names, step, ...chosen };
    fill(felt, board(moment));
    words.textContent = caption(moment);
    legend.textContent = explainValues(review.estimate, chosen.open);
    slider.value = `${step}`;
    course.moveCursor(Math.max(0, step));
  }

  const practise = (/** @type {number} */ as, /** @type {number} */ from) =>
    attempt(problem, () => {
      const query = `?${new URLSearchParams({ from: location.pathname + location.search })}`;
      return createAndOpen(
        "table",
        `${path}/practice`,
        { seat: as, plays: from < 0 ? null : from },
        query,
      );
    });
  const showStep = (/** @type {number} */ at) => {
    go(at);
    felt.scrollIntoView({ block: "nearest" });
  };
  const openCards = checkbox(chosen.open, (open) => {
    chosen.open = open;
    go(step);
  });
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  go(step);

  const stepper = h(
    "div",
    { class: "stepper" },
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
    button("Swap hands", practise((seat + 1) % names.length, -1)),
  );
  return [
    h(
      "div",
      { class: "review-costliest stack" },
      panel(
        "Costliest plays",
        review.estimate &&
          h(
            "p",
            { class: "note" },
            "With three or more players, every figure is an estimate from sampled deals.",
          ),
        mistakeList(review, seat, showStep, (at) => practise(seat, at)),
        problem,
      ),
      panel("One thing to do better in this game", lesson),
    ),
    h(
      "section",
      { class: "review-replay", "aria-label": "Replay" },
      felt,
      h("div", { class: "panel" }, stepper, words, switches, legend),
    ),
    h(
      "div",
      { class: "review-figures" },
      panel("Where the hand turned", course.element),
      review.split && panel("Skill and luck", splitTable(review.split[seat], names, seat)),
    ),
  ];
}

/**
 * @param {boolean} estimate
 * @param {boolean} open
 */
function explainValues(estimate, open) {
  const meaning = estimate
    ? "the others’ mean points less the player’s own"
    : "the opponent’s points less the player’s own";
  const basis =
    open && !estimate
      ? "with all cards known and perfect play"
      : "expected from what the player could know";
  return `A card’s number is the margin for the hand (${meaning}), ${basis}. Green is best; the raised card was played.`;
}
