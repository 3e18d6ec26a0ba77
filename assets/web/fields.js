// The controls for one declared field. `save(text)` stores a value; `step("less" or "more")` moves it.

import { button, h, t } from "./dom.js";

/** A text box that saves when it is left, or on Enter. */
export function textBox(label, text, save, properties = {}) {
  const input = h("input", { value: text, "aria-label": label, enterKeyHint: "done", autocomplete: "off", ...properties });
  input.onkeydown = (event) => {
    if (event.key === "Escape") input.value = text;
    if (event.key === "Enter" || event.key === "Escape") input.blur();
  };
  input.onfocus = () => input.inputMode && input.select();
  input.onblur = async () => {
    const typed = input.value.trim();
    if (typed === text) return;
    const saved = await save(typed);
    input.classList.toggle("wrong", !saved);
    // The next redraw shows what the box holds. If that has not changed there is none, so go back to it here.
    if (document.activeElement !== input) input.value = text;
  };
  return input;
}

/** A phone's number pad has no colon: 7 means 7:00, and 7.30 means 7:30. */
export const asDuration = (text) => (/^\d+$/.test(text) ? `${text}:00` : text.replace(/[.,](?=\d\d(?:[.,:]|$))/g, ":"));

/** Some number pads have only a decimal comma. */
export const asMoney = (text) => text.replace(/,(\d\d?)$/, ".$1");

const TIDY = { duration: asDuration, money: asMoney };

/** A value that reads as words, such as "Never", shows as the placeholder, and typing replaces it. */
const typable = (field) => (field.in_words ? "" : field.text);

function stepper(label, field, save, step) {
  const tidy = TIDY[field.kind] ?? String;
  const input = textBox(label, typable(field), (text) => save(tidy(text) || field.words[0]?.word || ""), {
    inputMode: field.kind === "number" ? "numeric" : "decimal",
    placeholder: field.shown,
  });
  const names = { less: t("{label}: less", { label }), more: t("{label}: more", { label }) };
  const key = (sign, way) => h("button", { type: "button", "aria-label": names[way], onclick: () => step(way) }, sign);
  return h(".stepper", {}, key("−", "less"), input, key("+", "more"));
}

function choice(label, field, save) {
  const options = field.words.map(({ word, label, chosen }) => h("option", { value: word, selected: chosen }, label));
  const onchange = async ({ target }) => {
    if (!(await save(target.value))) target.value = field.text;
  };
  return h("select", { "aria-label": label, onchange }, options);
}

function toggle(label, field, save) {
  const on = field.text === "on";
  const onclick = () => save(on ? "off" : "on");
  return h("button.toggle", { type: "button", role: "switch", "aria-checked": on, "aria-label": label, onclick }, on ? t("On") : t("Off"));
}

/** Sent exactly as typed, and only on Enter or OK: the director may leave it half done to look the rest up. */
function passwordBox(label, save) {
  const input = h("input", { type: "password", "aria-label": label, enterKeyHint: "go", autocomplete: "off" });
  async function send() {
    const typed = input.value;
    input.value = "";
    input.blur();
    input.classList.toggle("wrong", !(await save(typed)));
  }
  input.onkeydown = (event) => {
    if (event.key === "Enter") send();
  };
  return h(".password", {}, input, button(t("OK"), send));
}

export function fieldControls(label, field, save, step) {
  if (field.locked) return [h("span.value", {}, field.shown)];
  if (field.kind === "switch") return [toggle(label, field, save)];
  if (field.kind === "choice") return [choice(label, field, save)];
  if (field.kind === "secret") return [passwordBox(label, save)];
  const others = field.words.filter(({ chosen }) => !chosen);
  return [
    field.kind === "text" ? textBox(label, typable(field), save, { maxLength: field.longest, placeholder: field.in_words ? field.shown : "" }) : stepper(label, field, save, step),
    others.length > 0 && h(".words", {}, others.map((other) => button(other.label, () => save(other.word), "small"))),
  ];
}
