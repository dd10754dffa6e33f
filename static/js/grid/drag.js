/** Drawing the chain with a finger, pen or mouse. Nothing counts until it is released. */

import { one } from "../dom.js";
import { last } from "../plays.js";
import { refusal, rowOf, SIDE } from "./rules.js";

/** How far from a tile's middle, in tiles, a stroke has reached the next one. */
const REACH = 0.62;
const STEPS_PER_TILE = 8;

/**
 * @param {import("./hunt.js").Board} board
 * @returns {import("../board/contract.js").Feature<import("./rules.js").Position>}
 */
export function drag(board) {
  const { puzzle } = board;
  const area = one(".tiles");
  /** @type {{id: number, point: number[], chain: number[], drawn: boolean} | null} */
  let stroke = null;
  let ended = -Infinity;
  const current = () => board.view().position;
  const inside = (/** @type {number[]} */ point) => point.every((at) => at >= 0 && at < SIDE);

  /** Where the pointer is, in tiles. @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { x, y, width, height } = area.getBoundingClientRect();
    return [(SIDE * (clientX - x)) / width, (SIDE * (clientY - y)) / height];
  }

  /**
   * The chain after the stroke has passed a point. Going by the last tile's middle, and not by
   * the tile under the pointer, forgives a stroke that wanders over a line.
   * @param {number[]} chain
   * @param {number[]} point
   */
  function follow(chain, point) {
    const end = last(chain);
    const [across, down] = [point[0] - (end % SIDE) - 0.5, point[1] - rowOf(end) - 0.5];
    const [sideways, upright] = [across, down].map((far) => Math.abs(far) > REACH);
    if (sideways === upright || !inside(point)) return chain;
    const place = end + (sideways ? Math.sign(across) : SIDE * Math.sign(down));
    if (place === chain[chain.length - 2]) return chain.slice(0, -1);
    return refusal(puzzle, chain, place) ? chain : [...chain, place];
  }

  function cancel() {
    const drawn = stroke?.drawn;
    stroke = null;
    if (drawn) board.redraw();
  }

  area.onpointerdown = (event) => {
    // A second finger means a pinch.
    cancel();
    const [{ chain, outcome }, point] = [current(), pointOf(event)];
    ended = -Infinity;
    if (!event.isPrimary || event.button || outcome || !inside(point)) return;
    const place = Math.floor(point[1]) * SIDE + Math.floor(point[0]);
    // A stroke goes on from the last tile, or from beside it. Any other is a new chain, as is
    // one whose first tile would be the fourth.
    const beside = chain.length < 3 && !refusal(puzzle, chain, place);
    const begun = place === last(chain) ? chain : [...(beside ? chain : []), place];
    stroke = { id: event.pointerId, point, chain: begun, drawn: false };
  };

  addEventListener("pointermove", (event) => {
    if (stroke?.id !== event.pointerId) return;
    const [from, to, had] = [stroke.point, pointOf(event), stroke.chain];
    // A fast stroke reports few points, so the line between them is walked.
    const steps = Math.ceil(STEPS_PER_TILE * Math.hypot(to[0] - from[0], to[1] - from[1]));
    for (let step = 1; step <= steps; step++) {
      stroke.chain = follow(
        stroke.chain,
        from.map((at, axis) => at + ((to[axis] - at) * step) / steps),
      );
    }
    stroke.point = to;
    if (stroke.chain === had) return;
    stroke.drawn = true;
    area.setPointerCapture(stroke.id);
    board.redraw();
  });

  addEventListener("pointercancel", cancel);
  addEventListener("pointerup", (event) => {
    if (stroke?.id !== event.pointerId) return;
    if (stroke.drawn) ended = event.timeStamp;
    if (!stroke.drawn || !inside(pointOf(event))) return cancel();
    const { chain } = stroke;
    stroke = null;
    board.view().enter(chain);
  });

  // Releasing a mouse also clicks.
  area.addEventListener(
    "click",
    (event) => {
      if (!event.detail || event.timeStamp - ended > 100) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );

  return {
    overlay: (view) =>
      stroke?.drawn
        ? { ...view, position: { ...view.position, chain: stroke.chain, notes: [], held: true } }
        : view,
  };
}
