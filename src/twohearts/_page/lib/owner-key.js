// The owner's key, when it comes in the address's fragment, which no proxy sees.

import { api } from "./api.js";

const PREFIX = "#key=";

/** Exchanges it for a session, and takes it out of the address bar. */
export async function presentKey() {
  addEventListener("hashchange", () => location.hash.startsWith(PREFIX) && location.reload());
  if (!location.hash.startsWith(PREFIX)) return;
  const secret = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", location.pathname);
  await api("POST /sign-in/key", { body: { secret } });
}
