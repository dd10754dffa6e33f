/** Draws what lies around the tiles in every game: the working and the misses. */

import { all, fill, one, write } from "../dom.js";

/** @typedef {{first: string | number, working: [string, string | number][], misses: string[]}} Margin */

/** @returns {(margin: Margin) => void} */
export function margin() {
  const lines = all(".working li").map((line) => [line, one("i", line), one("b", line)]);
  const [top, list, easier] = [".first", ".misses", ".easier"].map((name) => one(name));
  return ({ first, working, misses }) => {
    write(top, first);
    lines.forEach(([line, tile, value], step) => {
      write(tile, working[step]?.[0] ?? "");
      write(value, working[step]?.[1] ?? "");
      line.toggleAttribute("hidden", !working[step]);
    });
    fill(list, misses);
    easier?.toggleAttribute("hidden", misses.length < 3);
  };
}
