// The bar above a table, and its menu.

/** @import { State } from "../types.js" */
import { suitColoursField } from "../cards/colours.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, fill, h, link, setAttributes } from "../lib/dom.js";
import { themeButton, topBar } from "../lib/frame.js";
import { icon, iconButton } from "../lib/icons.js";
import { preferences, remember } from "../lib/preferences.js";
import { paceField } from "./pace.js";

/**
 * @param {string} game
 * @param {() => State | undefined} current
 * @param {() => void} resign
 */
export function tableBar(game, current, resign) {
  const mute = iconButton("sound", "Mute", () => {
    remember({ muted: !preferences.muted });
    showMute();
  });
  const showMute = () =>
    fill(
      setAttributes(mute, { "aria-pressed": preferences.muted }),
      icon(preferences.muted ? "muted" : "sound"),
    );
  showMute();
  const menu = iconButton("menu", "Menu", () => openMenu(game, current(), resign));
  const theme = themeButton();
  theme.classList.add("theme");
  const bar = topBar(paceField(), mute, theme, menu);
  bar.classList.add("at-table");
  return bar;
}

/**
 * @param {string} game
 * @param {State | undefined} state
 * @param {() => void} resign
 */
function openMenu(game, state, resign) {
  async function askToResign() {
    dialog.close();
    const others = state?.seats.some((seat) => !seat.mine && !seat.level && !seat.standIn);
    const playsOn = others && state?.deal && state.seats.length > 2;
    const consequence = playsOn
      ? "The computer takes your seat, and the others play on."
      : "The game ends here, as a loss.";
    if (await confirmed("Resign this game?", consequence, "Resign")) resign();
  }
  const dialog = openDialog(
    "Menu",
    h(
      "div",
      { class: "menu" },
      link("New game", "/"),
      Boolean(state?.sheet.length) && [
        link("Review finished hands", `/review/${game}`),
        link("Download record", `/api/games/${game}/record`),
      ],
      link("History", "/history"),
      link("How to play", "/rules"),
      state?.over === false && button("Resign", askToResign),
    ),
    suitColoursField(),
    h(
      "p",
      { class: "note" },
      "Every move is saved, so you can leave and come back. By keyboard, the arrows move along your hand and Enter plays.",
    ),
  );
}
