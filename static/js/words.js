/** Sentences as data, from the catalogues that `puzzles/_words.py` reads and the page carries. */

/** @typedef {[code: string, slots?: Record<string, string | number>]} Note */

/** @type {Record<string, string | string[]>} */
const sentences = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

/**
 * @param {string} code
 * @param {Record<string, string | number>} [slots] `n` picks between singular and plural
 */
export function words(code, slots = {}) {
  const found = sentences[code];
  const sentence = Array.isArray(found) ? found[slots.n === 1 ? 0 : 1] : found;
  return sentence.replace(/{(\w+)}/g, (_, name) => `${slots[name]}`);
}

/** @param {Note[]} notes */
export const tell = (notes) => notes.map((note) => words(...note)).join(" ");
