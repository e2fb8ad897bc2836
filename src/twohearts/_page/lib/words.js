// Numbers and lists as a player reads them.

/**
 * A figure as it is shown. A half rounds away from zero, so that the two sides of a margin agree.
 * @param {number} value
 */
export function rounded(value) {
  return (Math.sign(value) * Math.round(Math.abs(value) * 10)) / 10;
}

/** @param {number} value */
export function number(value) {
  return `${rounded(value)}`.replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return (rounded(value) > 0 ? "+" : "") + number(value);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${number(count)} ${noun}${number(count) === "1" ? "" : "s"}`;
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {string} text */
export function capital(text) {
  return text.includes(":") ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} seconds Since 1970. */
export function when(seconds) {
  return new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
