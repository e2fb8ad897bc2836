// What can be done about another player: blocking them, and reporting their name.

/** @import { State } from "../../../_page/types.js" */
/** @import { Child } from "../../../_page/lib/dom.js" */
import { api, attempt } from "../../../_page/lib/api.js";
import { openDialog } from "../../../_page/lib/dialog.js";
import { bdi, button, fill, h } from "../../../_page/lib/dom.js";
import { problemLine } from "../../../_page/lib/frame.js";

/**
 * @param {string} path Where the server showed this player.
 * @param {string} name
 * @param {() => unknown} [onBlock]
 */
export function openPlayerDialog(path, name, onBlock) {
  const [problem, news] = [problemLine(), h("p", { role: "status" })];
  const block = attempt(problem, async () => {
    await api(`${path}/block`, "POST");
    fill(news, "Blocked. You can undo it under ", h("a", { href: "/me" }, "You"), ".");
    onBlock?.();
  });
  const report = attempt(problem, async () => {
    await api(`${path}/report`, "POST");
    fill(news, "Reported. The host of this server will see the name.");
  });
  openDialog(
    ["Block or report ", bdi(name)],
    h(
      "p",
      {},
      "A player whom you block is never paired with you in the lobby, and neither of you sees the other’s open tables. They are not told, and a game that you have going goes on.",
    ),
    h("div", { class: "row" }, button("Block", block), button("Report name", report)),
    news,
    problem,
  );
}

/**
 * For a table's menu.
 * @param {string} game
 * @param {State} state
 * @param {(seat: number) => unknown} mute
 * @returns {[label: Child, ask: () => unknown][]}
 */
export function waysToAvoid(game, { seats }, mute) {
  return [...seats.entries()]
    .filter(([, seat]) => !(seat.mine || seat.level || seat.open))
    .map(([at, { name }]) => [
      h("span", {}, "Block or report ", bdi(name)),
      () => openPlayerDialog(`games/${game}/seats/${at}`, name, () => mute(at)),
    ]);
}
