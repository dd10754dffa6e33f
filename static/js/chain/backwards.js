/** Work backwards: scratch work from the target. It is never a move, and is never kept. */

import { margin } from "../board/mount.js";
import { one, update, write } from "../dom.js";
import { last } from "../plays.js";
import { tell, words } from "../words.js";
import { apply, label } from "./rules.js";

/**
 * @typedef {import("./rules.js").Position} Position
 * @typedef {import("../board/mount.js").Table<import("./rules.js").Puzzle, Position>} Table
 * @typedef {import("../words.js").Note} Note
 */

/** @type {Record<string, string>} */
const OPPOSITE = { "+": "-", "-": "+", "*": "/", "/": "*" };

/** @param {string} tile */
const opposite = (tile) => tile.replace(/^\W/, (sign) => OPPOSITE[sign]);

/**
 * Every value that a tile turns into one of these. A swap drops zeros, so it may have several.
 * @param {string} tile
 * @param {number[]} values
 */
export const before = (tile, values) =>
  values.flatMap((value) => {
    const back = apply(opposite(tile), value) ?? value;
    const guesses = tile === "swap" ? [1, 10, 100, 1000].map((times) => back * times) : [back];
    return guesses.filter((guess) => guess < 10_000 && apply(tile, guess) === value);
  });

/** @param {number[]} values */
const listed = (values) =>
  values.length > 1
    ? words("back.or", { some: values.slice(0, -1).join(", "), last: last(values) })
    : `${values}`;

/** @param {Table} table */
export function addBackwards(table) {
  const { root, puzzle, game, session } = table;
  const [toggle, cell, message] = [one(".backwards"), one(".back-value"), one(".message")];
  const drawMargin = margin();
  /** The tiles undone, the last move first. @type {number[]} */
  let scratch = [];
  /** What the scratch work has to say of the position. @type {Note[]} */
  let notes = [];

  /** Tiles leave the scratch as they are played forwards. @param {Position} position */
  function work({ chain }) {
    const played = scratch.findIndex((place) => chain.includes(place));
    const places = played < 0 ? scratch : scratch.slice(0, played);
    const steps = [[puzzle.target]];
    for (const place of places) steps.push(before(puzzle.hand[place], last(steps)));
    return { places, steps, values: last(steps) };
  }

  /** @param {Position} position */
  function draw(position) {
    const on = !!table.aside;
    if (!on && !scratch.length && !root.matches(".two-ways")) return;
    const { places, steps, values } = work(position);
    const value = last(position.values);
    const shown = !position.outcome && (on || places.length > 0);
    const meets = shown && places.length > 0 && values.includes(value);
    const whole = places.length + position.chain.length === puzzle.moves;
    const code = !whole ? "back.short" : on ? "back.turn" : "back.meet";
    const slots = { value, n: puzzle.moves, tile: label(puzzle.hand[last(places)] ?? "") };
    notes = meets ? [[code, slots]] : [];
    root.classList.toggle("two-ways", shown);
    root.classList.toggle("met", meets && whole);
    write(cell, meets ? value : values[0] + (values.length > 1 ? "…" : ""));
    if (meets && position.notes[0][0] === "to-go") write(message, tell(notes));
    if (!on) return;

    // A tile in the scratch looks and sounds used, like one that is played.
    const both = { ...position, chain: [...position.chain, ...places], scratch: true };
    table.show({ ...both, notes: [["back.at", { values: listed(values) }]] });
    drawMargin({
      ...game.render(puzzle, both),
      first: puzzle.target,
      working: places.map((place, step) => [
        label(opposite(puzzle.hand[place])),
        listed(steps[step + 1]),
      ]),
    });
  }

  /** @param {Note} note */
  function report(note) {
    table.draw();
    const refused = !["back.step", "back.at"].includes(note[0]);
    write(message, tell(notes.length && !refused ? notes : [note]));
    table.speak(tell([note, ...notes]));
  }

  /** @param {import("../board/mount.js").Action} action */
  function act(action) {
    const { position } = session.read();
    const { places, values } = work(position);
    if (typeof action !== "number") {
      scratch = action === "undo" ? places.slice(0, -1) : [];
      return report(["back.at", { values: listed(work(position).values) }]);
    }
    const tile = puzzle.hand[action];
    const slots = { tile: label(tile), values: listed(values), n: tile.slice(1) };
    const earlier = before(tile, values);
    if ([...places, ...position.chain].includes(action)) return report(["back.used"]);
    if (places.length + position.chain.length >= puzzle.moves)
      return report(["back.full", { n: puzzle.moves }]);
    if (!earlier.length) return report([`back.${tile.replace(/\d+/, "")}`, slots]);
    scratch = [...places, action];
    report(["back.step", { ...slots, values: listed(earlier) }]);
  }

  function describe() {
    const { position } = session.read();
    const { places, values } = work(position);
    const both = { ...position, chain: [...position.chain, ...places] };
    return tell([
      ["back.at", { values: listed(values) }],
      ...notes,
      ...game.describe(puzzle, both),
    ]);
  }

  /** @param {boolean} on */
  function turn(on) {
    table.aside = on ? { act, describe } : null;
    update(toggle, "aria-pressed", `${on}`);
    root.classList.toggle("scratching", on);
  }

  toggle.onclick = () => {
    turn(!table.aside);
    const { position } = session.read();
    const { places, values } = work(position);
    if (table.aside)
      return report(places.length ? ["back.at", { values: listed(values) }] : ["back.start"]);
    table.draw();
    table.speak(tell([["back.off", { value: last(position.values) }], ...notes]));
  };
  const { hint } = table;
  table.hint = () => {
    turn(false);
    hint?.();
  };
  table.watchers.push((position) => {
    if (position.outcome && table.aside) turn(false);
    draw(position);
  });
  table.advisers.push(() => tell(notes));
}
