/** The result card, and sharing it. `templates/parts/result.html` is the same without a timer. */

import { copy } from "../clipboard.js";
import { clock, whenStale } from "../days.js";
import { one, say, write } from "../dom.js";
import { clear } from "../plays.js";
import { persist } from "../record/storage.js";
import { entries, starred } from "../record/streaks.js";
import { words } from "../words.js";
import { drawStanding } from "./standing.js";

/** @typedef {import("../record/storage.js").Entry} Entry */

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
  outcome === "won" && start && !untimed ? clock(duration) : "";

/**
 * A review shows the early tries and the last, so a very long game leaves out those between.
 * @param {string} play
 */
const shortened = (play) =>
  play.length <= LONGEST_PLAY
    ? play
    : clear(play.slice(0, LONGEST_PLAY)) + play.slice(clear(play.slice(0, -1)).length);

/** @param {import("./more.js").Table} table */
export function addResult({ root, board, puzzle, session, watchers }) {
  const part = (/** @type {string} */ name) => one(name, root);
  const [card, box, share] = [part(".result"), part(".share-text"), part(".share")];
  let [text, both] = ["", ""];

  /** @param {string} what */
  const copyAndSay = async (what) =>
    say(part(".copied"), words((await copy(what, box)) ? "copied" : "not-copied"));
  part(".copy").onclick = () => copyAndSay(text);
  part(".copy-both")?.addEventListener("click", () => copyAndSay(both));
  share.hidden = !navigator.share;
  share.onclick = () =>
    navigator.share({ text }).catch((error) => {
      if (error.name !== "AbortError") copyAndSay(text);
    });

  /** @param {string} name @param {string | number} number nothing, or 0, hides the figure */
  function figure(name, number, unit = "") {
    part(name).hidden = !number;
    write(part(`${name} b`), number || "");
    if (unit) write(part(`${name} span`), unit);
  }

  // The record is read ahead of the win, so that ten years of it do not hold up the card.
  /** @type {import("../record/streaks.js").Dated[] | null} */
  let known = null;
  function record() {
    known = known ?? (session.keeper.recorded ? entries(board.game) : []);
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
    if (!entry?.outcome && !board.outcome) return;
    const ends = entry?.outcome && card.hidden;
    const hadFocus = ends && (root.matches(".just-finished") || part(".play:focus-within"));
    board.outcome = entry?.outcome ?? "";
    card.toggleAttribute("hidden", !entry?.outcome);
    if (!entry?.outcome) return;
    const { tries, hints } = entry;
    const of = puzzle.attempts;
    text = shareLines(board.game, board.title, entry, of) + board.link;
    write(box, text);
    write(part(".verdict"), words(entry.outcome));
    figure(".score", of ? `${tries}/${of}` : tries, of ? "" : words("unit.tries", { n: tries }));
    figure(".time", timeOf(entry));
    figure(".hints-taken", hints, words("unit.hints", { n: hints }));
    const query = `play=${shortened(entry.play)}&hints=${hints}`.replace("&hints=0", "");
    Object.assign(part(".review"), { search: query });
    // A game from a link has no standing, and says nothing of the player's own day.
    if (session.keeper.recorded) {
      const own = { ...entry, date: board.puzzle };
      const all = [
        ...record().filter(({ date }) => date < own.date),
        own,
        ...record().filter(({ date }) => date > own.date),
      ];
      const { streak, done } = drawStanding(root, own, all, session.keeper.failing());
      figure(".streak", streak);
      const lines = done.map(([game, each]) =>
        shareLines(game.slug, own.date, each, game.attempts),
      );
      both = `${lines.join("")}${new URL("/", board.link)}`;
    }
    if (hadFocus) part(".verdict").focus();
    if (hadFocus && session.keeper.recorded) persist();
  }
  watchers.push((_, entry) => draw(entry));
}
