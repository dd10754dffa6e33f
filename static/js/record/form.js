/** Adopts the games that early.js saw played on a board's form, while no script was running. */

import { decode, keys, read, store } from "./storage.js";

/** @typedef {import("./storage.js").Entry} Entry */

/**
 * The clock starts at the first action, so only a game of one action has lost none of its time.
 * @param {Entry} entry
 * @returns {Entry}
 */
export const offTheClock = (entry) => ({
  ...entry,
  start: entry.start || Date.now(),
  untimed: entry.play.length + entry.hints > 1,
});

/** Every page that shows the record calls this first. */
export function adoptFormGames() {
  for (const name of keys().filter((each) => each.startsWith("puzzles:form:"))) {
    const key = name.replace(":form:", ":1:");
    const [played, kept] = [decode(localStorage.getItem(name)), read(key)];
    try {
      if (played && !kept) store(key, offTheClock(played));
      else if (played && kept && !kept.outcome) {
        const { play, outcome, tries, hunt } = played;
        const passed = outcome || (tries - kept.tries || play.length - kept.play.length) > 0;
        const hints = Math.max(played.hints, kept.hints);
        const ending = outcome && { outcome, untimed: true, hunt };
        store(key, { ...kept, ...(passed && { play, tries }), ...ending, hints });
      }
      localStorage.removeItem(name);
    } catch {
      // Storage is full. The game waits for the next page.
    }
  }
}
