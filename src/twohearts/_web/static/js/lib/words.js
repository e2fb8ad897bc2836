// Numbers and lists as a player reads them.

/** @param {number} value */
export function number(value) {
  return `${Math.round(value * 10) / 10 + 0}`.replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return (Math.round(value * 10) > 0 ? "+" : "") + number(value);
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
