/** What every board gains once it plays: hints, the result card, and the turn of the day. */

import { all, one } from "../dom.js";
import { addHints } from "./hints.js";
import { watchMidnight } from "./midnight.js";
import { addResult } from "./result.js";

/** @typedef {import("./mount.js").Table<any, any>} Table */

/**
 * Takes the play out of the address and the links, now that it is kept. The way back is to this
 * very board, even if midnight passes meanwhile.
 * @param {Table} table
 */
function forgetQuery({ board, session }) {
  if (session.unrecorded) return;
  if (board.entry) history.replaceState(history.state, "", board.address);
  const link = (/** @type {string} */ name) => /** @type {HTMLAnchorElement} */ (one(name));
  const source = { page: board.address, puzzle: `${board.game}/${board.puzzle}` };
  link(".feedback-link").search = `${new URLSearchParams(source)}`;
  for (const guide of all(".to-guide")) Object.assign(guide, { search: `back=${board.address}` });
}

/**
 * @param {Table} table
 * @param {import("./hints.js").Coach} coach
 */
export function addShared(table, coach) {
  forgetQuery(table);
  addResult(table);
  addHints(table, coach);
  if (table.board.kind === "daily") watchMidnight(table);
}
