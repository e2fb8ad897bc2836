// Asking the server.

/** @import { Choices } from "../types.js" */
import { actingFor } from "./acting.js";
import { isOffline } from "./offline.js";

/** The server's "no". Its message is for the player, and its fields are for the page. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{error?: string, code?: string, line?: number, lines?: number[]} | null} answer
   */
  constructor(status, answer) {
    super(answer?.error ?? `The server answered ${status}.`);
    this.isBadInput = status === 400;
    this.isTooLarge = status === 413;
    this.isNotFound = status === 404;
    this.code = answer?.code;
    this.isShutOut = this.code === "banned" || this.code === "members-only";
    /** A record's faulty line, and every line that has a part in the fault. */
    this.line = answer?.line;
    this.lines = answer?.lines ?? [];
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Throws `Refused` if the server refuses.
 * @param {string} path
 * @param {string} [method]
 * @param {object} [body] Sent as it is if a Blob, else as JSON.
 * @returns {Promise<any>}
 */
export async function api(path, method = "GET", body = undefined) {
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const headers = { "Content-Type": "application/json", "Twohearts-Player": actingFor() ?? "" };
  const response = await fetch(`/api/${path}`, { method, headers, body: payload }).catch(() => {
    throw new Error(
      isOffline()
        ? "You are offline. Try again once this device is connected."
        : "The server cannot be reached. Is it still running?",
    );
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Refused(response.status, answer);
  return answer;
}

/**
 * Where a socket is opened. Ask anew for each connection.
 * @param {string} path Under `/api`, as for `api`, such as "games/GAME/socket".
 */
export function socketAddress(path) {
  const address = new URL(`${location.origin.replace("http", "ws")}/api/${path}`);
  address.searchParams.set("player", actingFor() ?? ""); // A socket can be given no header.
  return address.href;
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
  await leaveFor(`/${screen}/${id}${query}`);
}

/** @param {string} address */
export async function leaveFor(address) {
  location.assign(address);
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
      problem.textContent = messageOf(error);
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  };
}
