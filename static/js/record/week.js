/** The last few days of a game, on the result card and the pages. */

import { addDays, closes, FIRST_DAY, today } from "../days.js";
import { all, one, write } from "../dom.js";
import { words } from "../words.js";
import { mark, onTime, starred } from "./streaks.js";

/** @typedef {import("./streaks.js").Dated} Dated */

/** @param {string} date */
export const weekday = (date) => words("weekdays").split(",")[new Date(date).getUTCDay()];

/** @param {string} date */
export const dayAndMonth = (date) =>
  `${+date.slice(8)} ${words("months").split(",")[+date.slice(5, 7) - 1]}`;

/**
 * Gives a day its mark, and returns the mark in words.
 * @param {HTMLElement} node
 * @param {Dated} [entry]
 */
export function markDay(node, entry) {
  node.dataset.mark = mark(entry);
  node.classList.toggle("star", starred(entry));
  const said = words(`mark.${mark(entry)}`);
  return starred(entry) ? `${said}, ${words("mark.star")}` : said;
}

/**
 * Fills the strip of seven days, and offers yesterday's puzzle while it would still count.
 * @param {HTMLElement} within
 * @param {Dated[]} record
 */
export function drawWeek(within, record) {
  const on = (/** @type {string} */ date) => record.find((entry) => entry.date === date);
  all(".week li", within).forEach((cell, index) => {
    const date = addDays(today(), index - 6);
    write(one("b", cell), weekday(date).slice(0, 2));
    write(one("span", cell), `${weekday(date)}: ${markDay(one("i", cell), on(date))}`);
  });
  const [link, date] = [one(".yesterday", within), addDays(today(), -1)];
  const entry = on(date);
  const known = record.some((each) => each.date < date);
  const counts = entry ? !entry.outcome && onTime(entry) : known && Date.now() < closes(date);
  link.hidden = !counts || date < FIRST_DAY;
  write(link, words(entry ? "finish" : "still-open", { day: weekday(date) }));
  link.setAttribute("href", `${link.dataset.address}${date}/`);
}
