// Rules as a player chooses them: a preset, and the changes made to each preset.

/** @import { Choices, Settings } from "#api" */
/** @import { Changes, RuleChoice } from "../lib/preferences.js" */

export class ChosenRules {
  #load;
  #save;

  /**
   * @param {Choices} choices
   * @param {() => RuleChoice} load
   * @param {(choice: RuleChoice) => void} save
   */
  constructor(choices, load, save) {
    this.choices = choices;
    this.#load = load;
    this.#save = save;
  }

  /** The game to show. It suits the number of players, as the server's titles do. */
  get preset() {
    return this.#presetFor(this.settings.players, this.#load().preset);
  }

  /** @returns {Settings} */
  get settings() {
    const { presets } = this.choices;
    const { preset, settings: changes } = this.#load();
    const settings = { ...(presets[preset] ?? presets["two-player"]).settings, ...changes };
    return settings.players === 2 ? { ...settings, jack_bonus: 0, no_tricks_bonus: 0 } : settings;
  }

  get hasHouseRules() {
    const changed = Object.keys(this.#changesIn(this.settings));
    return changed.some((name) => !["players", "target"].includes(name));
  }

  /** @returns {[string, string][]} */
  get presetOptions() {
    return Object.entries(this.choices.presets).map(([name, rules]) => [name, rules.title]);
  }

  /**
   * The changes to the preset that is left are kept for when it is chosen again.
   * @param {string} preset
   */
  choosePreset(preset) {
    const all = { ...this.#load().otherSettings, [this.preset]: this.#changesIn(this.settings) };
    const { [preset]: settings = {}, ...otherSettings } = all;
    this.#save({ preset, settings, otherSettings });
  }

  /** @param {number} players */
  choosePlayers(players) {
    this.choosePreset(this.#presetFor(players, this.preset));
    this.set("players", players);
  }

  /**
   * @param {string} name
   * @param {boolean | number | string} value
   */
  set(name, value) {
    this.#change(this.#changesIn({ ...this.settings, [name]: value }));
  }

  reset() {
    this.#change({});
  }

  /** @param {Changes} settings */
  #change(settings) {
    this.#save({ preset: this.preset, settings, otherSettings: this.#load().otherSettings });
  }

  /** @param {Changes} settings */
  #changesIn(settings) {
    const usual = this.choices.presets[this.preset].settings;
    const changed = Object.keys(usual).filter((name) => settings[name] !== usual[name]);
    return Object.fromEntries(changed.map((name) => [name, settings[name]]));
  }

  /**
   * @param {number} players
   * @param {string} wanted
   */
  #presetFor(players, wanted) {
    const suitable = Object.entries(this.choices.presets)
      .filter(([, { settings }]) => (settings.players === 2) === (players === 2))
      .map(([name]) => name);
    return suitable.includes(wanted) ? wanted : suitable[0];
  }
}
