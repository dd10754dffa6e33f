/**
 * Takes over the server's board. Everything that the games have in common starts here. It holds
 * only what a move needs; the game's `more.js` is fetched once the board plays.
 */

import { clock, whenStale } from "../days.js";
import { all, fill, hasModifier, one, say, scripted, update, write } from "../dom.js";
import { clear, undo } from "../plays.js";
import { settings } from "../record/storage.js";
import { tell, words } from "../words.js";
import { elapsed, openSession } from "./session.js";

/**
 * @typedef {import("../words.js").Note} Note
 * @typedef {import("../record/storage.js").Entry} Entry
 * @typedef {number | "undo" | "clear"} Action a tile's place, or a button
 */

/**
 * @template Puzzle, Position
 * @typedef {object} Game
 * @property {(puzzle: Puzzle, play: string) => Position} replay
 * @property {(puzzle: Puzzle, position: Position, place: number) => string} choose
 * @property {(puzzle: Puzzle, position: Position) => Margin} render
 *   draws what can be seen of the tiles, and returns what goes around them
 * @property {(puzzle: Puzzle, position: Position) => void} annotate writes what cannot be seen
 * @property {(choose: (place: number) => void) => void} listen
 * @property {(puzzle: Puzzle, before: Position, after: Position) => Note[]} narrate
 *   what to say of an action; nothing, where the message line speaks for itself
 * @property {(puzzle: Puzzle, position: Position) => Note[]} describe the whole position
 * @property {(event: KeyboardEvent) => number} [shortcut] the place that a key plays, or -1
 */

/**
 * @template Puzzle, Position
 * @typedef {object} Table what `more.js` is given to add to
 * @property {HTMLElement} root
 * @property {Record<string, string>} board the root's data attributes
 * @property {Puzzle} puzzle
 * @property {Game<Puzzle, Position>} game
 * @property {Omit<ReturnType<typeof openSession>, "read"> & {read: () => {entry: Entry | null, position: Position}}} session
 * @property {(position: Position) => void} show draws a position, which need not be the game's
 * @property {() => void} draw draws the game afresh
 * @property {(next: (position: Position) => string) => void} play makes a move, given its play
 * @property {(text: string, shown?: boolean) => void} speak
 * @property {(before: Position, after: Position) => void} announce
 * @property {((position: Position, entry: Entry | null) => void)[]} watchers follow each drawing
 * @property {(() => string)[]} advisers add to what is said after an action
 * @property {{act: (action: Action) => void, describe: () => string} | null} aside
 *   takes the tiles, Undo and Clear away from the game, while it is set
 * @property {() => void} [hint]
 */

/** @typedef {{first: string | number, working: [string, string | number][], misses: string[]}} Margin */

/**
 * Draws what lies around the tiles in every game: the working and the misses.
 * @returns {(margin: Margin) => void}
 */
export function margin() {
  const lines = all(".working li").map((line) => [line, one("i", line), one("b", line)]);
  const [top, list, easier] = [".first", ".misses", ".easier"].map((name) => one(name));
  return ({ first, working, misses }) => {
    write(top, first);
    lines.forEach(([line, tile, value], step) => {
      write(tile, working[step]?.[0] ?? "");
      write(value, working[step]?.[1] ?? "");
      line.toggleAttribute("hidden", !working[step]);
    });
    fill(list, misses);
    easier?.toggleAttribute("hidden", misses.length < 3);
  };
}

/**
 * @template Puzzle
 * @template {import("../plays.js").Position} Position
 * @param {Game<Puzzle, Position>} game
 */
export function mount(game) {
  const root = one("[data-puzzle]");
  // There is no board while early.js is on its way to another date.
  if (!root || !scripted()) return;
  const board = /** @type {Record<string, string>} */ (root.dataset);
  const served = root.cloneNode(true);
  let moved = false;
  // If any script fails, the server's form takes the game back.
  addEventListener("broken", () => {
    const entry = moved && session.keeper.read();
    if (entry) location.replace(`${board.address}?play=${entry.play}&hints=${entry.hints}`);
    root.replaceWith(served);
  });

  /** @type {Puzzle} */
  const puzzle = JSON.parse(board.deal);
  const [speech, message, cannotSave, timer, hint, ...buttons] =
    ".speech,.message,.cannot-save,.timer span,.hint,.undo,.clear"
      .split(",")
      .map((name) => one(name));
  const session = openSession((play) => game.replay(puzzle, play), board);
  const drawMargin = margin();

  /** What cannot be seen waits for the frame, but never for the next action. @type {(() => void)[]} */
  const unseen = [];
  const catchUp = () => {
    while (unseen.length && scripted()) unseen.shift()?.();
  };
  const soon = (/** @type {() => void} */ job) => unseen.push(job) > 1 || setTimeout(catchUp);

  /** @param {Position} position */
  function show(position) {
    drawMargin(game.render(puzzle, position));
    const text = tell(position.notes);
    if (message.firstChild?.textContent?.trim() !== text) write(message, text);
    soon(() => {
      game.annotate(puzzle, position);
      [undo, clear].forEach((next, index) => {
        update(buttons[index], "value", next(position.play));
      });
      update(hint, "value", position.play);
    });
  }

  function tick() {
    const entry = session.keeper.read();
    session.now();
    write(timer, entry?.untimed ? "–" : clock(entry ? elapsed(entry) : 0));
  }

  /** @param {Position} position @param {Entry | null} entry */
  function drawGame(position, entry) {
    show(position);
    cannotSave.toggleAttribute("hidden", !session.keeper.failing());
    for (const watcher of table.watchers) watcher(position, entry);
  }

  function draw() {
    if (!scripted()) return;
    const { position, entry } = session.read();
    drawGame(position, entry);
    tick();
    catchUp();
  }

  /** @param {string} text */
  function speak(text, shown = false) {
    speech.classList.toggle("shown", shown);
    // Live regions drop bare operators.
    say(
      speech,
      text.replace(/([+−×÷])(?=\d)/g, (_, sign) => `${words(sign)} `),
    );
  }

  /** Speaks through one live region. @param {Position} before @param {Position} after */
  function announce(before, after, warning = "") {
    const notes = game.narrate(puzzle, before, after);
    const advise = () => [...table.advisers.map((adviser) => adviser()), warning].join(" ").trim();
    soon(() => speak(notes.length ? `${tell(notes)} ${advise()}`.trim() : ""));
    if (notes.length) return;
    const advice = advise();
    // The message line has just changed, and would be spoken twice if it changed again later.
    say(message, tell(after.notes));
    const unseen = { className: "unseen", textContent: ` ${advice}` };
    if (advice) message.append(Object.assign(document.createElement("span"), unseen));
  }

  /** @param {(position: Position) => string} next */
  function play(next) {
    const { position: before, entry: old } = session.read();
    if (before.outcome) return draw();
    const after = game.replay(puzzle, next(before));
    const failed = session.keeper.failing();
    const entry = after.play === before.play ? old : session.save(old, after);
    moved = true;
    if (!after.outcome) {
      drawGame(after, entry);
      return announce(before, after, session.keeper.failing() && !failed ? words("unsaved") : "");
    }
    show(after);
    soon(() => {
      speak("");
      root.classList.add("just-finished");
      draw();
    });
  }

  /** @param {Action} action */
  function act(action) {
    catchUp();
    if (table.aside) return table.aside.act(action);
    play((position) =>
      typeof action === "number"
        ? game.choose(puzzle, position, action)
        : { undo, clear }[action](position.play),
    );
  }

  /** @type {Table<Puzzle, Position>} */
  const table = {
    ...{ root, board, puzzle, game, session, show, draw, play, speak, announce },
    ...{ watchers: [], advisers: [], aside: null },
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    catchUp();
    if (!scripted() || hasModifier(event) || target.closest("input, textarea")) return;
    // A held Enter would press the focused button again and again.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (settings().shortcuts === "off" && !target.closest(".tiles")) return;
    const place = game.shortcut?.(event) ?? -1;
    const plays = place >= 0 && place < all(".tile").length;
    if (!plays && event.key !== "Backspace") return;
    event.preventDefault();
    if (!event.repeat) act(plays ? place : "undo");
  }

  game.listen(act);
  addEventListener("keydown", onKey, true);
  one(".play").onsubmit = (event) => event.preventDefault();
  buttons[0].onclick = () => act("undo");
  buttons[1].onclick = () => act("clear");
  one(".read").onclick = () =>
    speak(table.aside?.describe() ?? tell(game.describe(puzzle, session.read().position)), true);
  one(".unrecorded").hidden = !session.unrecorded;
  setInterval(tick, 250);
  draw();

  const more = import(board.more)
    .then(({ addTo }) => {
      addTo(table);
      whenStale((cause) => cause !== "time" && draw());
      draw();
      root.classList.add("complete");
      document.documentElement.classList.remove("pending");
    })
    .catch(() => dispatchEvent(new Event("broken")));
  hint.onclick = async () => {
    if (hint.hasAttribute("aria-busy")) return;
    update(hint, "aria-busy", "true");
    await more;
    hint.removeAttribute("aria-busy");
    catchUp();
    table.hint?.();
  };
}
