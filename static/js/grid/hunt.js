/** Find the rest: after a win, collecting every other answer. `grid/hunt.py` is its twin. */

import { markTiles } from "../board/hints.js";
import { one, update, write } from "../dom.js";
import { last, miss, spell } from "../plays.js";
import { starred } from "../record/streaks.js";
import { tell, words } from "../words.js";
import { wins } from "./coach.js";
import { LENGTH, line, numbers, refusal, sum, total, where } from "./rules.js";

/**
 * @typedef {import("./rules.js").Position} Position
 * @typedef {import("../board/mount.js").Table<import("./rules.js").Puzzle, Position>} Table
 * @typedef {import("../words.js").Note} Note
 * @typedef {ReturnType<typeof addHunt>} Hunt
 */

/** @param {number[]} chain */
const setOf = (chain) => [...spell(chain)].sort().join("");

/** @param {Table} table */
export function addHunt(table) {
  const { root, puzzle, session } = table;
  const part = (/** @type {string} */ name) => one(name, root);
  const offer = part(".rest");
  const orders = wins(JSON.parse(table.board.coach)).sort((a, b) => (spell(a) < spell(b) ? -1 : 1));
  const answers = orders.filter(
    (chain) => chain === orders.find((each) => setOf(each) === setOf(chain)),
  );
  const of = answers.length;

  /** The chain on the board, and what was last said of it. @type {number[]} */
  let chain = [];
  /** @type {Note[]} */
  let notes = [["hunt.start", { target: puzzle.target }]];
  /** @type {number[]} */
  let nudged = [];

  /** The winning chain is the first find, whether or not a hunt is kept yet. */
  function read() {
    const { entry, position } = session.read();
    const kept = [setOf(position.chain), ...(entry?.hunt?.found ?? [])];
    const found = answers.map(setOf).filter((set) => kept.includes(set));
    return { entry, position, found, gaveUp: !!entry?.hunt?.gaveUp };
  }

  /** @param {string[]} finds */
  function keep(finds, givesUp = false) {
    const { entry, found, gaveUp } = read();
    const hunt = {
      found: [...found, ...finds].sort(),
      of,
      gaveUp: gaveUp || (givesUp && !starred(entry)),
    };
    if (entry?.outcome === "won") session.keeper.write({ ...entry, hunt });
  }

  /** @returns {Position | null} what the tiles show while the hunt is on */
  const position = () =>
    table.aside && { ...session.read().position, play: spell(chain), chain, notes, outcome: null };

  /** @param {number[]} next the chain to leave on the board, or to hand in @param {Note[]} [said] */
  function draw(next, said = []) {
    const [before, { found }] = [position(), read()];
    [chain, notes] = [next, said];
    if (!next.length && !said.length) notes = [["hunt.start", { target: puzzle.target }]];
    if (next.length === LENGTH) {
      chain = [];
      if (total(puzzle, next) !== puzzle.target)
        notes = [miss("made", total(puzzle, next), puzzle.target), ["hunt.free"]];
      else if (found.includes(setOf(next))) notes = [["hunt.repeat"]];
      else {
        notes = [["hunt.new", { n: found.length + 1, of }]];
        keep([setOf(next)]);
      }
    }
    table.draw();
    nudged = [];
    const after = position();
    if (after) return table.announce(before ?? after, after);
    // That was the end of it.
    table.speak("");
    part(".hunt").classList.add("just-ended");
    part(".hunt h2").focus();
  }

  const aside = {
    /** @param {import("../board/mount.js").Action} action */
    act(action) {
      if (action === "undo" || action === last(chain)) return draw(chain.slice(0, -1));
      if (action === "clear") return draw([]);
      const refused = refusal(puzzle, chain, action);
      return refused ? draw(chain, [refused]) : draw([...chain, action]);
    },
    describe: () =>
      tell([
        ...table.game.describe(puzzle, { ...read().position, chain }).slice(0, -1),
        ["hunt.offer", { n: read().found.length, of }],
      ]),
  };

  /** @param {HTMLElement} slot @param {number[]} answer @param {boolean} isFound */
  function drawSlot(slot, answer, isFound) {
    const route = words("hunt.route", { sum: sum(puzzle, answer), ...where(answer[0]) });
    update(slot, "class", isFound ? "found" : "missing");
    slot.removeAttribute("aria-hidden");
    update(one("polyline", slot), "points", line(answer));
    write(one("b", slot), numbers(puzzle, answer).join(" "));
    write(one("span", slot), isFound ? route : words("hunt.missing", { route }));
  }

  table.watchers.push((game, entry) => {
    const won = game.outcome === "won";
    if (!won && offer.hidden) return;
    offer.hidden = !won;
    if (of === 1 && won && !entry?.hunt && root.matches(".just-finished")) keep([]);
    const { found, gaveUp } = read();
    const counts = { n: found.length, of };
    const complete = !gaveUp && found.length === of;
    const begun = won && of > 1 && !!entry?.hunt;
    const on = begun && !gaveUp && !complete;
    table.aside = on ? aside : null;
    root.classList.toggle("hunting", on);
    root.classList.toggle("hunted", begun && !on);
    root.classList.toggle("starred", won && complete);
    const standing = words(of === 1 ? "hunt.only" : complete ? "hunt.all" : "hunt.offer", counts);
    write(part(".rest span"), standing);
    part(".find").hidden = begun || complete;
    write(part(".hunt h2"), words("hunt.count", counts));
    write(part("#hunt-end"), complete ? standing : "");
    const { content } = /** @type {HTMLTemplateElement} */ (part(".hunt template"));
    (begun ? answers : []).forEach((answer, index) => {
      const [slot, isFound] = [part(".finds").children[index], found.includes(setOf(answer))];
      const state = isFound ? "found" : gaveUp ? "missing" : "";
      if (slot?.className === state) return;
      const fresh = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
      if (state) drawSlot(fresh, answer, isFound);
      if (slot) slot.replaceWith(fresh);
      else part(".finds").append(fresh);
    });
    markTiles(nudged, "named");
    const hunting = position();
    if (hunting) table.show(hunting);
  });

  part(".find").onclick = () => {
    keep([]);
    table.draw();
    part(".tiles td[tabindex='0']").focus({ preventScroll: true });
    part(".tally").scrollIntoView({ block: "nearest" });
    draw([]);
  };
  part(".give-up").onclick = () => {
    keep([], true);
    draw([]);
  };
  part(".nudge").onclick = () => {
    const { found } = read();
    const next = orders.find(
      (order) => !found.includes(setOf(order)) && spell(order).startsWith(spell(chain)),
    )?.[chain.length];
    if (next === undefined) return draw(chain, [["hunt.undo"]]);
    nudged = [next];
    draw(chain, [["hunt.nudge", { n: total(puzzle, nudged), ...where(next) }]]);
  };
  return { position, draw };
}
