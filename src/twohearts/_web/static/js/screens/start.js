// The start page.

/** @import { GameSummary } from "../types.js" */
/** @import { IconName } from "../lib/icons.js" */
import { cardImage } from "../cards/card.js";
import { ChosenGame } from "../forms/chosen-game.js";
import { field, numberInput, select } from "../forms/fields.js";
import { playersSelect } from "../forms/house-rules.js";
import { api, attempt, loadChoices } from "../lib/api.js";
import { button, h, range, refill } from "../lib/dom.js";
import { problemLine, showScreen } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { remember } from "../lib/preferences.js";
import { opponents, scoreLine } from "../lib/summaries.js";
import { capital } from "../lib/words.js";
import { paceField } from "../table/pace.js";

const FAN = ["8C", "TD", "QS", "QH", "AH"];

export async function show() {
  const [choices, unfinished] = await Promise.all([loadChoices(), api("games?unfinished")]);
  const game = new ChosenGame(choices);
  const problem = problemLine();
  const options = h("form", { class: "panel options", "aria-label": "Your game" });
  options.addEventListener("submit", (event) => event.preventDefault());

  /** @param {string} [partner] Who sits opposite, if not a computer. */
  const starter = (partner) =>
    attempt(problem, async () => {
      if (!options.reportValidity()) return;
      const { players } = game.settings;
      const whos = range(players).map((seat) => (seat ? game.level : "here"));
      await game.start(partner ? Object.assign(whos, { [players >> 1]: partner }) : whos);
    });

  const fan = FAN.map((card, at) => h("span", { style: { "--at": at - 2 } }, cardImage(card)));
  const hero = h(
    "section",
    { class: "hero baize" },
    h("div", { class: "hero-fan", "aria-hidden": true }, fan),
    h("h1", {}, "Hearts for two"),
    h("p", {}, "28 cards, two of them dead, and hearts are trump."),
    h(
      "div",
      { class: "row centre" },
      button("Play the computer", starter(), "gold large"),
      button("Invite a friend", starter("invited"), "on-felt large"),
    ),
    problem,
    unfinished.items.slice(0, 1).map(continueLink),
  );
  options.append(levelChoice(game), gameChoice(game));
  const more = h(
    "div",
    { class: "ways" },
    h(
      "button",
      { type: "button", onclick: starter("here") },
      way("device", "Pass and play", "Two people, one device"),
    ),
    h("a", { href: "/new" }, way("sliders", "House rules", "Any rules, any mix of players")),
    h("a", { href: "/pad" }, way("sheet", "Score pad", "For a game with real cards")),
    h("a", { href: "/review" }, way("chart", "Review a record", "See what each card cost")),
  );
  showScreen("Hearts for two", h("main", { class: "start" }, hero, options, more));
}

/** @param {GameSummary} game */
function continueLink(game) {
  const text = `Continue ${opponents(game)}${game.hands ? `, ${scoreLine(game)}` : ""}`;
  return h("a", { class: "continue", href: `/table/${game.id}` }, text, icon("next"));
}

/** @param {ChosenGame} game */
function levelChoice(game) {
  const levels = Object.entries(game.choices.levels).map(([level, line]) => {
    const onchange = () => remember({ level });
    const checked = level === game.level;
    return h(
      "label",
      {},
      h("input", { type: "radio", name: "level", value: level, checked, onchange }),
      h("strong", {}, capital(level)),
      h("span", {}, line),
    );
  });
  return h("fieldset", { class: "levels" }, h("legend", {}, "The computer"), levels);
}

/** @param {ChosenGame} game */
function gameChoice(game) {
  const fields = h("div", { class: "fields" });
  const choosePreset = (/** @type {string} */ preset) => {
    game.choosePreset(preset);
    draw();
  };
  function draw() {
    const { players, target } = game.settings;
    const setTarget = (/** @type {number} */ points) => game.set("target", points);
    refill(
      fields,
      field("Game", select(game.presetOptions, game.preset, choosePreset), "wide"),
      players > 2 && field("Players", playersSelect(game, draw)),
      field("Play to", numberInput(target, game.choices.ranges.target, setTarget)),
      paceField(),
      game.hasHouseRules &&
        h("p", { class: "note wide" }, "With your ", h("a", { href: "/new" }, "house rules"), "."),
    );
  }
  draw();
  return fields;
}

/**
 * @param {IconName} picture
 * @param {string} title
 * @param {string} line
 */
function way(picture, title, line) {
  return [icon(picture), h("strong", {}, title), h("span", {}, line)];
}
