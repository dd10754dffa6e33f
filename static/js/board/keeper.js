/** Where a board's entry lives: in the record, or only in the tab's history. */

import { all } from "../dom.js";
import { cannotSave, decode, encode, keyOf, read, store, unsaved } from "../record/storage.js";
import { readTab, writeTab } from "../record/tab.js";

/**
 * @typedef {import("../record/storage.js").Entry} Entry
 * @typedef {(entry: Entry) => unknown} Fits whether an entry makes sense for the puzzle
 * @typedef {object} Keeper
 * @property {boolean} recorded
 * @property {() => Entry | null} read
 * @property {(entry: Entry) => void} write
 * @property {() => boolean} failing
 */

/**
 * A kind of board with a keeper of its own puts it here, from a script that only its pages load.
 * @type {Record<string, (served: Entry | null, fits: Fits) => Keeper>}
 */
export const keepers = {};

/**
 * @param {string} key
 * @param {Fits} fits
 * @returns {Keeper}
 */
export function inRecord(key, fits) {
  const inTab = !read(key) && cannotSave() && decode(readTab(key).entry);
  if (inTab) unsaved.set(key, inTab);
  return {
    recorded: true,
    failing: cannotSave,
    read() {
      const entry = read(key);
      return entry && fits(entry) ? entry : null;
    },
    write(entry) {
      try {
        store(key, entry, fits);
      } catch {
        unsaved.set(key, entry);
        writeTab(key, { entry: encode(entry) });
      }
    },
  };
}

/**
 * Links to pages that lead back here carry the entry in their fragment, which no server sees.
 * @param {Entry | null} served what the address held
 * @param {Fits} fits
 * @returns {Keeper}
 */
export function inHistory(served, fits) {
  const links = /** @type {HTMLAnchorElement[]} */ (all("[data-returns]"));
  const found = decode(history.state ?? new URLSearchParams(location.hash.slice(1)).get("game"));
  let kept = found && fits(found) ? found : served;
  /** @param {Entry} entry */
  function write(entry) {
    kept = entry;
    for (const link of links) link.hash = `${new URLSearchParams({ game: encode(entry) })}`;
    try {
      history.replaceState(encode(entry), "", location.pathname + location.search);
    } catch {
      // Safari limits how often history may change. The next move catches up.
    }
  }
  if (kept) write(kept);
  // The skip link makes a second place in history, and either must reload as this game.
  addEventListener("popstate", () => kept && write(kept));
  return { recorded: false, failing: () => false, read: () => kept, write };
}

/**
 * The entry of the board that another page, such as its review, is about.
 * @param {DOMStringMap} about
 */
export function keeperAway({ game = "", date, kind = "" }) {
  const carried = history.state || location.hash.startsWith("#game=");
  const fits = () => true;
  if (date && !carried) return inRecord(keyOf(game, date), fits);
  return (keepers[kind] ?? inHistory)(null, fits);
}
