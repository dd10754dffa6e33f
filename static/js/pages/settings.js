/** The settings page. A choice applies and is saved as soon as it is made. */

import { whenStale } from "../days.js";
import { one, say } from "../dom.js";
import { SETTINGS_KEY, settings } from "../record/storage.js";

const form = /** @type {HTMLFormElement} */ (one(".settings"));
const { theme, timer, shortcuts } = /** @type {Record<string, HTMLInputElement>} */ (
  /** @type {unknown} */ (form.elements)
);

function show() {
  const chosen = settings();
  theme.value = chosen.theme ?? "system";
  timer.checked = chosen.timer === "hidden";
  shortcuts.checked = chosen.shortcuts !== "off";
}

// Only the choice that changed is saved, so a page that missed some news cannot undo it.
form.onchange = (/** @type {Event} */ event) => {
  const { name, value, checked, dataset } = /** @type {HTMLInputElement} */ (event.target);
  const change = { [name]: checked ? value : dataset.otherwise };
  Object.assign(document.documentElement.dataset, change);
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify({ ...settings(), ...change }));
    say(one("[role=status]"), "Saved.");
  } catch {
    say(one("[role=status]"), "This browser cannot save settings: its storage is full or blocked.");
  }
};
show();
whenStale((cause) => cause !== "time" && show());
