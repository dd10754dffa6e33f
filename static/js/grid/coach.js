/** Picks Grid's hints for a position. `grid/coach/hinting.py` is its twin. */

import { last } from "../plays.js";
import { words } from "../words.js";
import { where } from "./rules.js";

/**
 * @typedef {{size: string, n: number, wins: string}} Data
 * @typedef {{board: number[][], target: number}} Puzzle
 * @typedef {{chain: number[], misses: number[][]}} Position
 * @typedef {{text: string, marks: number[], out: number[]}} Hint
 */

/** @param {Data} data */
export const wins = (data) =>
  data.wins.split(" ").map((win) => [...win].map((n) => parseInt(n, 16)));

/**
 * The first of the wins that keep the most tiles, after the number of tiles that it keeps.
 * @param {number[][]} all
 * @param {number[]} chain
 * @returns {[number, number[]]}
 */
function closest(all, chain) {
  const win = all.find((win) => chain.every((place, n) => place === win[n]));
  return win ? [chain.length, win] : closest(all, chain.slice(0, -1));
}

/** @param {number[]} win */
function shape(win) {
  const [a, b, c] = win.slice(1).map((place, n) => place - win[n]);
  return a === c ? (a === b ? "line" : "kink") : a + c ? "bend" : "square";
}

/**
 * @param {string} code of a sentence that names a tile
 * @param {Puzzle} puzzle
 * @param {number} place
 */
const about = (code, { board }, place) =>
  words(code, { number: board.flat()[place], ...where(place) });

/**
 * The hints that were given, and the wins with those that fit the hints best first.
 * @param {Puzzle} puzzle
 * @param {Data} data
 * @param {number[][]} asked the chain that was on the board when each hint was asked for
 * @returns {[Hint[], number[][]]}
 */
function follow(puzzle, data, asked) {
  const [numbers, ranked] = [puzzle.board.flat(), wins(data)];
  const given = asked.slice(0, 2).map((chain, second) => {
    const [kept, win] = closest(ranked, chain.slice(0, 3));
    const [place, made] = [win[kept], kept + second];
    /** @param {number[]} way */
    const rest = (way) => way.slice(made).reduce((sum, each) => sum + numbers[each], 0);
    /** @param {number[]} other */
    const fit = (other) =>
      (second ? other.includes(place) : shape(other) === shape(win))
        ? 1 + +(rest(other) === rest(win) && (!second || other[kept] === place))
        : 0;
    ranked.sort((a, b) => fit(b) - fit(a));

    const code = made > 1 || second ? `coach.rest.${4 - made}` : "coach.onward";
    const need = made % 4 ? words(code, { rest: rest(win) }) : "";
    const sentences = second
      ? [about(kept ? "coach.use" : "coach.start", puzzle, place), need]
      : [need || data.size, words(`coach.${shape(win)}`, data)];
    return { text: sentences.join(" ").trim(), marks: second ? [place] : [], out: [] };
  });
  return [given, ranked];
}

/**
 * @param {Puzzle} puzzle
 * @param {Data} data
 * @param {number[][]} asked
 */
export const hints = (puzzle, data, asked) => follow(puzzle, data, asked)[0];

/**
 * @param {Puzzle} _
 * @param {Data} data
 * @param {Position} position
 */
export function remark(_, data, { chain, misses }) {
  const n = chain.length - closest(wins(data), chain)[0];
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
 * @param {number[][]} asked
 * @returns {Hint}
 */
export function guide(puzzle, data, { chain }, asked = []) {
  const [kept, win] = closest(follow(puzzle, data, asked)[1], chain);
  if (kept < chain.length)
    return { text: about("coach.undo", puzzle, last(chain)), marks: [], out: [] };
  return { text: about("coach.play", puzzle, win[kept]), marks: [win[kept]], out: [] };
}
