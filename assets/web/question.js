// Asks before a drastic press. There is one question at a time, and it closes with whatever it is about.

import { button, byId, h, t } from "./dom.js";
import { settle } from "./taps.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("question"));
const behind = /** @type {HTMLElement} */ (byId("remote"));

/** @type {((agreed: boolean | null) => void) | null} */
let resolveOpen = null;

export const isAsking = () => dialog.open;

/** @param {boolean | null} agreed */
export function closeQuestion(agreed = false) {
  if (!resolveOpen) return;
  dialog.close();
  behind.inert = false;
  settle([behind]);
  resolveOpen(agreed);
  resolveOpen = null;
}

/**
 * Resolves to whether the director said yes, or to null if it had to close by itself.
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean | null>}
 */
export function ask(question, yes) {
  closeQuestion(null);
  const no = button(t("Cancel"), () => closeQuestion());
  const agree = button(yes, () => closeQuestion(true), "primary");
  dialog.replaceChildren(h("p", {}, question), h(".keys", {}, no, agree));
  dialog.onkeydown = (event) => {
    if (event.key === "Escape") closeQuestion();
  };
  // A modal dialog would lie over the shield that takes a second tap.
  dialog.show();
  behind.inert = true;
  settle([dialog]);
  return new Promise((resolve) => {
    resolveOpen = resolve;
  });
}
