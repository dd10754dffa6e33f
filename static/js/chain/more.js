/** What Chain's board gains once it plays. */

import { addShared } from "../board/more.js";
import { addBackwards } from "./backwards.js";
import * as coach from "./coach.js";

/** @param {import("./backwards.js").Table} table */
export function addTo(table) {
  addShared(table, coach);
  addBackwards(table);
}
