/** What Grid's board gains once it plays. */

import { sharedFeatures } from "../board/more.js";
import * as coach from "./coach.js";
import { drag } from "./drag.js";
import { hunt } from "./hunt.js";

/** @param {import("./hunt.js").Board} board */
export const features = (board) => [hunt(board), drag(board), ...sharedFeatures(board, coach)];
