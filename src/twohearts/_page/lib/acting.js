// The player whom this page was drawn for. Another tab can make the browser somebody else.

/** What a page says while its browser is no player yet. */
const NEWCOMER = "newcomer";

/** @type {string | undefined} */
let player;

/** @param {string | null} handle Null for a browser that is no player yet. */
export function actFor(handle) {
  player = handle ?? NEWCOMER;
}

/** What the server is told with each request. Undefined until the page has asked who it is. */
export function actingFor() {
  return player;
}

/**
 * Whether the browser has become another player. The server's door has the same rule.
 * @param {{player: string | null, isNative: boolean}} now
 */
export function hasBecomeAnother(now) {
  if (player === undefined) return false;
  return player === NEWCOMER ? !now.isNative : now.player !== player;
}
