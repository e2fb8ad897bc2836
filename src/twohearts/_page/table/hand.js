// The player's own cards: laying them out, and choosing one by pointer or keyboard.

import { face } from "../cards/card.js";
import { cardName, inOrder } from "../cards/names.js";
import { h, setAttributes } from "../lib/dom.js";
import { glide } from "./pace.js";

/**
 * @typedef {object} Marks
 * @property {"play" | "pass" | "wait"} mode
 * @property {string[]} legal
 * @property {string[]} selected
 * @property {boolean} isPassReady
 * @property {string[]} hinted
 * @property {string[]} received
 */

/** As a share of a card's width. Over a half, so that every card's middle can be tapped. */
const SPACING = { tightest: 0.54, widest: 0.74, inRows: 0.92 };
/** In card widths, for a fan, one row and two. */
const HEIGHT_BY_ROWS = [1.62, 1.42, 2.42];

export class Hand {
  element = h("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #onChoose;
  #dealtSize;

  /**
   * @param {number} dealtSize
   * @param {(card: string) => void} onChoose
   */
  constructor(dealtSize, onChoose) {
    this.#dealtSize = dealtSize;
    this.#onChoose = onChoose;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => this.#layOut()).observe(this.element);
  }

  /**
   * @param {string[]} cards
   * @param {Marks} marks
   */
  show(cards, { mode, legal, selected, isPassReady, hinted, received }) {
    const focused = this.#focusedPlace();
    for (const [card, button] of this.#buttons) {
      if (!cards.includes(card)) button.remove();
    }
    this.#buttons = new Map(
      inOrder(cards).map((card) => [card, this.#buttons.get(card) ?? this.#make(card)]),
    );
    for (const [at, [card, button]] of [...this.#buttons].entries()) {
      if (this.element.children[at] !== button)
        this.element.insertBefore(button, this.element.children[at]);
      const notes = [received.includes(card) && "Received", hinted.includes(card) && "Suggested"];
      setAttributes(button, {
        "aria-disabled": mode === "wait" || (mode === "play" && !legal.includes(card)),
        "aria-pressed": mode === "pass" ? selected.includes(card) : null,
        "aria-description": notes.filter(Boolean).join(", ") || null,
        // From any card, Tab then goes straight to the Pass button.
        tabindex: isPassReady && at > 0 ? -1 : null,
      });
      button.classList.toggle("dim", mode === "play" && !legal.includes(card));
      button.classList.toggle("hinted", hinted.includes(card));
      button.classList.toggle("received", received.includes(card));
    }
    this.#layOut();
    if (focused >= 0)
      this.#all[Math.min(focused, cards.length - 1)]?.focus({ preventScroll: true });
  }

  /** Puts the keyboard on a card that can be chosen, unless it is in use elsewhere. */
  offerFocus() {
    const active = document.activeElement;
    const isIdle = active === document.body || this.element.contains(active);
    const usable = this.#all.filter((button) => button.getAttribute("aria-disabled") === "false");
    if (isIdle && !usable.some((button) => button === active))
      usable[0]?.focus({ preventScroll: true });
  }

  /** @param {string} card */
  focus(card) {
    this.#buttons.get(card)?.focus({ preventScroll: true });
  }

  /** @param {string} card */
  boxOf(card) {
    return this.#buttons.get(card)?.getBoundingClientRect();
  }

  /**
   * @param {string[]} cards
   * @param {DOMRect} source
   */
  flyIn(cards, source) {
    const arriving = [...this.#buttons].filter(([card]) => cards.includes(card));
    return Promise.all(
      arriving.map(([, button], at) =>
        glide(button, "from", source, 320, { delay: at * 28, fade: true }),
      ),
    );
  }

  get #all() {
    return [...this.#buttons.values()];
  }

  #focusedPlace() {
    return this.#all.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  }

  /** @param {string} card */
  #make(card) {
    const attributes = {
      type: "button",
      class: "card",
      "data-card": card,
      "aria-label": cardName(card),
      onclick: () => this.#onChoose(card),
    };
    return h("button", attributes, face(card));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const all = this.#all;
    const at = this.#focusedPlace();
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: at - 1, ArrowRight: (at + 1) % all.length, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    all.at(targets[event.key])?.focus();
    event.preventDefault();
  }

  /** A fan if there is room for it, else the one or two straight rows that the CSS asks for. */
  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const all = this.#all;
    const rows = Number(getComputedStyle(this.element).getPropertyValue("--rows"));
    const fullRow = rows === 2 ? Math.ceil(this.#dealtSize / 2) : this.#dealtSize;
    const fitsHeight = height / HEIGHT_BY_ROWS[rows];
    const size = Math.min(fitsHeight, width / (1 + (fullRow - 1) * SPACING.tightest));
    const perRow = all.length > fullRow ? Math.ceil(all.length / 2) : all.length;
    const widest = size * (rows ? SPACING.inRows : SPACING.widest);
    const spacing = Math.min(widest, (width - size) / Math.max(1, perRow - 1));
    for (const [at, button] of all.entries()) {
      const row = Math.floor(at / perRow);
      const offset = (at % perRow) - ((row ? all.length - perRow : perRow) - 1) / 2;
      const turn = rows ? 0 : (offset * 13) / this.#dealtSize;
      const rowTop = all.length > fullRow ? 0.14 + row * 0.86 : (rows - 1) * 0.6;
      const style = {
        "--card": `${size}px`,
        "--x": `${(width - size) / 2 + offset * spacing}px`,
        "--y": `${size * (rows ? rowTop : 0.04 + turn ** 2 * 0.0045)}px`,
        "--turn": `${turn}deg`,
      };
      setAttributes(button, { style });
    }
  }
}
