// Names as people look for them: without capitals, accents or punctuation.

/** @type {Record<string, string>} Letters whose mark is no accent to Unicode. */
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ħ: "h", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };

/** @param {string} text */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/['’.-]/g, "")
    .replace(/\S/g, (letter) => PLAIN[letter] || letter);
