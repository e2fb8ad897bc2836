// Dealing with one player.

/** @import { Member } from "../../../_page/types.js" */
import { checkbox, field, nameInput } from "../../../_page/forms/fields.js";
import { api, attempt } from "../../../_page/lib/api.js";
import { confirmed, openDialog } from "../../../_page/lib/dialog.js";
import { bdi, button, fill, h } from "../../../_page/lib/dom.js";
import { note, problemLine } from "../../../_page/lib/frame.js";
import { plural, when } from "../../../_page/lib/words.js";

const BLOCKING =
  "They are shut out on all their devices, and resign their games with others. You can let them back in.";
const REMOVING =
  "Their games and score pads are deleted, and they resign any in play. Partners keep their games together, without the name. This cannot be undone.";

/** @param {Member} member */
export function tagsOf({ on, organiser, banned, nameFixed }) {
  const tags = { On: on, Organiser: organiser, Blocked: banned, "Named by you": nameFixed };
  return Object.entries(tags).map(
    ([tag, holds]) => holds && h("span", { class: `tag ${tag === "On" ? "good" : ""}` }, tag),
  );
}

/** @param {Member} member */
export function factsOf({ games, joined, seen, on }) {
  const last = seen && !on ? `Last on ${when(seen)}` : `Joined ${when(joined)}`;
  return [plural(games, "game"), last];
}

/**
 * Resolves once the dialog has closed, and the page is up to date.
 * @param {string} id
 * @param {number} longestName
 * @param {() => Promise<void>} refresh
 */
export async function manage(id, longestName, refresh) {
  const path = `host/players/${id}`;
  /** @type {Member} */
  let member = await api(path);
  const [title, about, problem] = [bdi(member.name), note(), problemLine()];
  const news = h("p", { role: "status" });
  /**
   * @param {string} part
   * @param {string} method
   * @param {object | undefined} body
   * @param {string} done
   */
  const change = async (part, method, body, done) => {
    news.textContent = "";
    try {
      member = await api(`${path}/${part}`, method, body);
      news.textContent = done;
    } finally {
      draw();
    }
  };
  const name = nameInput(member.name, longestName, "");
  const rename = attempt(problem, () =>
    change("name", "PUT", { name: name.value }, "Renamed. They cannot change it."),
  );
  const free = button(
    "Let them choose a name",
    attempt(problem, async () => {
      await change("name", "DELETE", undefined, "Their name is theirs to change again.");
      name.focus();
    }),
    "small",
  );
  const setOrganiser = attempt(problem, () =>
    change("organiser", "PUT", { on: organiser.checked }, "Saved."),
  );
  const organiser = checkbox(false, () => setOrganiser());
  const ban = button(
    "",
    attempt(problem, async () => {
      const on = !member.banned;
      if (on && !(await confirmed(["Block ", bdi(member.name), "?"], BLOCKING, "Block"))) return;
      await change("banned", "PUT", { on }, on ? "Blocked." : "They can play again.");
    }),
  );
  const remove = attempt(problem, async () => {
    if (!(await confirmed(["Remove ", bdi(member.name), "?"], REMOVING, "Remove for good"))) return;
    await api(path, "DELETE");
    dialog.close();
  });
  function draw() {
    fill(title, member.name);
    fill(about, factsOf(member).join(" · "));
    free.hidden = !member.nameFixed;
    organiser.checked = member.organiser;
    ban.textContent = member.banned ? "Unblock" : "Block";
  }
  draw();
  const dialog = openDialog(
    title,
    about,
    h(
      "form",
      { class: "link-row", onsubmit: rename },
      field("Name", name),
      h("button", { class: "button" }, "Rename"),
    ),
    free,
    field("Organiser: may run evenings", organiser, "switch"),
    h("div", { class: "row" }, ban, button("Remove", remove)),
    news,
    problem,
  );
  dialog.classList.add("host");
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  await refresh();
}
