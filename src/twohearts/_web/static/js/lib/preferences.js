// What this browser remembers of its player's choices.

const KEY = "twohearts";

const DEFAULTS = {
  version: 1,
  level: "",
  preset: "two-player",
  /** @type {Record<string, boolean | number | string>} Changes to the preset. */
  settings: {},
  /** @type {string[]} Who sits where in a custom game. */
  seats: [],
  /** @type {string[]} This player's name first. */
  names: [],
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

/** @param {string} name */
export function rememberName(name) {
  remember({ names: [name, ...preferences.names.slice(1)] });
}

/** @returns {Partial<typeof DEFAULTS>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}
