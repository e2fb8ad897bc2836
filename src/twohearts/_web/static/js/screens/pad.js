// A score pad in use.

/** @import { Pad, Tally } from "../types.js" */
import { deckGuide } from "../cards/deck-guide.js";
import { tallyFields } from "../forms/tally.js";
import { api, attempt, loadChoices } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, fill, h, link, setAttributes } from "../lib/dom.js";
import { panel, problemLine, ruleList, showPage } from "../lib/frame.js";
import { scoreSheet } from "../lib/sheet.js";
import { list, number, plural } from "../lib/words.js";

/** @param {string} id */
export async function show(id) {
  /** @type {Pad} */
  let pad = await api(`pads/${id}`);
  const choices = await loadChoices();
  const { players, target } = pad.rules.settings;
  const entry = h("div", { tabindex: -1 });
  const sheet = h("div", { class: "stack" });
  const news = h("p", { class: "lead", role: "status" }, `${pad.rules.title}, to ${target}.`);

  /**
   * @param {number} at
   * @param {Tally | null} tally
   */
  async function save(at, tally) {
    try {
      pad = await api(`pads/${id}/hands/${at}`, "PUT", { version: pad.version, tally });
    } catch (error) {
      pad = await api(`pads/${id}`); // Another tab may have written on it.
      drawSheet();
      throw error;
    }
    news.textContent = tally ? describeHand(pad, at) : `Hand ${at + 1} was removed.`;
    drawSheet();
    edit(pad.hands.length);
  }

  /** @param {number} at */
  function entryForm(at) {
    const isCorrection = at < pad.hands.length;
    const blank = { hearts: pad.names.map(() => 0), queen: null, jack: null, no_tricks: [] };
    const tally = structuredClone(pad.hands[at]?.tally ?? blank);
    const problem = problemLine();
    const remove = attempt(problem, async () => {
      const question = `Remove hand ${at + 1}?`;
      if (await confirmed(question, "The later hands move up.", "Remove")) await save(at, null);
    });
    return h(
      "form",
      { class: "panel", onsubmit: attempt(problem, () => save(at, tally)) },
      h("h2", {}, `${isCorrection ? "Correct hand" : "Hand"} ${at + 1}`),
      !isCorrection && passReminder(pad),
      tallyFields(pad, tally, choices.ranksBySuit[players].H.length),
      problem,
      h(
        "div",
        { class: "row" },
        h(
          "button",
          { class: "button primary" },
          isCorrection ? "Save the correction" : "Add the hand",
        ),
        isCorrection && [button("Cancel", () => edit(pad.hands.length)), button("Remove", remove)],
      ),
    );
  }

  /** @param {number} at */
  function edit(at) {
    if (pad.winner !== null && at === pad.hands.length) {
      const again = h("p", {}, link("New pad", "/pad", "primary"));
      fill(entry, panel(`Game over: ${pad.names[pad.winner]} wins`, again));
    } else {
      fill(entry, entryForm(at));
    }
    entry.focus();
  }

  function drawSheet() {
    const rows = pad.hands.map((hand, at) => ({ ...hand, number: at }));
    const label = (/** @type {{counted: boolean}} */ row, /** @type {number} */ at) =>
      setAttributes(
        button(`${at + 1} ✎`, () => edit(at), row.counted ? "small" : "small struck"),
        {
          "aria-label": `Correct hand ${at + 1}${row.counted ? "" : ", not counted"}`,
        },
      );
    fill(
      sheet,
      scoreSheet(pad.names, rows, pad.totals, label),
      rows.some((row) => !row.counted) &&
        h(
          "p",
          { class: "note" },
          "The hands struck through come after the end of the game, and do not count.",
        ),
    );
  }

  showPage(
    "Score pad",
    news,
    entry,
    panel("Scores", sheet),
    h(
      "details",
      { class: "panel" },
      h("summary", {}, "The deck and the rules"),
      h("div", { class: "stack" }, deckGuide(choices, players), ruleList(pad.rules.sentences)),
    ),
  );
  drawSheet();
  edit(pad.hands.length);
}

/**
 * @param {Pad} pad
 * @param {number} at
 */
function describeHand({ names, hands }, at) {
  const { scores, shooter } = hands[at];
  const moon = shooter === null ? "" : `${names[shooter]} shot the moon! `;
  return `${moon}Hand ${at + 1}: ${list(names.map((name, seat) => `${name} ${number(scores[seat])}`))}.`;
}

/** @param {Pad} pad */
function passReminder({ rules, nextPassOffset: offset }) {
  const { players, pass_cards: count } = rules.settings;
  if (!count) return null;
  const seats = Math.min(offset, players - offset);
  const side = `${seats > 1 ? `${seats} seats ` : ""}to the ${seats === offset ? "left" : "right"}`;
  const where = offset * 2 === players ? "across" : side;
  return h(
    "p",
    { class: "note" },
    offset ? `Pass ${plural(count, "card")} ${where}.` : "No pass in this hand.",
  );
}
