/** Reading the solution of a board that is not finished counts as all three hints. */

import { keeperAway } from "../board/keeper.js";
import { one } from "../dom.js";
import { adoptFormGames } from "../record/form.js";
import { decode } from "../record/storage.js";

const { game = "", date, entry: served } = one(".review").dataset;
adoptFormGames();
const keeper = keeperAway(game, date);
const inAddress = decode(served);
// A game in the address, with no entry here, is somebody else's.
const isBlank = keeper.recorded && inAddress && !inAddress.play;
const entry = keeper.read() ?? (isBlank ? { ...inAddress, start: Date.now() } : null);
if (entry && !entry.outcome) keeper.write({ ...entry, hints: 3 });
