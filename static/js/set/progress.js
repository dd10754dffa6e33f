/** How far this tab has got in a set. Without scripts, `puzzles/boards/progress.py` does this. */

import { one } from "../dom.js";
import { decode, encode } from "../record/storage.js";
import { readTab, writeTab } from "../record/tab.js";

/** @typedef {import("../record/storage.js").Entry} Entry */

const { set: id = "", level = "", size, front } = one("[data-set]").dataset;

/** The puzzles' numbers, from 1. */
export const numbers = Array.from({ length: Number(size) }, (_, index) => index + 1);

/** @param {number} [number] without one, the set's own page */
export const addressOf = (number) => (number ? `${front}${number}/` : `${front}`);

/** @param {number} number */
export const entryOf = (number) => decode(readTab(id)[number]);

/** @param {number} number @param {Entry} entry */
const keep = (number, entry) => writeTab(id, { ...readTab(id), [number]: encode(entry) });

export const startAgain = () => writeTab(id, {});

/** The next puzzle that is still to finish. @param {number} number */
export const nextAfter = (number) => numbers.slice(number).find((each) => !entryOf(each)?.outcome);

/**
 * Takes in a game that was played on the form, unless the tab's own has got as far.
 * @param {number} number
 * @param {Entry} entry
 */
export function adopt(number, entry) {
  const own = entryOf(number);
  const further = own && (entry.outcome || entry.play.length > own.play.length);
  if (!own || (!own.outcome && further)) keep(number, entry);
}

/**
 * @param {number} number
 * @param {import("../board/keeper.js").Fits} fits
 * @returns {import("../board/keeper.js").Keeper}
 */
export const inSet = (number, fits) => ({
  recorded: false,
  failing: () => false,
  read() {
    const entry = entryOf(number);
    return entry && fits(entry) ? entry : null;
  },
  write: (entry) => keep(number, entry),
});

/** Moves into the tab what travelled in the query while no script ran. */
export function adoptQuery() {
  const address = new URL(location.href);
  const progress = address.searchParams.get("progress");
  if (!progress) return;
  for (const part of progress.split("_").filter(Boolean)) {
    const [number, play, asked, hints, tries, state] = part.split("-");
    const outcome = state === "begun" ? null : state;
    const values = [play, 0, 0, outcome, +tries, +hints, level, { untimed: true, asked }];
    const entry = decode(JSON.stringify(values));
    if (entry) adopt(+number, entry);
  }
  address.searchParams.delete("progress");
  history.replaceState(history.state, "", address);
}

/** @param {Entry | null} entry @returns {entry is Entry} */
const isRunning = (entry) => !!entry && !entry.outcome && !entry.untimed;

/**
 * Only one puzzle's clock runs, so a skipped one is not charged for the time spent on the others.
 * @param {number} number 0 for the set's own page
 */
export function turnTo(number) {
  const before = Number(readTab(id).open);
  if (before === number) return;
  const [left, opened, now] = [entryOf(before), entryOf(number), Date.now()];
  if (isRunning(left)) {
    keep(before, { ...left, duration: Math.max(left.duration, now - left.start) });
  }
  if (isRunning(opened)) keep(number, { ...opened, start: now - opened.duration });
  writeTab(id, { ...readTab(id), open: `${number}` });
}
