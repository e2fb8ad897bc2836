// What outlives a reload and the Back button in its own tab, such as typing not yet sent.

/** @template Content */
export class TabMemory {
  #key;

  /**
   * @param {string} name
   * @param {Content} blank
   */
  constructor(name, blank) {
    this.#key = `twohearts-draft-1/${name}`;
    /** @type {Content} */
    this.content = { ...blank, ...this.#stored() };
  }

  /** @param {Partial<Content>} changes */
  change(changes) {
    this.content = { ...this.content, ...changes };
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.content));
    } catch {
      // Storage is off or full: it holds for this page alone.
    }
  }

  discard() {
    if (this.#stored()) sessionStorage.removeItem(this.#key);
  }

  #stored() {
    try {
      return JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }
}
