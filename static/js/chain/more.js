/** What Chain's board gains once it plays. */

import { addShared } from "../board/more.js";
import { margin } from "../board/mount.js";
import { one } from "../dom.js";
import { words } from "../words.js";
import { addBackwards } from "./backwards.js";
import * as coach from "./coach.js";

/**
 * A browser is slow to style and lay out anything for the first time. So a new board tries on
 * each tile while the player reads it. `mount` draws the real game before the next frame.
 * @param {import("./backwards.js").Table} table
 */
function rehearse({ root, puzzle, game, session }) {
  const { entry, position } = session.read();
  if (entry) return;
  const drawMargin = margin();
  for (const place of puzzle.hand.keys()) {
    drawMargin(game.render(puzzle, game.replay(puzzle, game.choose(puzzle, position, place))));
    root.getBoundingClientRect();
  }
}

/** @param {import("./backwards.js").Table} table */
export function addTo(table) {
  rehearse(table);
  addShared(table, coach);
  addBackwards(table);
  // The link appears in silence, so the miss that brings it says so.
  const link = one(".easier");
  let told = !link?.hidden;
  table.advisers.push(() => {
    if (told || link.hidden) return "";
    told = true;
    return words("easier");
  });
}
