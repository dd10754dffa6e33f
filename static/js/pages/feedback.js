/** Keeps a draft until the site has stored it, and shows that Send is working. */

import { one, write } from "../dom.js";

const KEY = "puzzles:draft";
const form = /** @type {HTMLFormElement | null} */ (one(".letter"));
const fields = ["#message", "#reply-to"].map((name) => /** @type {HTMLInputElement} */ (one(name)));

/** Storage may be blocked, and the form works without it. @param {() => void} action */
function attempt(action) {
  try {
    action();
  } catch {}
}

if (form) {
  const send = one("button", form);
  const label = send.textContent ?? "";
  const keep = () =>
    attempt(() => sessionStorage.setItem(KEY, JSON.stringify(fields.map(({ value }) => value))));
  attempt(() => {
    const draft = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    fields.forEach((field, index) => {
      field.value = field.value || (draft[index] ?? "");
    });
  });
  form.oninput = keep;
  form.onsubmit = () => {
    keep();
    send.setAttribute("aria-busy", "true");
    write(send, send.dataset.busy ?? label);
  };
  addEventListener("pageshow", () => {
    send.removeAttribute("aria-busy");
    write(send, label);
  });
} else if (!history.state) {
  // Thanks come only once a message is stored. Coming Back to them later is no such news.
  history.replaceState("thanked", "");
  attempt(() => sessionStorage.removeItem(KEY));
}
