/** The settings page. A choice applies and is saved as soon as it is made. */

import { whenStale } from "../days.js";
import { one, say } from "../dom.js";
import { saveSettings, settings } from "../settings.js";
import { words } from "../words.js";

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

form.onchange = (/** @type {Event} */ event) => {
  const { name, value, checked, dataset } = /** @type {HTMLInputElement} */ (event.target);
  const change = { [name]: checked ? value : dataset.otherwise };
  Object.assign(document.documentElement.dataset, change);
  try {
    saveSettings(change);
    say(one("[role=status]"), words("settings.saved"));
  } catch {
    say(one("[role=status]"), words("settings.unsaved"));
  }
};
show();
whenStale((cause) => cause !== "time" && show());
