/** The buttons that export, import, copy, paste and erase the record. */

import { opens, today } from "../days.js";
import { copy, one, say } from "../dom.js";
import { BackupError, readBackup, writeBackup } from "../record/backup.js";
import { erase, merge } from "../record/merge.js";
import { persist } from "../record/storage.js";
import { entries } from "../record/streaks.js";
import { words } from "../words.js";

const isEarly = (/** @type {{date: string}} */ { date }) => Date.now() < opens(date);

/**
 * @param {string[]} games
 * @param {() => void} redraw
 */
export function offerTransfer(games, redraw) {
  const tell = (/** @type {string} */ text) => say(one(".transfer [role=status]"), text);
  const picker = /** @type {HTMLInputElement} */ (one("#import"));
  const box = /** @type {HTMLTextAreaElement} */ (one("#record-text"));

  function isEmpty() {
    const empty = games.every((game) => !entries(game).length);
    if (empty) tell("Your record is empty. Play a puzzle first.");
    return empty;
  }

  /** @param {Blob} file */
  async function take(file) {
    try {
      const saved = await readBackup(file, games);
      const counts = { ...merge(saved), early: saved.filter(isEarly).length };
      persist();
      redraw();
      const news = Object.entries(counts).filter(([, n]) => n);
      const told = news.map(([change, n]) => words(`import.${change}`, { n }));
      tell(told.join(" ") || words("import.same"));
    } catch (error) {
      const unreadable = error instanceof DOMException && /^Not(Readable|Found)/.test(error.name);
      const cause = unreadable
        ? "It could not be read."
        : "This browser’s storage is full or blocked.";
      tell(`Nothing was imported. ${error instanceof BackupError ? error.message : cause}`);
    }
  }

  one("#export").onclick = () => {
    if (isEmpty()) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([writeBackup(games)], { type: "application/json" }));
    link.download = `puzzles-record-${today()}.json`;
    link.click();
    tell(`Saving ${link.download}.`);
  };

  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) await take(file);
    // Or choosing the same file again would go unnoticed.
    picker.value = "";
  };

  one("#copy").onclick = async () => {
    if (isEmpty()) return;
    const copied = await copy(writeBackup(games), box);
    tell(
      copied
        ? "Copied. Now choose “Paste a record” on the other device or in the app."
        : "Your browser would not copy it. The text is selected for you.",
    );
  };

  one("#paste").onclick = async () => {
    try {
      await take(new Blob([await navigator.clipboard.readText()]));
    } catch {
      box.classList.add("needed");
      box.value = "";
      box.focus();
      tell("Your browser would not share the clipboard. Paste into the box instead.");
    }
  };
  one("#merge").onclick = () => take(new Blob([box.value]));

  one("#erase").onclick = () => {
    if (!confirm("Erase every game, streak and best time in this browser? This cannot be undone."))
      return;
    erase();
    redraw();
    tell("Your record is erased.");
  };
}
