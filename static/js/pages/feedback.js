/** Sends feedback without leaving the form, and keeps a draft until the site has stored it. */

import { one, write } from "../dom.js";

const KEY = "puzzles:draft";
const form = /** @type {HTMLFormElement} */ (one(".letter"));
const send = one("button", form);
const label = send.textContent ?? "";

/** @param {string} name @param {ParentNode} [within] */
const field = (name, within = form) =>
  /** @type {HTMLInputElement} */ (one(`[name=${name}]`, within));
const [message, replyTo, nonce] = [field("message"), field("reply_to"), field("nonce")];

/** Storage may be blocked, and the form works without it. @param {() => void} action */
function attempt(action) {
  try {
    action();
  } catch {}
}

/** The nonce goes with the text, so the site knows a draft that it has had, in any tab. */
function keepDraft() {
  const draft = JSON.stringify([message.value, replyTo.value, nonce.value]);
  attempt(() => {
    if (message.value) localStorage.setItem(KEY, draft);
    else localStorage.removeItem(KEY);
    sessionStorage.removeItem(KEY);
  });
}

function restoreDraft() {
  // Version 1.1 kept its draft in the tab.
  const draft = JSON.parse(localStorage.getItem(KEY) ?? sessionStorage.getItem(KEY) ?? "[]");
  if (!draft[0] || (message.value && message.value !== draft[0])) return;
  [message.value, replyTo.value = "", nonce.value = nonce.value] = draft;
}

/** @param {boolean} busy */
function showBusy(busy) {
  send.setAttribute("aria-busy", `${busy}`);
  write(send, busy ? (send.dataset.busy ?? label) : label);
}

/** @param {ParentNode} source holds the notice that says why the message was not sent */
function explain(source) {
  const notice = document.importNode(one(".problems", source), true);
  one(".problems")?.remove();
  form.before(notice);
  notice.focus();
}

/** @param {Response} reply the form again, or the page of a fault that came before it */
async function refused(reply) {
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (one(".problems", page)) {
    for (const name of ["csrfmiddlewaretoken", "website"]) {
      field(name).value = field(name, page).value;
    }
    explain(page);
  } else if (reply.status < 500) form.submit();
  else throw new Error(`The site answered ${reply.status}`);
}

async function post() {
  const body = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  const reply = await fetch(location.href, { method: "POST", body });
  if (!reply.redirected) return refused(reply);
  message.value = "";
  keepDraft();
  location.assign(reply.url + location.hash);
}

attempt(restoreDraft);
form.oninput = keepDraft;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  keepDraft();
  showBusy(true);
  post()
    .catch(() => explain(/** @type {HTMLTemplateElement} */ (one(".unreached")).content))
    .finally(() => showBusy(false));
});
