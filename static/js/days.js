/** The player's side of the calendar. A date is a string, "2026-09-07", in every language. */

export const FIRST_DAY = "2026-09-07";
export const HOUR = 3_600_000;

/** @param {number} time */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** The device's calendar date. */
export const today = () => utcDate(Date.now() - new Date().getTimezoneOffset() * 60_000);

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => utcDate(Date.parse(date) + days * 24 * HOUR);

/**
 * The instant at which a date has ended everywhere.
 * @param {string} date
 */
export const closes = (date) => Date.parse(date) + 36 * HOUR;

/**
 * The instant at which a date has begun somewhere.
 * @param {string} date
 */
export const opens = (date) => Date.parse(date) - 14 * HOUR;

/**
 * A length of time as a stopwatch shows it: "1:52", "26:02:07".
 * @param {number} milliseconds
 */
export function clock(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ number) => `${number}`.padStart(2, "0");
  return [...(hours ? [hours, pad(minutes)] : [minutes]), pad(seconds % 60)].join(":");
}

/**
 * Calls back whenever what is on screen may have stopped being true: another tab has changed
 * storage, the player has returned to the page, or a minute has passed.
 * @param {(cause: "storage" | "return" | "time") => void} refresh
 */
export function whenStale(refresh) {
  const minute = () => Math.floor(Date.now() / 60_000);
  let last = minute();
  addEventListener("storage", () => refresh("storage"));
  addEventListener("pageshow", (event) => event.persisted && refresh("return"));
  document.addEventListener("visibilitychange", () => document.hidden || refresh("return"));
  setInterval(() => {
    if (last !== minute()) refresh("time");
    last = minute();
  }, 1000);
}

/**
 * A finished game's time. One that took less than a second still took some.
 * @param {number} duration
 */
export const finalTime = (duration) => clock(duration && Math.max(duration, 1000));
