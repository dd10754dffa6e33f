/** The result card, and sharing it. `templates/parts/result.html` is the same without a timer. */

import { copy, share } from "../clipboard.js";
import { addDays, closes, FIRST_DAY, finalTime, today, whenStale } from "../days.js";
import { one, write } from "../dom.js";
import { clear } from "../plays.js";
import { starred } from "../record/finds.js";
import { keyOf, persist, read } from "../record/storage.js";
import { entries, onTime, summarise } from "../record/streaks.js";
import { dayAndMonth, drawWeek } from "../record/week.js";
import { tell, words } from "../words.js";

/**
 * @typedef {import("../record/storage.js").Entry} Entry
 * @typedef {import("../record/streaks.js").Dated} Dated
 * @typedef {{slug: string, name: string, address: string, attempts?: number, tomorrow?: string}} Daily
 */

/** What the server takes, less room for the last try. */
const LONGEST_PLAY = 3960;

/**
 * The first two lines of the share text.
 * @param {string} game
 * @param {string} title
 * @param {Entry} entry
 * @param {number} [of] how many attempts the game allows
 */
function shareLines(game, title, entry, of) {
  const { outcome, tries, hints, hunt } = entry;
  const summary = [
    words(`${outcome}`),
    of ? words("attempts", { n: tries, of }) : words("tries", { n: tries }),
    timeOf(entry),
    hints && words("hints", { n: hints }),
    hunt && hunt.of > 1 && starred(entry) && words("all-found", { n: hunt.of }),
  ];
  return `puzzles ${game} · ${title}\n${summary.filter(Boolean).join(" · ")}\n`;
}

/** @param {Entry} entry */
const timeOf = ({ outcome, untimed, start, duration }) =>
  outcome === "won" && start && !untimed ? finalTime(duration) : "";

/**
 * A review shows the early tries and the last, so a very long game leaves out those between.
 * @param {string} play
 */
const shortened = (play) =>
  play.length <= LONGEST_PLAY
    ? play
    : clear(play.slice(0, LONGEST_PLAY)) + play.slice(clear(play.slice(0, -1)).length);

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
 * @returns {[Daily, Entry][]} the day's games, if all are done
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
    [address, label] = [`${here.address}${day}/`, words("play-day", { day: dayAndMonth(day) })];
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
    level: level ? words(`level.${level}`) : "",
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
function drawStanding(root, own, record, unsaved) {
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

/**
 * @param {import("./contract.js").AnyBoard} board
 * @returns {import("./contract.js").Feature<unknown>}
 */
export function result({ root, about, puzzle, session }) {
  const part = (/** @type {string} */ name) => one(name, root);
  const [card, box, shareButton] = [part(".result"), part(".share-text"), part(".share")];
  let [text, both] = ["", ""];

  part(".copy").onclick = () => copy(part(".copy"), text, box);
  part(".copy-both")?.addEventListener("click", () => copy(part(".copy-both"), both, box));
  shareButton.hidden = !navigator.share;
  shareButton.onclick = () => share(shareButton, text, box);

  /** @param {string} name @param {string | number} number nothing, or 0, hides the figure */
  function figure(name, number, unit = "") {
    part(name).hidden = !number;
    write(part(`${name} b`), number || "");
    if (unit) write(part(`${name} span`), unit);
  }

  // The record is read ahead of the win, so that ten years of it do not hold up the card.
  /** @type {Dated[] | null} */
  let known = null;
  function record() {
    known = known ?? (session.keeper.recorded ? entries(about.game) : []);
    return known;
  }
  setTimeout(record);
  whenStale((cause) => {
    if (cause === "time") return draw(session.keeper.read());
    known = null;
    if (cause === "return") record();
  });

  /** @param {Entry | null} entry */
  function draw(entry) {
    if (!entry?.outcome && !about.outcome) return;
    const ends = entry?.outcome && card.hidden;
    const hadFocus = ends && (root.matches(".just-finished") || part(".play:focus-within"));
    about.outcome = entry?.outcome ?? "";
    card.toggleAttribute("hidden", !entry?.outcome);
    if (!entry?.outcome) return;
    const { tries, hints } = entry;
    const of = puzzle.attempts;
    text = shareLines(about.game, about.title, entry, of) + about.link;
    write(box, text);
    write(part(".verdict"), words(entry.outcome));
    figure(".score", of ? `${tries}/${of}` : tries, of ? "" : words("unit.tries", { n: tries }));
    figure(".time", timeOf(entry));
    figure(".hints-taken", hints, words("unit.hints", { n: hints }));
    const query = `play=${shortened(entry.play)}&hints=${hints}`.replace("&hints=0", "");
    Object.assign(part(".review"), { search: query });
    // A game from a link has no standing, and says nothing of the player's own day.
    if (session.keeper.recorded) {
      const own = { ...entry, date: about.puzzle };
      const all = [
        ...record().filter(({ date }) => date < own.date),
        own,
        ...record().filter(({ date }) => date > own.date),
      ];
      const { streak, done } = drawStanding(root, own, all, session.keeper.failing());
      figure(".streak", streak, words("unit.streak", { n: streak }));
      const lines = done.map(([game, each]) =>
        shareLines(game.slug, own.date, each, game.attempts),
      );
      both = `${lines.join("")}${new URL("/", about.link)}`;
    }
    if (hadFocus) part(".verdict").focus();
    if (hadFocus && session.keeper.recorded) persist();
  }
  return { draw: (_, { entry }) => draw(entry) };
}
