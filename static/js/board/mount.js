/**
 * Takes over the server's board. It holds only what a move needs, so that the board plays early on
 * a slow connection. The features in the game's `more.js` are fetched once it does.
 */

import { whenStale } from "../days.js";
import { one, scripted } from "../dom.js";
import { createBoard } from "./board.js";
import { listenForControls } from "./controls.js";

/** @typedef {import("./contract.js").AnyBoard} AnyBoard */

/**
 * If any script fails, the server's form takes the game back.
 * @param {HTMLElement} root
 * @param {() => import("./contract.js").Entry | null} changed the entry, if this page changed it
 */
function fallBackToForm(root, changed) {
  const served = root.cloneNode(true);
  addEventListener("broken", () => {
    const entry = changed();
    const { address, replay } = root.dataset;
    if (entry)
      location.replace(`${address}?play=${entry.play}&hints=${entry.hints}&replay=${replay}`);
    root.replaceWith(served);
  });
}

/**
 * @template Puzzle
 * @template {import("../plays.js").Position} Position
 * @param {import("./contract.js").Game<Puzzle, Position>} game
 */
export function mount(game) {
  const root = one("[data-puzzle]");
  // There is no board while early.js is on its way to another date.
  if (!root || !scripted()) return;
  /** @type {AnyBoard | undefined} */
  let mounted;
  fallBackToForm(root, () => mounted?.session.changed() ?? null);

  /** @type {import("./contract.js").Feature<Position>[]} */
  const features = [];
  const board = createBoard(root, game, features);
  mounted = board;
  board.redraw();

  const complete = import(board.about.more)
    .then((more) => {
      features.push(...more.features(board));
      whenStale((cause) => cause !== "time" && board.redraw());
      board.redraw();
      root.classList.add("complete");
      document.documentElement.classList.remove("pending");
    })
    .catch(() => dispatchEvent(new Event("broken")));

  listenForControls(board, async () => {
    await complete;
    for (const feature of features) feature.onHint?.();
  });
}
