/** Picks Grid's hints for a position. `grid/coach/hinting.py` is its twin. */

import { last } from "../plays.js";
import { words } from "../words.js";
import { where } from "./rules.js";

/**
 * @typedef {{size: string, n: number, wins: string}} Data
 * @typedef {{board: number[][], target: number}} Puzzle
 * @typedef {{chain: number[], misses: number[][]}} Position
 */

/** @param {Data} data */
export const wins = (data) =>
  data.wins.split(" ").map((win) => [...win].map((n) => parseInt(n, 16)));

/**
 * The first of the wins that keep the most tiles, after the number of tiles that it keeps.
 * @param {Data} data
 * @param {number[]} chain
 * @returns {[number, number[]]}
 */
function closest(data, chain) {
  const win = wins(data).find((win) => chain.every((place, n) => place === win[n]));
  return win ? [chain.length, win] : closest(data, chain.slice(0, -1));
}

/**
 * @param {string} code of a sentence that names a tile
 * @param {Puzzle} puzzle
 * @param {number} place
 */
function naming(code, { board, target }, place) {
  const n = board.flat()[place];
  const tile = words("coach.tile", { n, ...where(place) });
  return { text: words(code, { tile, rest: target - n }), marks: [place] };
}

/**
 * @param {Puzzle} puzzle
 * @param {Data} data
 * @param {number[][]} asked the chain that was on the board when each hint was asked for
 */
export function hints(puzzle, data, asked) {
  return asked.map((chain, n) => {
    const [kept, win] = closest(data, chain);
    if (n) return naming(kept ? "coach.use" : "coach.start", puzzle, win[kept]);
    const [a, b, c] = win.slice(1).map((place, n) => place - win[n]);
    const shape = words(
      `coach.${a === c ? (a === b ? "line" : "kink") : a + c ? "bend" : "square"}`,
    );
    return { text: words("coach.clue", { ...data, shape }), marks: [] };
  });
}

/**
 * @param {Puzzle} _
 * @param {Data} data
 * @param {Position} position
 */
export function remark(_, data, { chain, misses }) {
  const n = chain.length - closest(data, chain)[0];
  if (chain.length) return words(n ? "coach.dead" : "coach.alive", { n });
  const at = misses.findIndex((miss) =>
    wins(data).some((win) => win.filter((place) => miss.includes(place)).length === 3),
  );
  return at < 0 ? "" : words("coach.near", { at: at + 1 });
}

/**
 * @param {Puzzle} puzzle
 * @param {Data} data
 * @param {Position} position
 */
export function guide(puzzle, data, { chain }) {
  const [kept, win] = closest(data, chain);
  if (kept === chain.length) return naming("coach.play", puzzle, win[kept]);
  const n = puzzle.board.flat()[last(chain)];
  return { text: words("coach.undo", { n }), marks: [] };
}
