/** Runs before the game's own script on a set's board, and has the game kept with its set. */

import { keepers } from "../board/keeper.js";
import { all, one } from "../dom.js";
import { addressOf, adopt, adoptQuery, inSet, nextAfter, turnTo } from "./progress.js";

const number = Number(one("[data-set]").dataset.number);

/** The server's links carry the progress in their query, which the tab has no need of. */
function open() {
  turnTo(number);
  const next = nextAfter(number);
  for (const link of all(".next, .skip-puzzle")) link.setAttribute("href", addressOf(next));
  one(".to-set").setAttribute("href", addressOf());
  one(".to-puzzle").hidden = !next;
  one(".to-results").hidden = !!next;
}

keepers.set = (served, fits) => {
  adoptQuery();
  if (served) adopt(number, served);
  open();
  addEventListener("pageshow", open);
  return inSet(number, fits);
};
