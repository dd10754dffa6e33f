/** One game on one board: its entry, and the position that the entry replays to. No drawing. */

import { adoptFormGames, offTheClock } from "../record/form.js";
import { decode, keyOf } from "../record/storage.js";
import { inHistory, inRecord, keepers } from "./keeper.js";

/**
 * @typedef {import("../record/storage.js").Entry} Entry
 * @typedef {import("../plays.js").Position} Position
 */

/**
 * The time on the clock. It never runs backwards, even if the device's does.
 * @param {Entry} entry
 */
const timeOn = ({ start, duration, outcome, untimed }) =>
  outcome || untimed ? duration : Math.max(duration, Date.now() - start);

/**
 * @template P
 * @typedef {object} Session
 * @property {import("./keeper.js").Keeper} keeper
 * @property {boolean} unrecorded a daily game that is not this player's
 * @property {() => {entry: Entry | null, position: P}} read
 * @property {(old: Entry | null, position: Position, more?: Partial<Entry>) => Entry} save
 * @property {() => Entry | null} changed the entry, if this page has saved to it
 * @property {(time: number) => void} startClock for a first move that takes a while to make
 * @property {() => number | null} elapsed null for a game that is not timed
 */

/**
 * @template {Position} P
 * @param {(play: string) => P} replay
 * @param {Record<string, string>} about the data attributes of the board's root
 * @returns {Session<P>}
 */
export function openSession(replay, about) {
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
  const served = decode(about.entry);
  const record =
    about.kind === "daily" && !about.replay && inRecord(keyOf(about.game, about.puzzle), fits);
  const inTab = keepers[about.kind] ?? inHistory;
  const keeper =
    record && (!served || record.read()) ? record : inTab(served && offTheClock(served), fits);

  function read() {
    const entry = keeper.read();
    const position = attempt(entry?.play ?? "") ?? fresh;
    return { entry, position: { ...position, outcome: entry?.outcome ?? null } };
  }

  /** The latest time that this page has seen, to notice a clock that is set back. */
  let seen = 0;
  let saved = false;
  let begun = 0;
  const startClock = (/** @type {number} */ time) => {
    begun = begun || time;
  };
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
      start: Math.min(start, begun || start),
      duration: 0,
      hints: 0,
      difficulty: about.difficulty,
      ...old,
      play,
      outcome,
      tries,
      ...more,
    };
    // Clocks are trimmed by a moment all the time.
    if (start < Math.max(seen, entry.start + entry.duration) - 2000) entry.untimed = true;
    entry.duration = timeOn({ ...entry, outcome: null });
    if (outcome) Object.assign(entry, { asked: undefined, scratch: undefined });
    keeper.write(entry);
    saved = true;
    return entry;
  }

  function elapsed() {
    const entry = keeper.read();
    now();
    if (!entry) return begun && Math.max(0, Date.now() - begun);
    return entry.untimed ? null : timeOn(entry);
  }

  const changed = () => (saved ? keeper.read() : null);
  return {
    keeper,
    unrecorded: !!record && !keeper.recorded,
    read,
    save,
    changed,
    startClock,
    elapsed,
  };
}
