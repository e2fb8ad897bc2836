// A player, in the words that a person knows them by.

/** @import { Portrait } from "../types.js" */
import { bdi, h } from "../lib/dom.js";
import { plural } from "../lib/words.js";

/** @param {Portrait} player */
export function nameOf({ name, owner }) {
  if (name) return bdi(name);
  return owner ? "the owner" : "a player with no name";
}

/** @param {Portrait} player */
export function portrait(player) {
  const role = player.owner && player.name ? "this server's owner, " : "";
  const games = player.games ? plural(player.games, "game") : "no games yet";
  return [h("strong", {}, nameOf(player)), ` (${role}${games})`];
}
