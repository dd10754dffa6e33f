/** After a win, the review shows the other answers only to a player who is done hunting. */

import { keeperAway } from "../board/keeper.js";
import { one } from "../dom.js";
import { isOver } from "../record/finds.js";

const [fold, sure] = [one(".answers"), /** @type {HTMLDetailsElement} */ (one(".answers details"))];
const keeper = keeperAway(one(".review").dataset);
const kept = keeper.read()?.hunt;

// With no hunt left to give up, the answers are simply shown.
if (kept && isOver(kept)) {
  one(".tempt").hidden = true;
  fold.replaceWith(one(".gallery"));
}

sure.ontoggle = () => {
  const entry = keeper.read();
  if (!sure.open || entry?.outcome !== "won" || (entry.hunt && isOver(entry.hunt))) return;
  const hunt = { found: [], of: Number(fold.dataset.of), ...entry.hunt, gaveUp: true };
  keeper.write({ ...entry, hunt });
};
