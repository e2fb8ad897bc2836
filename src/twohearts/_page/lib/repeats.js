// The second half of a double tap, click or Enter would land on whatever the first brought up.
// It does nothing, on any screen, unless both halves are on a control marked `data-repeatable`.

/**
 * @typedef {object} Press
 * @property {number} time In milliseconds since 1970, so that the next page can compare it.
 * @property {string} key Empty for a click or a tap.
 * @property {number} x
 * @property {number} y
 * @property {boolean} isRepeatable
 */

const MILLISECONDS = 350;
const RADIUS = { finger: 20, mouse: 12 };
const STORAGE_KEY = "twohearts-press";

/** @type {Press | null} The last press that was let through, unless something was done since. */
let last = null;

export function ignoreRepeatedPresses() {
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", forget, true);
  try {
    last = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    addEventListener("pagehide", () => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(last)));
  } catch {
    // Storage is off: each page is guarded by itself.
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (event.detail === 0) return; // It comes from a key, which has been judged already.
  const isRepeatable = isWithin(event, "[data-repeatable], input, label, select, textarea");
  judge(event, { time: timeOf(event), key: "", x: event.clientX, y: event.clientY, isRepeatable });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  if (key !== "Enter" && key !== " ") return forget();
  const typesOrScrolls = key === " " ? !isWithin(event, "button") : isWithin(event, "textarea");
  const isRepeatable = typesOrScrolls || isWithin(event, "[data-repeatable]");
  if (event.repeat && !isRepeatable) swallow(event);
  else judge(event, { time: timeOf(event), key, x: 0, y: 0, isRepeatable });
}

/**
 * @param {Event} event
 * @param {Press} press
 */
function judge(event, press) {
  const radius = matchMedia("(pointer: coarse)").matches ? RADIUS.finger : RADIUS.mouse;
  const isRepeat =
    last?.key === press.key &&
    Math.abs(press.time - last.time) < MILLISECONDS &&
    Math.hypot(press.x - last.x, press.y - last.y) <= radius &&
    !(last.isRepeatable && press.isRepeatable);
  if (isRepeat) swallow(event);
  else last = press;
}

function forget() {
  last = null;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
function timeOf(event) {
  return performance.timeOrigin + event.timeStamp;
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isWithin({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}
