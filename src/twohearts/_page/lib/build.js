// A page that is not of the server's build reloads, once that loses nothing.

import { TabMemory } from "./tab-memory.js";

const RETRY = 500;

let busy = 0;
let timer = 0;

/** @param {Response} response */
export function reloadIfOutdated({ headers }) {
  const [own, servers] = [document.documentElement.dataset.build, headers.get("Twohearts-Build")];
  if (!servers || servers === own || timer) return;
  // Once for each pair, since servers of two builds may be taking turns during an upgrade.
  const memory = () => new TabMemory(`build/${own}/${servers}`, { hasReloaded: false });
  if (memory().content.hasReloaded) return;
  timer = setInterval(() => {
    if (wouldLoseSomething()) return;
    clearInterval(timer);
    memory().change({ hasReloaded: true });
    if (memory().content.hasReloaded) location.reload(); // With storage off, it could loop.
  }, RETRY);
}

/** @param {() => Promise<unknown>} work */
export async function withoutReload(work) {
  busy++;
  try {
    await work();
  } finally {
    busy--;
  }
}

function wouldLoseSomething() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("input:read-write, textarea");
  const isTyped = [...fields].some((field) => field.value !== field.defaultValue);
  return busy > 0 || isTyped || document.querySelector("dialog, [data-shown-once] input") !== null;
}
