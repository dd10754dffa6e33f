/** One game on one board: its entry, and the position that the entry replays to. No drawing. */

import { adoptFormGames, offTheClock } from "../record/form.js";
import { decode, keyOf } from "../record/storage.js";
import { inHistory, inRecord } from "./keeper.js";

/**
 * @typedef {import("../record/storage.js").Entry} Entry
 * @typedef {import("../plays.js").Position} Position
 */

/**
 * The time on the clock. It never runs backwards, even if the device's does.
 * @param {Entry} entry
 */
export const elapsed = ({ start, duration, outcome, untimed }) =>
  outcome || untimed ? duration : Math.max(duration, Date.now() - start);

/**
 * @template {Position} P
 * @param {(play: string) => P} replay
 * @param {Record<string, string>} board the data attributes of the board's root
 */
export function openSession(replay, board) {
  const fresh = replay("");
  let latest = fresh;

  /** An action reads its entry several times, and replays it once. @param {string} play */
  function attempt(play) {
    try {
      if (play !== latest.play) latest = replay(play);
      return latest;
    } catch {
      return null;
    }
  }

  // A result stands even if its play is damaged: the streak needs only the result.
  const fits = (/** @type {Entry} */ entry) =>
    entry.outcome || attempt(entry.play)?.outcome === null;

  // The player's own moves on the form join the record here. So an address that holds a game,
  // for a date with no entry, came in a link.
  adoptFormGames();
  const served = decode(board.entry);
  const record = board.kind === "daily" && inRecord(keyOf(board.game, board.puzzle), fits);
  const keeper =
    record && (!served || record.read()) ? record : inHistory(served && offTheClock(served), fits);

  function read() {
    const entry = keeper.read();
    const position = attempt(entry?.play ?? "") ?? fresh;
    return { entry, position: { ...position, outcome: entry?.outcome ?? null } };
  }

  /** The latest time that this page has seen, to notice a clock that is set back. */
  let seen = 0;
  function now() {
    const time = Date.now();
    seen = Math.max(seen, time);
    return time;
  }

  /**
   * Records an action. A finished game takes none.
   * @param {Entry | null} old the entry as it was just read
   * @param {Position} position
   * @param {Partial<Entry>} [more]
   */
  function save(old, { play, outcome, tries }, more) {
    if (old?.outcome) return old;
    const start = now();
    if (!old) seen = start;
    /** @type {Entry} */
    const entry = {
      start,
      duration: 0,
      hints: 0,
      difficulty: board.difficulty,
      ...old,
      play,
      outcome,
      tries,
      ...more,
    };
    // Clocks are trimmed by a moment all the time.
    if (start < Math.max(seen, entry.start + entry.duration) - 2000) entry.untimed = true;
    entry.duration = elapsed({ ...entry, outcome: null });
    if (outcome) delete entry.asked;
    keeper.write(entry);
    return entry;
  }

  return { keeper, read, save, now, unrecorded: !!record && !keeper.recorded };
}
