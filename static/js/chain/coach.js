/** Picks Chain's hints for a position. `chain/coach/hinting.py` is its twin, and words the clues. */

import { last } from "../plays.js";
import { words } from "../words.js";
import { label } from "./rules.js";

/**
 * @typedef {{said: [string, ...number[]][], ways: [string, number, number][]}} Data
 * @typedef {{hand: string[]}} Puzzle
 * @typedef {{chain: number[], misses: [number[], number][]}} Position
 */

/**
 * Each win as a digit per place, then the numbers of its clue and its stone.
 * @param {Data} data
 * @returns {[string, ...number[]][]}
 */
const wins = ({ ways }) =>
  ways.flatMap(([alike, ...told]) =>
    alike.split(" ").map((win) => /** @type {[string, ...number[]]} */ ([win, ...told])),
  );

/**
 * The first of the wins that keep the most moves, after the number of moves to take back.
 * @param {[string, ...number[]][]} all
 * @param {number[]} chain
 * @returns {[number, [string, ...number[]]]}
 */
function closest(all, chain, n = 0) {
  const found = all.find(([win]) => win.startsWith(chain.join("")));
  return found ? [n, found] : closest(all, chain.slice(0, -1), n + 1);
}

/**
 * @param {Puzzle} _
 * @param {Data} data
 * @param {number[][]} asked the chain that was on the board when each hint was asked for
 */
export function hints(_, data, asked) {
  const all = wins(data);
  return asked.map((chain, n) => {
    const [, found] = closest(all, chain);
    all.unshift(found);
    const [text, ...marks] = data.said[+found[n + 1]];
    return { text, marks };
  });
}

/**
 * @param {Puzzle} _
 * @param {Data} data
 * @param {Position} position
 */
export function remark(_, data, { chain, misses }) {
  const all = wins(data);
  const [extra] = closest(all, chain);
  if (chain.length)
    return words(extra ? "coach.dead" : "coach.alive", { n: extra || chain.length });
  if (!misses.length) return "";
  const counts = misses.map(([miss]) =>
    Math.min(...all.map(([win]) => miss.filter((place) => !win.includes(`${place}`)).length)),
  );
  const n = Math.min(...counts);
  return words(n ? "coach.wrong" : "coach.order", { n, at: counts.indexOf(n) + 1 });
}

/**
 * @param {Puzzle} puzzle
 * @param {Data} data
 * @param {Position} position
 */
export function guide({ hand }, data, { chain }) {
  const [extra, [win]] = closest(wins(data), chain);
  const place = extra ? last(chain) : +win[chain.length];
  const tile = hand[place] === "swap" ? words("coach.swap") : label(hand[place]);
  return {
    text: words(extra ? "coach.undo" : "coach.play", { tile }),
    marks: extra ? [] : [place],
  };
}
