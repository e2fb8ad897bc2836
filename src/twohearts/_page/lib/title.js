// The tab's title: the screen's name, after a count of what waits for the player elsewhere.

let screen = "";
let news = "";

/** @param {string} title */
export function showTitle(title) {
  screen = title;
  document.title = `${news}${screen && `${screen} · `}twohearts`;
}

/** @param {string} text What goes before the screen's name. */
export function showNewsInTitle(text) {
  news = text;
  showTitle(screen);
}
