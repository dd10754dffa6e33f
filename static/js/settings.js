/** The player's preferences. early.js applies the theme and the timer's before first paint. */

const KEY = "puzzles:settings";

/** @typedef {{theme?: string, timer?: string, shortcuts?: string}} Settings */

/** @returns {Settings} */
export function settings() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Saves only what changed, so a page that missed some news cannot undo it. Throws if it cannot.
 * @param {Settings} change
 */
export function saveSettings(change) {
  localStorage.setItem(KEY, JSON.stringify({ ...settings(), ...change }));
}
