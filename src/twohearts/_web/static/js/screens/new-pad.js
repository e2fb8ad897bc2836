// Starting a score pad.

import { deckGuide } from "../cards/deck-guide.js";
import { ChosenGame } from "../forms/chosen-game.js";
import { field } from "../forms/fields.js";
import { houseRules } from "../forms/house-rules.js";
import { seatNameInput } from "../forms/seat-name.js";
import { api, attempt, createAndOpen, loadChoices } from "../lib/api.js";
import { fill, h, range } from "../lib/dom.js";
import { panel, problemLine, showPage } from "../lib/frame.js";
import { preferences } from "../lib/preferences.js";
import { list } from "../lib/words.js";

export async function show() {
  const [choices, pads] = await Promise.all([loadChoices(), api("pads")]);
  const game = new ChosenGame(choices);
  const names = h("div", { class: "fields" });
  const deck = h("div", { class: "stack" });
  const problem = problemLine();

  function draw() {
    const { players } = game.settings;
    const nameField = (/** @type {number} */ seat) =>
      field(`Player ${seat + 1}`, seatNameInput(seat, choices.longestName));
    fill(names, range(players).map(nameField));
    fill(deck, deckGuide(choices, players));
  }

  const onsubmit = attempt(problem, () => {
    const { settings } = game;
    const typed = range(settings.players).map((seat) => preferences.names[seat] ?? "");
    return createAndOpen("pad", "pads", { settings, names: typed });
  });
  const { basics, details } = houseRules(game, draw);
  const [latest] = pads.items;
  draw();
  showPage(
    "Score pad",
    h(
      "p",
      { class: "lead" },
      "Play with real cards. Enter who took what, and the pad does the rest.",
    ),
    latest?.winner === null &&
      h(
        "p",
        {},
        h("a", { href: `/pad/${latest.id}` }, `Continue the pad of ${list(latest.names)}`),
      ),
    h(
      "form",
      { class: "panel", onsubmit },
      basics,
      names,
      h("details", {}, h("summary", {}, "House rules"), details),
      problem,
      h("p", {}, h("button", { class: "button primary large" }, "Start scoring")),
    ),
    panel("Making the deck", deck),
  );
}
