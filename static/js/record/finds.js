/** How far a hunt has come. `puzzles/games/hunt.py` has the same on the server. */

import { spell } from "../plays.js";

/**
 * @typedef {object} Finds
 * @property {string[]} found each a set of tiles, as sorted hex digits
 * @property {number} of
 * @property {boolean} gaveUp
 */

/** @param {number[]} chain */
export const setOf = (chain) => [...spell(chain)].sort().join("");

/** @param {Finds} finds */
export const isComplete = ({ found, of, gaveUp }) => !gaveUp && found.length >= of;

/** @param {{hunt?: Finds} | null} [entry] */
export const starred = (entry) => !!entry?.hunt && isComplete(entry.hunt);
