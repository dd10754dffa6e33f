/** What localStorage holds: an entry per game and date, and the settings. See docs/record.md. */

/**
 * @typedef {object} Entry
 * @property {string} play
 * @property {number} start the first move or hint, in milliseconds since 1970
 * @property {number} duration milliseconds from the start to the latest action
 * @property {"won" | "lost" | null} outcome
 * @property {number} tries
 * @property {number} hints
 * @property {string} difficulty
 * @property {boolean} [untimed] no clock ran truly from its first move to its last
 * @property {string} [asked] the chains that were on the board when hints were asked for
 * @property {string} [scratch] the tiles worked backwards, then a dot if that is turned off
 * @property {import("./finds.js").Finds} [hunt] the search for the other answers, after a win
 */

/**
 * @param {string} game
 * @param {string} date
 */
export const keyOf = (game, date) => `puzzles:1:${game}:${date}`;

/** The fields that version 1 does not have are under a key of their own. @param {string} key */
export const extraKey = (key) => key.replace(":1:", ":extra:");

/** @param {unknown} value */
const isPlay = (value) => typeof value === "string" && /^[0-9a-f.]*$/.test(value);

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * An entry's fields in stored order, each with its test.
 * @type {[keyof Entry, (value: any) => boolean][]}
 */
export const FIELDS = [
  ["play", isPlay],
  ["start", isCount],
  ["duration", isCount],
  ["outcome", (value) => [null, "won", "lost"].includes(value)],
  ["tries", (value) => isCount(value) && value > 0],
  ["hints", (value) => isCount(value) && value < 4],
  ["difficulty", (value) => ["starter", "easy", "medium", "hard"].includes(value)],
];

/** @type {typeof FIELDS} */
export const EXTRAS = [
  ["untimed", (value) => value === true],
  ["asked", isPlay],
  ["scratch", isPlay],
  [
    "hunt",
    (hunt) =>
      hunt?.found?.every?.(isPlay) &&
      isCount(hunt.of) &&
      hunt.gaveUp === !!hunt.gaveUp &&
      isCount(hunt.nudges ?? 0),
  ],
];

/**
 * Entries that storage refused. They last as long as the page.
 * @type {Map<string, Entry>}
 */
export const unsaved = new Map();
let blocked = false;

export const cannotSave = () => blocked || unsaved.size > 0;

addEventListener("storage", (event) => unsaved.delete(event.key ?? ""));

/**
 * @param {any} source
 * @returns {Partial<Entry>} its optional fields, if they are sound
 */
const extrasOf = (source) =>
  Object.fromEntries(
    EXTRAS.filter(([name, test]) => test(source?.[name])).map(([name]) => [name, source[name]]),
  );

/** @param {string | null | undefined} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "0");
  } catch {}
}

/** @param {Entry} entry */
const valuesOf = (entry) => FIELDS.map(([name]) => entry[name]);

/** The whole entry as one text. @param {Entry} entry */
export const encode = (entry) => JSON.stringify([...valuesOf(entry), extrasOf(entry)]);

/**
 * @param {string | null | undefined} text
 * @param {string | null} [extra] the optional fields, where they are kept apart
 * @returns {Entry | null} null unless the text is a sound entry
 */
export function decode(text, extra) {
  const values = parse(text);
  if (!FIELDS.every(([, test], index) => test(values?.[index]))) return null;
  const [play, start, duration, outcome, tries, hints, difficulty, more = parse(extra)] = values;
  return { play, start, duration, outcome, tries, hints, difficulty, ...(more && extrasOf(more)) };
}

/** @param {string} key */
export function read(key) {
  try {
    return (
      unsaved.get(key) ?? decode(localStorage.getItem(key), localStorage.getItem(extraKey(key)))
    );
  } catch {
    blocked = true;
    return null;
  }
}

/**
 * Stores an entry, or throws. A damaged value under the key is first put aside.
 * @param {string} key
 * @param {Entry} entry
 * @param {(old: Entry) => unknown} [fits] whether a well-formed entry also fits its puzzle
 */
export function store(key, entry, fits = () => true) {
  const text = localStorage.getItem(key);
  const old = decode(text);
  if (text !== null && !(old && fits(old))) {
    localStorage.setItem(`puzzles:damaged:${key}:${Date.now()}`, text);
  }
  const extra = JSON.stringify(extrasOf(entry));
  if (extra === "{}") localStorage.removeItem(extraKey(key));
  else localStorage.setItem(extraKey(key), extra);
  localStorage.setItem(key, JSON.stringify(valuesOf(entry)));
  unsaved.delete(key);
}

/** Every key in storage, or none where it is blocked. */
export function keys() {
  try {
    return Object.keys(localStorage);
  } catch {
    blocked = true;
    return [];
  }
}

/** Asks the browser not to clear the record to make room. Firefox puts this to the player. */
export const persist = () => navigator.storage?.persist?.().catch(() => false);
