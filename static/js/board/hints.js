/** The three hints. They are picked from data that came with the board, so no play is sent. */

import { all, fill, one, update, write } from "../dom.js";
import { last, parse, spell } from "../plays.js";
import { words } from "../words.js";

/**
 * @typedef {{text: string, marks: number[]}} Hint
 * @typedef {object} Coach a game's `coach.js`
 * @property {(puzzle: any, data: any, asked: number[][]) => Hint[]} hints
 * @property {(puzzle: any, data: any, position: any) => string} remark
 * @property {(puzzle: any, data: any, position: any) => Hint} guide
 */

const MOST = 3;

/**
 * Marks the tiles that a hint names, by shape and in hidden text.
 * @param {number[]} places
 * @param {string} code the words for the mark
 */
export function markTiles(places, code) {
  all(".tile").forEach((tile, place) => {
    const marked = places.includes(place);
    tile.classList.toggle("named", marked && code === "named");
    tile.toggleAttribute("data-hint", marked && code === "pointed");
    write(one(".mark", tile), marked ? words(code) : "");
  });
}

/**
 * @param {import("./more.js").Table} table
 * @param {Coach} coach
 */
export function addHints(table, coach) {
  const { puzzle, session } = table;
  const data = JSON.parse(table.board.coach);
  const [list, undo, left] = [one(".hints"), one(".undo"), one("#hints-left")];
  /** It is true of the play that it was made on, and goes with the next move. */
  let remark = { play: "", text: "" };
  let [drawn, guide] = [-1, ""];

  /** @param {import("../record/storage.js").Entry | null} entry */
  function askedOn(entry) {
    try {
      return parse(`${entry?.asked ?? ""}..`, all(".tile").length)[0];
    } catch {
      return [[], []];
    }
  }

  table.watchers.push((position, entry) => {
    const taken = entry && !entry.outcome ? entry.hints : 0;
    if (!taken && !drawn) return;
    drawn = taken;
    const n = MOST - (entry?.hints ?? 0);
    const shown = taken
      ? coach.hints(puzzle, data, askedOn(entry).slice(0, Math.min(taken, 2)))
      : [];
    if (taken === MOST) {
      shown.push(
        table.aside
          ? { text: words("guide-waits"), marks: [] }
          : coach.guide(puzzle, data, position),
      );
    }
    const guiding = taken === MOST && !table.aside;
    guide = guiding ? last(shown).text : "";
    if (remark.play !== position.play) remark.text = "";
    const texts = shown.map(({ text }, index) =>
      index + 1 < taken ? text : `${remark.text} ${text}`.trim(),
    );
    fill(list, texts);
    const marks = last(shown)?.marks ?? [];
    markTiles(marks, guiding ? "pointed" : "named");
    undo.toggleAttribute("data-hint", guiding && !marks.length);
    update(one(".hint i"), "data-left", n);
    write(left, words("hints-left", { n }));
  });
  table.advisers.push(() => guide);

  table.hint = () => {
    const { position, entry } = session.read();
    if (position.outcome) return table.draw();
    const taken = entry?.hints ?? 0;
    const asked = [...askedOn(entry).slice(0, taken), position.chain].slice(0, 2);
    const hints = Math.min(taken + 1, MOST);
    session.save(entry, position, {
      hints,
      asked: asked.some((chain) => chain.length) ? asked.map(spell).join(".") : undefined,
    });
    remark = { play: position.play, text: coach.remark(puzzle, data, position) };
    table.draw();
    const newest = one("li:last-child", list);
    newest.scrollIntoView({ block: "nearest" });
    table.speak(`${words("hint", { n: hints })} ${newest.textContent}`);
  };
}
