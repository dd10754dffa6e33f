/** Drawing the chain with a finger, pen or mouse. `stroke.js` decides what the events mean. */

import { announce } from "../board/voice.js";
import { one } from "../dom.js";
import { SIDE } from "./rules.js";
import { advance } from "./stroke.js";

/** A click this soon after a stroke, in milliseconds, is that stroke's own release. */
const RELEASE = 100;
/** A finger that has moved this many pixels is no longer tapping. */
const SLIP = 8;

/**
 * @param {import("./hunt.js").Board} board
 * @returns {import("../board/contract.js").Feature<import("./rules.js").Position>}
 */
export function drag({ puzzle, session, view, redraw }) {
  const area = one(".tiles");
  /** @type {import("./stroke.js").Stroke | null} */
  let stroke = null;
  /** The position under the stroke, as it was last drawn. */
  let under = session.read().position;
  let [pressed, ended] = [0, -Infinity];
  let from = [0, 0];

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { x, y, width, height } = area.getBoundingClientRect();
    return [(SIDE * (clientX - x)) / width, (SIDE * (clientY - y)) / height];
  }

  /** @param {import("./stroke.js").Input["type"]} type @param {PointerEvent} event */
  function handle(type, event) {
    const input = { type, id: event.pointerId, byFinger: event.pointerType === "touch" };
    const before = stroke;
    const step = advance(puzzle, under.chain, before, { ...input, point: pointOf(event) });
    stroke = step.stroke;
    if (type === "down" && stroke !== before) pressed = Date.now();
    if (stroke?.shown && !before?.shown) {
      area.setPointerCapture(stroke.id);
      session.startClock(pressed);
    }
    if (before?.shown && !stroke) ended = event.timeStamp;

    const shown = (/** @type {typeof stroke} */ each) => each?.shown && each.chain;
    if (step.entered) view().enter(step.entered.chain);
    else if ((shown(stroke) || null) !== (shown(before) || null)) redraw();
    if (step.entered?.stopped) announce([], [["stroke.stopped"]], "");
    if (step.dropped) announce([], [["stroke.dropped"]], "");
  }

  area.onpointerdown = (event) => {
    ended = -Infinity;
    // A finger that is not the first is part of a pinch, and begins nothing.
    if (event.button || under.outcome || (!event.isPrimary && !stroke)) return;
    from = [event.clientX, event.clientY];
    handle("down", event);
  };
  addEventListener("pointermove", (event) => stroke && handle("move", event));
  addEventListener("pointerup", (event) => stroke && handle("up", event));
  addEventListener("pointercancel", (event) => stroke && handle("cancel", event));

  // Chrome would take a quick stroke for a fling, and the next tap for stopping it.
  area.addEventListener("touchmove", (event) => {
    const { clientX, clientY } = event.touches[0];
    if (stroke && Math.hypot(clientX - from[0], clientY - from[1]) >= SLIP) event.preventDefault();
  });

  // Releasing a mouse also clicks, and so may a hand that rests beside a pen.
  area.addEventListener(
    "click",
    (event) => {
      if (!event.detail || (!stroke && event.timeStamp - ended > RELEASE)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );

  return {
    overlay(own) {
      under = own.position;
      if (!stroke?.shown || under.outcome) return own;
      return { ...own, position: { ...under, chain: stroke.chain, notes: [], held: true } };
    },
  };
}
