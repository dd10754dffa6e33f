/** Picks Chain's hints for a position. `chain/coach/hinting.py` is its twin, and words the clues. */

import { last } from "../plays.js";
import { words } from "../words.js";
import { apply, label } from "./rules.js";

/**
 * @typedef {[text: string, marks: string, out: string, divisor?: number, remainder?: number]} Advice
 * @typedef {[string, ...number[]]} Win
 *   a digit per place, then the numbers of its clue and stone after each count of moves
 * @typedef {{said: Advice[], wins: Win[]}} Data
 * @typedef {{start: number, moves: number, hand: string[]}} Puzzle
 * @typedef {{chain: number[], misses: [number[], number][]}} Position
 * @typedef {{text: string, marks: number[], out: number[]}} Hint
 */

/** @param {string} digits */
const places = (digits) => [...digits].map(Number);

/**
 * The first of the wins that keep the most moves, after the number of moves that it keeps.
 * @param {Win[]} wins
 * @param {number[]} chain
 * @returns {[number, Win]}
 */
function closest(wins, chain) {
  const found = wins.find(([win]) => win.startsWith(chain.join("")));
  return found ? [chain.length, found] : closest(wins, chain.slice(0, -1));
}

/**
 * @param {string} code of a sentence that names a tile
 * @param {string} tile
 * @param {number[]} marks
 * @returns {Hint}
 */
function about(code, tile, marks, move = 0) {
  const text = words(tile === "swap" ? `${code}.swap` : code, { tile: label(tile), move });
  return { text, marks, out: [] };
}

/**
 * The hints that were given, and the wins with those that fit the hints best first.
 * @param {Puzzle} puzzle
 * @param {Data} data
 * @param {number[][]} asked the chain that was on the board when each hint was asked for
 * @returns {[Hint[], Win[]]}
 */
function follow({ start, moves, hand }, { said, wins }, asked) {
  const ranked = [...wins];
  /** @type {Hint[]} */
  const given = [];
  asked.slice(0, 2).forEach((whole, first) => {
    const chain = whole.slice(0, moves - 1);
    const [kept, win] = closest(ranked, chain);
    const [tiles, ...told] = win;
    let value = start;
    const astray = chain.map((place) => (value = apply(hand[place], value) ?? 0)).slice(kept);
    // The clue and the stone from here, less any that the moves of a dead end have obeyed.
    const fresh = told.slice(2 * kept, 2 * kept + 2).find((number, tier) => {
      const [text, marks, , divisor = 0, remainder] = said[number];
      const found = astray.some((value) => value % divisor === remainder);
      const placed = chain.some((place, n) => place === +tiles[n] && marks.includes(tiles[n]));
      return tier >= first && !found && (tier || !placed) && text !== given[0]?.text;
    });
    const unnamed = places(tiles).findIndex((at, n) => n >= kept && !given[0]?.marks.includes(at));
    const step = Math.max(unnamed, kept);
    if (fresh === undefined) {
      given.push(about("coach.move", hand[+tiles[step]], [+tiles[step]], step + 1));
    } else {
      const [text, marks, out] = said[fresh];
      given.push({ text, marks: places(marks), out: places(out) });
    }
    /** @param {Win} other */
    const fit = (other) =>
      2 * +(fresh === undefined ? other[0][step] === tiles[step] : other.includes(fresh)) +
      +(other[2] === win[2]);
    ranked.sort((a, b) => fit(b) - fit(a));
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
export function remark(_, { wins }, { chain, misses }) {
  const extra = chain.length - closest(wins, chain)[0];
  if (extra) return words("coach.dead", { n: extra });
  if (chain.length) return words(chain.length > 1 ? "coach.alive" : "coach.alive.first");
  if (!misses.length) return "";
  const counts = misses.map(([miss]) =>
    Math.min(...wins.map(([win]) => miss.filter((place) => !win.includes(`${place}`)).length)),
  );
  const n = Math.min(...counts);
  return words(n ? "coach.wrong" : "coach.order", { n, at: counts.indexOf(n) + 1 });
}

/**
 * @param {Puzzle} puzzle
 * @param {Data} data
 * @param {Position} position
 * @param {number[][]} asked
 */
export function guide(puzzle, data, { chain }, asked = []) {
  const [kept, [win]] = closest(follow(puzzle, data, asked)[1], chain);
  if (kept < chain.length) return about("coach.undo", puzzle.hand[last(chain)], []);
  return about("coach.play", puzzle.hand[+win[kept]], [+win[kept]]);
}
