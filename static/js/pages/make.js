/** Copies or shares the link of a made puzzle. */

import { copy, one, say } from "../dom.js";
import { words } from "../words.js";

const [box, share] = [one("#link"), one(".share")];
const url = box.textContent ?? "";
const copyAndSay = async () =>
  say(one(".copied"), words((await copy(url, box)) ? "copied" : "not-copied"));

one(".copy").onclick = copyAndSay;
share.hidden = !navigator.share;
share.onclick = () =>
  navigator.share({ text: share.dataset.text, url }).catch((error) => {
    if (error.name !== "AbortError") copyAndSay();
  });
