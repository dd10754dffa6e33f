/** Reading the solution of a board that is not finished counts as all three hints. */

import { inRecord, keeperAway } from "../board/keeper.js";
import { one } from "../dom.js";
import { adoptFormGames } from "../record/form.js";
import { decode, keyOf } from "../record/storage.js";

/**
 * @param {import("../board/keeper.js").Keeper} keeper
 * @param {import("../record/storage.js").Entry | null} [blank] stands in if it keeps no game yet
 */
function takeAllHints(keeper, blank) {
  const entry = keeper.read() ?? blank;
  if (entry && !entry.outcome) keeper.write({ ...entry, hints: 3 });
}

const about = one(".review").dataset;
adoptFormGames();
takeAllHints(keeperAway(about));
if (about.date) {
  // The game in the address may be a friend's, but the answer is to this player's board too.
  const served = decode(about.entry);
  const blank = served && { ...served, play: "", tries: 1, start: Date.now() };
  takeAllHints(
    inRecord(keyOf(`${about.game}`, about.date), () => true),
    blank,
  );
}
