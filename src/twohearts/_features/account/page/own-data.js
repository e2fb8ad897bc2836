// Downloading all that is a player's, and deleting it.

/** @import { Me } from "#api" */
import { addressOf, api, attempt } from "../../../_page/lib/api.js";
import { confirmed } from "../../../_page/lib/dialog.js";
import { button, h, link, setAttributes } from "../../../_page/lib/dom.js";
import { panel, problemLine, showPage } from "../../../_page/lib/frame.js";
import { portrait } from "../../../_page/lib/portrait.js";
import { syncPreferences } from "../../../_page/lib/preference-sync.js";

export class OwnData {
  /** @type {Me | undefined} */
  #me;
  isErasing = false;

  constructor() {
    const problem = problemLine();
    const erase = attempt(problem, () => this.#erase());
    this.element = panel(
      "What this server keeps",
      h("p", {}, "Your name and preferences, your games with their messages, and your score pads."),
      h(
        "div",
        { class: "row" },
        setAttributes(link("Download everything", addressOf("GET /me/download")), { download: "" }),
        button("Delete everything", erase),
      ),
      problem,
    );
  }

  /** @param {Me} me */
  show(me) {
    this.#me = me;
    this.element.hidden = me.player === null;
  }

  async #erase() {
    const me = this.#me;
    if (!me?.player) return;
    const consequence = [
      "This deletes ",
      portrait(me.player),
      me.player.owner ? ", the terminal's games included," : "",
      " on every device, and leaves any game in play, so a rated one is lost. Partners keep the games that you played together, without your name or messages. ",
      me.earlier[0] && ["This device will then be ", portrait(me.earlier[0].player), " again. "],
      h("strong", {}, "It cannot be undone."),
    ];
    if (!(await confirmed("Delete everything?", consequence, "Delete for good"))) return;
    this.isErasing = true;
    await api("DELETE /me");
    await syncPreferences();
    showPage(
      "Everything is deleted",
      h("p", { class: "lead", role: "status" }, "You are welcome to play again at any time."),
      h("p", {}, link("Back to the start", "/", "primary")),
    );
  }
}
