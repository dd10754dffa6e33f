/** What Grid's board gains once it plays. */

import { addShared } from "../board/more.js";
import * as coach from "./coach.js";
import { addDrag } from "./drag.js";
import { addHunt } from "./hunt.js";

/** @param {import("./hunt.js").Table} table */
export function addTo(table) {
  addShared(table, coach);
  addDrag(table, addHunt(table));
}
