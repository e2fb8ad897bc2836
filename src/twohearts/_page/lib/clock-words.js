// A table's clock, and whether it is rated, in words.

/** @import { Terms } from "#api" */
import { plural } from "./words.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} seconds For each move. */
export function clockInWords(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return `${plural(seconds / size, unit)} a move`;
}

/** @param {number} seconds */
export function timeLeft(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [days, hours, minutes] = UNITS.map(([, size]) => Math.floor(whole / size));
  if (days > 0) return `${days} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${`${whole % 60}`.padStart(2, "0")}`;
}

/**
 * For a line in a list.
 * @param {Terms} terms
 */
export function termsInBrief({ clock, rated }) {
  return [clock !== null && clockInWords(clock), rated && "Rated"].filter((each) => each !== false);
}

/**
 * What somebody agrees to by sitting down.
 * @param {Terms} terms
 */
export function termsInFull({ clock, rated }) {
  return [
    clock !== null && `The clock gives ${clockInWords(clock)}, and whoever runs out loses.`,
    rated && "The game is rated, and leaving it is losing.",
  ]
    .filter(Boolean)
    .join(" ");
}
