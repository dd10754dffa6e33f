/** After a win, the review shows the other answers only to a player who is done hunting. */

import { inHistory, inRecord } from "../board/keeper.js";
import { one } from "../dom.js";
import { starred } from "../record/finds.js";
import { keyOf } from "../record/storage.js";

const fold = /** @type {HTMLDetailsElement} */ (one(".answers"));
const { date, of } = fold.dataset;
const fits = () => true;
const carried = history.state || location.hash.startsWith("#game=");
const keeper = date && !carried ? inRecord(keyOf("grid", date), fits) : inHistory(null, fits);

// With no hunt left to give up, the answers are simply shown.
if (starred(keeper.read()) || keeper.read()?.hunt?.gaveUp) {
  one(".tempt").hidden = true;
  fold.replaceWith(one(".gallery"));
}

fold.ontoggle = () => {
  const entry = keeper.read();
  if (!fold.open || entry?.outcome !== "won" || starred(entry)) return;
  keeper.write({ ...entry, hunt: { found: [], of: Number(of), ...entry.hunt, gaveUp: true } });
};
