// Draws a face on a phone. It knows no game.

import { h, sheetOf } from "./dom.js";
import { drawFitted, fitted, shapeOf } from "./fitting.js";

const LEAST = 16; // pixels

const stat = ({ label, value }) => h(".stat", {}, h(".label", {}, label), h(".value", {}, value));

export const line = ({ label, value, current, rest }) =>
  h(`li.${current ? "current" : ""}.${rest ? "rest" : ""}`, {}, h("span", {}, label), h("b", {}, value));

const column = (side, content) =>
  content &&
  h(`section.column.${side}`, {}, h(".label", {}, content.title), fitted(".sum.line", content.headline), h("ul", {}, content.lines.map(line)));

export const chip = ({ value, colour }) => h(".chip", {}, h("i", { "--colour": colour }), value);

export const progress = (face) => face.progress !== null && h(".progress", { "--done": face.progress });

// What the room must do comes before the smaller print, which is the first to go where a phone is short.
const middle = (face) =>
  h(
    ".middle",
    {},
    h(".state", {}, face.heading && h("h1.heading", {}, face.heading), face.paused && h(".paused", {}, face.paused)),
    fitted(".time.line", face.time),
    progress(face),
    face.callout && h(".callout", {}, h("span", {}, face.callout.label), h("b", {}, face.callout.value)),
    face.layout === "board" && fitted(".headline", face.headline),
    face.banners.map(({ text, mark }) => fitted(`.banner.mark-${mark}`, text)),
    face.layout !== "board" && fitted(".headline", face.headline),
    face.detail && h(".detail", {}, face.detail),
  );

export function classesOf(face) {
  const flags = {
    still: face.paused,
    borders: face.borders,
    "with-sheet": face.sheet && !face.callout,
    "with-banner": face.banners.length || face.callout,
  };
  return ["face", face.layout, `mood-${face.mood}`, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}

export function drawFace(element, { face, time_of_day }) {
  element.className = classesOf(face);
  const parts = [
    h(".top", {}, h(".title", {}, face.title), h(".time-of-day", {}, time_of_day)),
    middle(face),
    h(".stats", {}, [...face.upcoming, ...face.stats].map(stat)),
    column("left", face.left),
    face.sheet && sheetOf(face.sheet), // a long list must not hide the figures
    column("right", face.right),
    h(".foot", {}, face.chips.map(chip), face.message && h(".message", {}, face.message)),
  ];
  const sums = [face.left, face.right].map((side) => side && side.headline);
  drawFitted(element, parts, shapeOf([element.className, face.time, face.headline, face.banners, sums]), LEAST);
}
