// A table: joins the connection to the view.

/** @import { Choices, Message, Refusal, State, TableInfo } from "../types.js" */
import { loadChoices } from "../lib/api.js";
import { fill, h, link } from "../lib/dom.js";
import { seatElsewhere } from "../lib/elsewhere.js";
import { showPage } from "../lib/frame.js";
import { Connection } from "../table/connection.js";
import { Director } from "../table/director.js";
import { tableBar } from "../table/menu.js";
import { isQueenSwitchWanted, spendQueenSwitch } from "../table/queen-switch.js";
import { wakeSoundOnTouch } from "../table/sounds.js";
import { TableView } from "../table/view.js";

const OFFLINE = {
  saved: "Reconnecting… Your game is saved.",
  unsent: "Reconnecting… That was not done: try again in a moment.",
  resigning: "Reconnecting… You resign as soon as the table answers.",
};

/** @param {string} game */
export async function show(game) {
  new TableScreen(game, await loadChoices());
  wakeSoundOnTouch();
  for (const [event, input] of Object.entries({ keydown: "keys", pointerdown: "pointer" })) {
    addEventListener(event, () => document.documentElement.setAttribute("data-input", input), true);
  }
}

class TableScreen {
  /** @type {TableView | undefined} */
  #view;
  /** @type {Director | undefined} */
  #director;
  #wantsRematch = false;
  /** @type {"unsent" | "sent" | null} It is kept, through any drop, until the table answers. */
  #resignation = null;
  #game;
  #choices;
  #connection;

  /**
   * @param {string} game
   * @param {Choices} choices
   */
  constructor(game, choices) {
    this.#game = game;
    this.#choices = choices;
    fill(document.body, h("main", { class: "page" }, h("p", {}, "Going to the table…")));
    this.#connection = new Connection(
      game,
      (message) => this.#receive(message),
      () => this.#dropped(),
    );
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "table") this.#sitDown(message);
    else if (message.type === "state") this.#update(message);
    else if (message.type === "hint") this.#view?.showHint(message);
    else if (message.type === "refused") this.#refused(message);
  }

  /** @param {TableInfo} info */
  #sitDown(info) {
    if (this.#view) return;
    const view = new TableView(this.#game, info, this.#choices, (message) => this.#send(message), {
      nextHand: () =>
        this.#director?.leaveResult() || this.#send({ type: "next", version: view.state?.version }),
      rematch: () => {
        const wish = { type: "rematch", queen_any_time: isQueenSwitchWanted(this.#game) };
        this.#wantsRematch = this.#send(wish);
      },
    });
    this.#view = view;
    this.#director = new Director(view);
    const bar = tableBar(
      this.#game,
      () => view.state,
      () => this.#resign(),
    );
    fill(document.body, bar, view.element);
  }

  /** @param {State} state */
  #update(state) {
    this.#view?.notices.showOffline("");
    if (this.#resignation === "unsent" && !state.over) this.#resign();
    else if (state.over || state.seats[state.seat].standIn) this.#resignation = null;
    if (this.#wantsRematch && state.rematch) {
      spendQueenSwitch(this.#game);
      location.assign(`/table/${state.rematch}`);
    } else {
      this.#director?.enqueue(state);
    }
  }

  /** @param {Refusal} refusal */
  #refused({ code, reason, cause }) {
    this.#resignation = null;
    if (code === "dismissed") {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      showPage(
        "This table is not open here",
        h("p", { class: "lead" }, reason),
        (!cause || cause === "no-seat" || cause === "signed-out") && seatElsewhere(),
        h("p", {}, link("Back to the start", "/", "primary")),
      );
    } else if (code === "stale") {
      this.#view?.endHintWait(); // There is nothing to say: the newer state is on its way.
    } else {
      this.#view?.refuse(reason);
    }
  }

  #dropped() {
    if (this.#resignation) this.#resignation = "unsent";
    if (this.#view) {
      this.#view.wait();
      const { notices } = this.#view;
      if (!notices.isOffline)
        notices.showOffline(OFFLINE[this.#resignation ? "resigning" : "saved"]);
    } else if (!document.querySelector("h1")) {
      showPage(
        "The table cannot be reached",
        h("p", { role: "status" }, OFFLINE.saved),
        h(
          "p",
          {},
          "If this lasts, the server has stopped, or something on the way blocks WebSockets.",
        ),
        h("p", {}, link("Back to the start", "/")),
      );
    }
  }

  /** @param {object} message */
  #send(message) {
    const isSent = this.#connection.send(message);
    if (!isSent)
      this.#view?.notices.showOffline(OFFLINE[this.#resignation ? "resigning" : "unsent"]);
    return isSent;
  }

  #resign() {
    this.#resignation = "unsent";
    if (this.#send({ type: "resign" })) this.#resignation = "sent";
  }
}
