// Typing. What is typed stays until the box has taken it, and a redraw never touches it.

import { reason, tell } from "./answers.js";
import { h, t } from "./dom.js";

export class TextBox {
  held = ""; // what the box holds
  began = ""; // what it held when the typing began

  /** @param {Record<string, unknown>} properties */
  constructor(properties) {
    /** @type {HTMLInputElement} */
    this.input = h("input", { enterKeyHint: "done", autocomplete: "off", ...properties });
    this.input.onfocus = () => this.input.inputMode && this.input.select();
  }

  get typed() {
    return this.input.type === "password" ? this.input.value : this.input.value.trim();
  }

  get changed() {
    return this.typed !== this.began;
  }

  /** Whether somebody else has changed it under the typing. */
  get overtaken() {
    return this.changed && this.held !== this.began;
  }

  /** @param {string} text */
  show(text) {
    this.held = text;
    if (!this.changed && text !== this.began) this.reset();
  }

  reset() {
    this.began = this.held;
    if (this.input.value !== this.held) this.input.value = this.held;
  }
}

/**
 * @typedef {(texts: () => Record<string, string>) => Promise<unknown>} Give
 * Sends the changed texts, which it reads when its turn comes. It throws why not, or gives null if the
 * director has thought better of it.
 */

/** Text boxes that are given together: one field's, or a whole row's in the grid. */
export class Editor {
  /** @type {HTMLElement} */
  error = h("span.error", { role: "alert" });
  /** @type {Promise<boolean> | null} */
  saving = null;
  name = "";

  /**
   * @param {HTMLElement} element holds the boxes
   * @param {Record<string, TextBox>} boxes
   * @param {Give} give
   * @param {boolean} deliberate only Enter or OK gives it, since that makes or replaces something
   */
  constructor(element, boxes, give, deliberate = false) {
    this.element = element;
    this.boxes = boxes;
    this.give = give;
    this.deliberate = deliberate;
    for (const { input } of this.all) {
      input.onkeydown = (event) => this.key(event, input);
      input.onblur = ({ relatedTarget }) => {
        // A phone that is locked, or turned to another app, blurs the box but leaves it active.
        const stays = this.all.some((box) => [relatedTarget, document.activeElement].includes(box.input));
        if (!stays && !deliberate) this.save();
      };
    }
  }

  get all() {
    return Object.values(this.boxes);
  }

  get changed() {
    return this.all.some((box) => box.changed);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLInputElement} input
   */
  key({ key, isComposing }, input) {
    if (isComposing) return;
    if (key === "Escape") this.reset();
    if (key === "Enter") this.save();
    if (key === "Escape" || (key === "Enter" && !this.deliberate)) input.blur();
  }

  reset() {
    for (const box of this.all) box.reset();
    this.mark("");
  }

  /**
   * Resolves to whether the box now has all that was typed.
   * @returns {Promise<boolean>}
   */
  save() {
    if (!this.saving && !this.changed) this.mark("");
    else {
      this.saving ??= this.send().finally(() => {
        this.saving = null;
      });
    }
    return this.saving ?? Promise.resolve(true);
  }

  /** @returns {Promise<boolean>} */
  async send() {
    let sent = this.texts();
    const texts = () => {
      if (this.all.some((box) => box.overtaken)) throw new RangeError();
      sent = this.texts();
      return sent;
    };
    try {
      if ((await this.give(texts)) === null) {
        this.reset();
        return false;
      }
    } catch (error) {
      const overtaken = this.all.filter((box) => box.overtaken);
      for (const box of overtaken) box.reset();
      const theirs = t("Not saved: someone else has just changed this. Here is their version.");
      this.mark(overtaken.length ? theirs : reason(error));
      return false;
    }
    this.mark("");
    for (const [name, text] of Object.entries(sent)) {
      const box = this.boxes[name];
      if (box.typed === text) box.reset();
      else box.began = box.held;
    }
    // More may have been typed, and left, while that was on its way.
    const left = !this.deliberate && !this.all.some(({ input }) => input === document.activeElement);
    return this.changed && left ? this.send() : true;
  }

  texts() {
    const changed = Object.entries(this.boxes).filter(([, box]) => box.changed);
    return Object.fromEntries(changed.map(([name, box]) => [name, box.typed]));
  }

  /** @param {string} words */
  mark(words) {
    this.error.textContent = words;
    this.element.classList.toggle("wrong", Boolean(words));
    if (words && !this.element.isConnected) tell(this.name, words);
    else if (words) this.element.scrollIntoView({ block: "nearest" });
  }
}
