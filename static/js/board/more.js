/** What every board gains once it plays: hints, the result card, and the turn of the day. */

import { all, one } from "../dom.js";
import { hints } from "./hints.js";
import { marks } from "./marks.js";
import { watchMidnight } from "./midnight.js";
import { result } from "./result.js";

/** @typedef {import("./contract.js").AnyBoard} AnyBoard */

/**
 * Takes the play out of the address and the links, now that it is kept. The way back is to this
 * very board, even if midnight passes meanwhile.
 * @param {AnyBoard} board
 */
function forgetQuery({ about, session }) {
  if (session.unrecorded || about.replay) return;
  if (about.entry) history.replaceState(history.state, "", about.address);
  const source = { page: about.address, puzzle: `${about.game}/${about.puzzle}` };
  Object.assign(one(".feedback-link"), { search: new URLSearchParams(source) });
  for (const link of all("a[hreflang]")) Object.assign(link, { search: "" });
  for (const guide of all(".to-guide")) Object.assign(guide, { search: `back=${about.address}` });
}

/**
 * These come after a game's own features.
 * @param {AnyBoard} board
 * @param {import("./hints.js").Coach} coach
 */
export function sharedFeatures(board, coach) {
  forgetQuery(board);
  if (board.about.kind === "daily") watchMidnight(board);
  return [hints(board, coach), marks(), result(board)];
}
