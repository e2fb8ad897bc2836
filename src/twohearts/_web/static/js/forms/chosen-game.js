// The game that this browser has chosen: a preset, changes to it, and a level.

/** @import { Choices, Settings } from "../types.js" */
import { createAndOpen } from "../lib/api.js";
import { preferences, remember } from "../lib/preferences.js";

export class ChosenGame {
  /** @param {Choices} choices */
  constructor(choices) {
    this.choices = choices;
  }

  get preset() {
    return preferences.preset in this.choices.presets ? preferences.preset : "two-player";
  }

  get level() {
    return preferences.level in this.choices.levels ? preferences.level : this.choices.defaultLevel;
  }

  /** @returns {Settings} */
  get settings() {
    const settings = { ...this.choices.presets[this.preset].settings, ...preferences.settings };
    return settings.players === 2 ? { ...settings, jack_bonus: 0, no_tricks_bonus: 0 } : settings;
  }

  get hasHouseRules() {
    return Object.keys(preferences.settings).some((name) => !["players", "target"].includes(name));
  }

  /** @returns {[string, string][]} */
  get presetOptions() {
    return Object.entries(this.choices.presets).map(([name, rules]) => [name, rules.title]);
  }

  /** @param {string} preset */
  choosePreset(preset) {
    remember({ preset, settings: {} });
  }

  /**
   * @param {string} name
   * @param {boolean | number | string} value
   */
  set(name, value) {
    const settings = { ...preferences.settings, [name]: value };
    if (value === this.choices.presets[this.preset].settings[name]) delete settings[name];
    remember({ settings });
  }

  /** @param {string[]} whos For each seat: "here", "invited" or a level. */
  start(whos) {
    const seats = whos.map((who, at) => ({
      who,
      name: (who === "here" && preferences.names[at]) || "",
    }));
    return createAndOpen("table", "games", { settings: this.settings, seats });
  }
}
