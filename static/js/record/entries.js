/** The record as a whole, and what can be said of one entry in it. */

import { closes } from "../days.js";
import { keyOf, keys, read, unsaved } from "./storage.js";

/**
 * @typedef {import("./storage.js").Entry} Entry
 * @typedef {Entry & {date: string}} Dated
 */

/**
 * A game's sound entries, oldest first.
 * @param {string} game
 * @returns {Dated[]}
 */
export function entries(game) {
  const prefix = keyOf(game, "");
  const ours = [...keys(), ...unsaved.keys()].filter((key) => key.startsWith(prefix));
  return [...new Set(ours.sort())].flatMap((key) => {
    const date = key.slice(prefix.length);
    const entry = /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) && read(key);
    return entry ? { ...entry, date } : [];
  });
}

/** @param {Dated} entry */
export const onTime = (entry) => entry.start < closes(entry.date);

/** No game takes no time, so a duration of 0 means a clock that was set back. @param {Entry} entry */
export const couldBeBest = ({ hints, untimed, duration }) => !hints && !untimed && duration > 0;

/** Whether every answer was found. @param {Entry | null} [entry] */
export function starred(entry) {
  const hunt = entry?.hunt;
  return !!hunt && !hunt.gaveUp && hunt.found.length >= hunt.of;
}

/**
 * @param {Dated} [entry]
 * @returns {"solved" | "later" | "lost" | "begun" | "none"}
 */
export function mark(entry) {
  if (entry?.outcome === "won") return onTime(entry) ? "solved" : "later";
  return entry ? (entry.outcome ?? "begun") : "none";
}
