/** The player's state, streak and week on each of today's cards. */

import { finalTime, today } from "../days.js";
import { all, one, write } from "../dom.js";
import { entries, mark, summarise } from "../record/streaks.js";
import { drawWeek } from "../record/week.js";
import { words } from "../words.js";
import { isInstalled, keepCurrent } from "./overview.js";

keepCurrent(() => {
  let hasRecord = false;
  for (const card of all(".card")) {
    const record = entries(card.dataset.game ?? "");
    const entry = record.find(({ date }) => date === today());
    const timed = entry?.outcome === "won" && !entry.untimed;
    const state = entry ? (entry.outcome ?? "begun") : "unplayed";
    card.dataset.state = mark(entry);
    write(
      one(".state", card),
      words(timed ? "solved-in" : state, { time: finalTime(entry?.duration ?? 0) }),
    );
    write(one(".streak", card), words("streak", { n: summarise(record, Date.now()).current }));
    const action = entry ? (entry.outcome ? "see" : "continue") : "play";
    write(one(".go .button", card), words(action, { name: card.dataset.name ?? "" }));
    one(".go .button", card).classList.toggle("primary", !entry?.outcome);
    drawWeek(card, record);
    hasRecord = hasRecord || record.length > 0;
  }
  one(".moving-in").hidden = hasRecord || !isInstalled();
});
