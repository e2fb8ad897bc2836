// What this browser remembers of its player's choices.

/**
 * @typedef {Record<string, boolean | number | string>} Changes To a preset's settings.
 * @typedef {{preset: string, settings: Changes, otherSettings: Record<string, Changes>}} RuleChoice
 */

const KEY = "twohearts";

const DEFAULTS = {
  version: 1,
  level: "",
  preset: "two-player",
  /** @type {Changes} */
  settings: {},
  /** @type {Record<string, Changes>} Those of each other preset that has been chosen. */
  otherSettings: {},
  /** @type {string[]} Who sits where in a custom game. */
  seats: [],
  /** @type {string[]} This player's name first. */
  names: [],
  /** @type {Partial<RuleChoice & {names: string[]}>} What a score pad has of its own. */
  pad: {},
  pace: "normal",
  muted: false,
  theme: "",
  fourColours: false,
  /** The game at which the player asked for `queen_any_time` next time. */
  queenSwitchAt: "",
  /** The game in which the panel of unseen cards is open. */
  countingAt: "",
};

export const preferences = { ...DEFAULTS, ...stored() };

/** @param {Partial<typeof DEFAULTS>} changes */
export function remember(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...preferences, ...stored(), ...changes }));
  } catch {
    // Storage is off or full: the choice holds for this page alone.
  }
}

/**
 * @param {string} name
 * @param {number} [seat]
 */
export function rememberName(name, seat = 0) {
  remember({ names: Object.assign([...preferences.names], { [seat]: name }) });
}

/**
 * Takes up what other tabs choose, so that a form here neither hides it nor writes over it.
 * @param {() => void} redraw
 */
export function followOtherTabs(redraw) {
  addEventListener("storage", ({ key }) => {
    if (key !== KEY) return;
    Object.assign(preferences, stored());
    redraw();
  });
}

/** @returns {Partial<typeof DEFAULTS>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}
