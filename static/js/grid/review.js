/** After a win, the review shows the other answers only to a player who is done hunting. */

import { inHistory, inRecord } from "../board/keeper.js";
import { one } from "../dom.js";
import { starred } from "../record/entries.js";
import { keyOf } from "../record/storage.js";

const fold = /** @type {HTMLDetailsElement | null} */ (one(".answers"));
if (fold) {
  const { date, of = "", found = "" } = fold.dataset;
  const fits = () => true;
  const keeper =
    date && !location.hash.includes("game=")
      ? inRecord(keyOf("grid", date), fits)
      : inHistory(null, fits);
  const entry = keeper.read();
  // The link to a closed day's solution holds no play, so only the record knows of a win.
  if (entry?.outcome === "won") fold.open = +of === 1 || starred(entry) || !!entry.hunt?.gaveUp;
  fold.ontoggle = () => {
    const now = keeper.read();
    if (!fold.open || now?.outcome !== "won" || +of === 1 || starred(now)) return;
    const hunt = { found: found ? [found] : [], of: +of, ...now.hunt, gaveUp: true };
    keeper.write({ ...now, hunt });
  };
}
