// Asking the server.

/** @import { Choices } from "../types.js" */

/**
 * Throws an Error with the server's own words if it refuses.
 * @param {string} path
 * @param {string} [method]
 * @param {object} [body] Sent as it is if a Blob, else as JSON.
 * @returns {Promise<any>}
 */
export async function api(path, method = "GET", body = undefined) {
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`/api/${path}`, { method, body: payload }).catch(() => {
    throw new Error("The server cannot be reached. Is it still running?");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Error(answer?.error ?? `The server answered ${response.status}.`);
  return answer;
}

/** @returns {Promise<Choices>} */
export function loadChoices() {
  return api("choices");
}

/**
 * Makes something on the server, and goes to its screen.
 * @param {string} screen
 * @param {string} path
 * @param {object} body
 * @param {string} [query]
 */
export async function createAndOpen(screen, path, body, query = "") {
  const { id } = await api(path, "POST", body);
  location.assign(`/${screen}/${id}${query}`);
  // Stay busy while the browser leaves, so that a double click makes one game.
  await new Promise((resolve) => setTimeout(resolve, 3000));
}

/**
 * A listener that runs a request once at a time, and shows a refusal in `problem`.
 * @param {HTMLElement} problem
 * @param {() => Promise<unknown>} work
 * @returns {(event?: Event) => Promise<void>}
 */
export function attempt(problem, work) {
  let busy = false;
  return async (event) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    problem.textContent = "";
    try {
      await work();
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  };
}
