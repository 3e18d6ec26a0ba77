// Makes text fit its box: it shrinks, then wraps, and at last ends in an ellipsis. It never leaves the box.

import { h, patch } from "./dom.js";

/** @typedef {{shape: string, sizes: string[][]}} Drawn */
/** @type {WeakMap<Element, Drawn>} */
const drawn = new WeakMap();
const ONE_LINE_DOWN_TO = 0.7; // of the full size: one line a little smaller reads better than two

/**
 * The style sheet gives the box its size and its largest type. One with the class `line` never wraps.
 * @param {string} selector
 * @param {string} text
 * @param {object} [properties]
 */
export const fitted = (selector, text, properties = {}) =>
  text ? h(`${selector}.fit`, properties, h("span", {}, text)) : null;

/**
 * The same for any two values that differ only in a ticking time, whose digits all have one width.
 * @param {unknown} value
 */
export const shapeOf = (value) =>
  JSON.stringify(value).replace(/\d+:\d\d/g, (time) => time.replace(/\d/g, "0"));

/**
 * Shows the nodes. Measuring is slow on a TV's own browser, so it is done only when the shape has changed.
 * @param {HTMLElement} parent
 * @param {unknown[]} nodes
 * @param {string} shape
 * @param {number} least the smallest type, in pixels
 */
export function drawFitted(parent, nodes, shape, least) {
  const whole = [shape, parent.clientWidth, innerHeight, document.fonts.status].join();
  const fresh = h("div", {}, nodes);
  const last = drawn.get(parent);
  const known = last && (last.shape === whole || !parent.clientWidth) ? last.sizes : null;
  for (const [index, words] of textsIn(fresh).entries()) {
    if (known && index < known.length) dress(words, known[index]);
  }
  patch(parent, [...fresh.childNodes]);
  if (known) return;
  drawn.set(parent, { shape: whole, sizes: textsIn(parent).map((words) => fit(words, least)) });
}

/** @param {Element} parent */
const textsIn = (parent) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(".fit > span")]);

/**
 * @param {HTMLElement} words
 * @param {string[]} look
 */
function dress(words, look) {
  const [size, wrapping, lines] = look;
  words.className = wrapping;
  words.style.setProperty("font-size", size);
  words.style.setProperty("--lines", lines);
  return look;
}

/**
 * @param {HTMLElement} words
 * @param {number} least
 */
function fit(words, least) {
  const box = /** @type {HTMLElement} */ (words.parentElement);
  const style = getComputedStyle(box);
  const most = Math.max(least, Number.parseFloat(style.fontSize));
  const padding = Number.parseFloat(style.paddingTop) + Number.parseFloat(style.paddingBottom);
  const height = () => box.getBoundingClientRect().height - padding + 0.5;
  /** @type {(from: number, wrapping: string) => number} */
  const largest = (from, wrapping) => {
    for (let size = from; ; ) {
      dress(words, [`${size}px`, wrapping, "99"]);
      const tall = height() / words.getBoundingClientRect().height;
      const wide = words.clientWidth / words.scrollWidth;
      if (!(Math.min(tall, wide) < 1)) return size;
      if (size <= least) return 0;
      // Smaller type also takes fewer lines, so wrapped text is shrunk in short steps.
      const step = wrapping === "single" ? Math.min(tall, wide) * 0.99 : Math.min(0.92, wide);
      size = Math.max(least, size * step);
    }
  };
  const single = largest(most, "single");
  const wraps = single < most * ONE_LINE_DOWN_TO && !box.classList.contains("line");
  const wrapped = wraps ? largest(Math.max(least, most * ONE_LINE_DOWN_TO), "wrapped") : 0;
  if (wrapped > single) return dress(words, [`${wrapped}px`, "wrapped", "99"]);
  if (single || !wraps) return dress(words, [`${single || least}px`, "single", "1"]);
  dress(words, [`${least}px`, "wrapped cut", "99"]);
  const lines = Math.floor(height() / Number.parseFloat(getComputedStyle(words).lineHeight));
  return dress(words, [`${least}px`, "wrapped cut", String(Math.max(1, lines))]);
}
