// How the remote answers a press, and asks before a drastic one.

import { button, byId, h, t } from "./dom.js";
import { Refused } from "./link.js";

let fading;

export function say(text, refused = false) {
  const answer = byId("answer");
  answer.textContent = text;
  answer.className = text ? `shown ${refused ? "refused" : ""}` : "";
  clearTimeout(fading);
  fading = setTimeout(() => say(""), refused ? 8000 : 3000);
  if (!text) clearTimeout(fading);
}

export function complain(error) {
  say(error instanceof Refused ? error.message : t("The box did not answer. Look at the TV before you try again."), true);
}

/** Resolves to whether the director said yes. */
export function ask(question, yes) {
  const dialog = byId("question");
  dialog.returnValue = "";
  dialog.replaceChildren(
    h("p", {}, question),
    h(".keys", {}, button(t("Cancel"), () => dialog.close()), button(yes, () => dialog.close("yes"), "primary")),
  );
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** Copies the text of a field. Plain HTTP has no clipboard API, so this goes by way of the selection. */
export function copy(field, done) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand("copy");
  if (copied) field.blur();
  say(copied ? done : t("It is selected: hold a finger on it and choose Copy."));
}
