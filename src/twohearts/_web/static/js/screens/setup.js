// A game with house rules, and any mix of people and computers.

import { ChosenGame } from "../forms/chosen-game.js";
import { field, select } from "../forms/fields.js";
import { houseRules } from "../forms/house-rules.js";
import { seatNameInput } from "../forms/seat-name.js";
import { attempt, loadChoices } from "../lib/api.js";
import { h, range, refill } from "../lib/dom.js";
import { panel, problemLine, showPage } from "../lib/frame.js";
import { preferences, remember } from "../lib/preferences.js";
import { capital } from "../lib/words.js";

export async function show() {
  const game = new ChosenGame(await loadChoices());
  const seats = h("div", { class: "stack" });
  /** @type {Record<string, string>} */
  const occupants = { here: "A person at this device", invited: "A friend, by link" };
  for (const level of Object.keys(game.choices.levels)) {
    occupants[level] = `Computer: ${capital(level)}`;
  }

  const whos = () =>
    range(game.settings.players).map((seat) => {
      if (seat === 0) return "here";
      return preferences.seats[seat] in occupants ? preferences.seats[seat] : game.level;
    });

  function drawSeats() {
    const rows = whos().map((who, seat) => {
      const choose = (/** @type {string} */ chosen) => {
        remember({ seats: Object.assign(whos(), { [seat]: chosen }) });
        drawSeats();
      };
      const nameLabel = seat ? `Name in seat ${seat + 1}` : "Your name";
      return h(
        "div",
        { class: "fields" },
        seat > 0 && field(`Seat ${seat + 1}`, select(Object.entries(occupants), who, choose)),
        who === "here" && field(nameLabel, seatNameInput(seat, game.choices.longestName)),
      );
    });
    refill(seats, rows);
  }

  const { basics, details } = houseRules(game, drawSeats);
  const problem = problemLine();
  drawSeats();
  showPage(
    "House rules",
    h("p", { class: "lead" }, "Your choices are remembered, for the start page’s buttons too."),
    h(
      "form",
      { class: "stack", onsubmit: attempt(problem, () => game.start(whos())) },
      panel("The table", basics, seats),
      panel("The rules", details),
      h(
        "div",
        { class: "submit-bar" },
        problem,
        h("button", { class: "button primary large" }, "Start the game"),
      ),
    ),
  );
}
