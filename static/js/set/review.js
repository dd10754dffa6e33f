/** Runs first on the review of a set's board, so that the page reads and changes the set's game. */

import { keepers } from "../board/keeper.js";
import { all, one } from "../dom.js";
import { offTheClock } from "../record/form.js";
import { decode } from "../record/storage.js";
import { adopt, adoptQuery, inSet } from "./progress.js";

const { number, entry } = one(".review").dataset;
const served = decode(entry);

// Only on the first visit: Back must not bring a game to a set that has been started again.
if (!history.state) {
  adoptQuery();
  if (served) adopt(Number(number), offTheClock(served));
  history.replaceState("adopted", "");
}
for (const link of all(".back")) Object.assign(link, { search: "" });

keepers.set = (_, fits) => inSet(Number(number), fits);
