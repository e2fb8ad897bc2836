// A player, in the words that a person knows them by.

/** @import { Portrait } from "#api" */
import { bdi, h } from "./dom.js";
import { plural, when } from "./words.js";

/** @param {Portrait} player */
export function nameOf({ name }) {
  return bdi(name);
}

/**
 * Two players can have one name, so it comes with what tells them apart.
 * @param {Portrait} player
 */
export function portrait(player) {
  const games = player.games ? plural(player.games, "game") : "no games yet";
  const mark = player.owner ? "this server's owner" : `first seen ${when(player.since)}`;
  return [h("strong", {}, nameOf(player)), ` (${games}, ${mark})`];
}
