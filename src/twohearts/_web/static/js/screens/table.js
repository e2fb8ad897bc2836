// A table: joins the connection to the view.

/** @import { Message, Refusal } from "../types.js" */
import { loadChoices } from "../lib/api.js";
import { fill, h, link } from "../lib/dom.js";
import { showPage } from "../lib/frame.js";
import { preferences } from "../lib/preferences.js";
import { Connection } from "../table/connection.js";
import { Director } from "../table/director.js";
import { tableBar } from "../table/menu.js";
import { TableView } from "../table/view.js";

/** @param {string} game */
export async function show(game) {
  const choices = await loadChoices();
  const offline = h("p", { class: "offline", role: "status" });
  /** @type {TableView | undefined} */
  let view;
  /** @type {Director | undefined} */
  let director;
  let wantsRematch = false;

  const send = (/** @type {object} */ message) => connection.send(message);
  const actions = {
    nextHand: () =>
      director?.leaveResult() || send({ type: "next", version: view?.state?.version }),
    rematch() {
      wantsRematch = send({ type: "rematch", queen_any_time: preferences.queenSwitchAt === game });
    },
  };

  /** @param {Message} message */
  function receive(message) {
    offline.textContent = "";
    if (message.type === "table" && !view) {
      view = new TableView(game, message, choices, send, actions);
      director = new Director(view);
      view.table.append(offline);
      fill(
        document.body,
        tableBar(
          game,
          () => view?.state,
          () => send({ type: "resign" }),
        ),
        view.element,
      );
    } else if (message.type === "state") {
      if (wantsRematch && message.rematch) location.assign(`/table/${message.rematch}`);
      else director?.enqueue(message);
    } else if (message.type === "hint") {
      view?.showHint(message);
    } else if (message.type === "refused") {
      refused(message);
    }
  }

  /** @param {Refusal} refusal */
  function refused({ code, reason }) {
    if (code === "dismissed") {
      showPage(
        "This table is not open here",
        h("p", { class: "lead" }, reason),
        h("p", {}, link("Back to the start", "/", "primary")),
      );
    } else if (code !== "stale") {
      // After a stale move there is nothing to say: the newer state is on its way.
      view?.refuse(reason);
    }
  }

  const connection = new Connection(game, receive, () => {
    offline.textContent = "Reconnecting… Your game is saved.";
    view?.wait();
  });
  for (const [event, input] of Object.entries({ keydown: "keys", pointerdown: "pointer" })) {
    addEventListener(event, () => document.documentElement.setAttribute("data-input", input), true);
  }
}
