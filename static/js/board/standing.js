/** What a daily's result card says of the record, and the one next step that it offers. */

import { addDays, closes, FIRST_DAY, today } from "../days.js";
import { one, write } from "../dom.js";
import { keyOf, read } from "../record/storage.js";
import { onTime, summarise } from "../record/streaks.js";
import { dayAndMonth, drawWeek } from "../record/week.js";
import { tell, words } from "../words.js";

/**
 * @typedef {import("../record/streaks.js").Dated} Dated
 * @typedef {{slug: string, name: string, address: string, attempts?: number, tomorrow?: string}} Daily
 */

/** @param {number} days */
const isMilestone = (days) => [3, 7, 14, 30].includes(days) || !(days % 50 && days % 365);

/**
 * Counted to the real midnight, so a day of 23 or 25 hours comes out right.
 * @param {boolean} roughly
 */
function untilMidnight(roughly) {
  const all = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  if (roughly && all >= 60) return words("hours", { n: Math.round(all / 60) });
  const parts = Object.entries({ hours: Math.floor(all / 60), minutes: all % 60 });
  return tell(parts.filter(([, n]) => n).map(([code, n]) => [code, { n }]));
}

/**
 * The unfinished date nearest to this one, the later of two.
 * @param {string} date
 * @param {Dated[]} record
 */
function nearestUnplayed(date, record) {
  const finished = new Set(record.map((entry) => entry.outcome && entry.date));
  const latest = today();
  for (let apart = 1; ; apart++) {
    const pair = [addDays(date, apart), addDays(date, -apart)];
    const found = pair.find((day) => day >= FIRST_DAY && day <= latest && !finished.has(day));
    if (found || (pair[0] > latest && pair[1] < FIRST_DAY)) return found;
  }
}

/**
 * @param {HTMLElement} root
 * @param {Dated} own
 * @param {Dated[]} record
 * @returns {[Daily, import("../record/storage.js").Entry][]} the day's games, if all are done
 */
function offerNext(root, own, record) {
  const part = (/** @type {string} */ name) => one(name, root);
  /** @type {Daily[]} */
  const games = JSON.parse(root.dataset.dailies ?? "");
  const [here] = games.filter(({ slug }) => slug === root.dataset.game);
  const isToday = own.date === today();
  const entryOf = (/** @type {Daily} */ { slug }) => read(keyOf(slug, today()));
  const day = !isToday && nearestUnplayed(own.date, record);
  const other = games.find((game) => !entryOf(game)?.outcome);
  const allDone = isToday && !other;

  const link = part(".next");
  let [address, label] = [`${link.dataset.practice}`, words("practise")];
  if (day === today()) [address, label] = [here.address, words("play-todays", { name: here.name })];
  else if (day)
    [address, label] = [`${here.address}${day}/`, words("play", { name: dayAndMonth(day) })];
  else if (other)
    [address, label] = [
      other.address,
      words(entryOf(other) ? "continue" : "play", { name: other.name }),
    ];
  link.setAttribute("href", address);
  write(link, label);
  link.hidden = allDone;
  part(".copy-both").hidden = part(".all-done").hidden = !allDone;

  const level = allDone && games.find((game) => game.tomorrow)?.tomorrow;
  const coming = words(level ? "tomorrow" : "next", {
    level: level || "",
    time: untilMidnight(!!level),
  });
  write(part(".countdown"), isToday ? coming : "");
  return allDone ? games.map((game) => [game, entryOf(game) ?? own]) : [];
}

/**
 * @param {HTMLElement} root
 * @param {Dated} own this board's finished entry
 * @param {Dated[]} record the game's entries, this one among them
 * @param {boolean} unsaved
 */
export function drawStanding(root, own, record, unsaved) {
  const { current, fastest, gapIsOpen } = summarise(record, Date.now());
  // News is for the moment of winning, and today's streak is no fact about an old game.
  const news = root.matches(".just-finished");
  const counts = !unsaved && onTime(own) && own.outcome === "won";
  const streak = counts && (news || Date.now() < closes(own.date)) ? current : 0;
  const milestone = news && streak > 0 && isMilestone(streak);
  /** @type {[unknown, string][]} */
  const remarks = [
    [unsaved, "not-recorded"],
    [!unsaved && !onTime(own), "late"],
    [milestone, "milestone"],
    [news && counts && fastest[own.difficulty] === own, "best"],
    [streak && gapIsOpen && own === record[record.length - 1], "gap"],
  ];
  const told = remarks.filter(([holds]) => holds);
  write(one(".remark", root), tell(told.map(([, code]) => [code, { n: streak }])));
  one(".streak", root).classList.toggle("milestone", milestone);
  one(".days", root).hidden = unsaved;
  drawWeek(root, record);
  return { streak, done: offerNext(root, own, record) };
}
