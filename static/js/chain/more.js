/** What Chain's board gains once it plays. */

import { addShared } from "../board/more.js";
import { one } from "../dom.js";
import { words } from "../words.js";
import { addBackwards } from "./backwards.js";
import * as coach from "./coach.js";

/** @param {import("./backwards.js").Table} table */
export function addTo(table) {
  addShared(table, coach);
  addBackwards(table);
  // The link appears in silence, so the miss that brings it says so.
  const link = one(".easier");
  let told = !link?.hidden;
  table.advisers.push(() => {
    if (told || link.hidden) return "";
    told = true;
    return words("easier");
  });
}
