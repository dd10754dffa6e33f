/** Streaks, wins and best times. They are worked out from the entries, and never stored. */

import { HOUR } from "../days.js";
import { couldBeBest } from "./entries.js";

/** @typedef {import("./entries.js").Dated} Dated */

const DAY = 24 * HOUR;

/** The day's number, since 1970, of the oldest date that is open. @param {number} time */
const oldestOpen = (time) => Math.floor((time - 12 * HOUR) / DAY);

/**
 * @param {Dated[]} entries one game's, oldest first
 * @param {number} now
 */
export function summarise(entries, now) {
  const [open, newest] = [oldestOpen(now), (now + 14 * HOUR) / DAY];
  /** Begun on time, on a date that has come. @type {Dated[]} */
  const played = [];
  /** The fastest unaided win of each difficulty. @type {Record<string, Dated>} */
  const fastest = {};
  let [run, best, wins, latest] = [0, 0, 0, 0];
  /** Whether a date after the latest win, and before this one, has closed unsolved. */
  const lapsed = (/** @type {number} */ day) => latest + 1 < Math.min(day, open);
  let gapIsOpen = false;
  for (const entry of entries) {
    const day = Date.parse(entry.date) / DAY;
    if (day > newest || oldestOpen(entry.start) > day) continue;
    played.push(entry);
    if (entry.outcome === "lost") run = 0;
    if (entry.outcome !== "won") continue;
    if (lapsed(day)) run = 0;
    gapIsOpen = run > 0 && day > latest + 1;
    [run, wins, latest] = [run + 1, wins + 1, day];
    best = Math.max(best, run);
    const toBeat = fastest[entry.difficulty]?.duration ?? Infinity;
    if (couldBeBest(entry) && entry.duration < toBeat) fastest[entry.difficulty] = entry;
  }
  return { current: lapsed(Infinity) ? 0 : run, best, wins, played, fastest, gapIsOpen };
}
