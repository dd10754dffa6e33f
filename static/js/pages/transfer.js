/** The buttons that export, import, copy, paste and erase the record. */

import { copy } from "../clipboard.js";
import { opens, today } from "../days.js";
import { one, say } from "../dom.js";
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
  const tell = (/** @type {string} */ text) => say(one(".transfer .outcome"), text);
  const picker = /** @type {HTMLInputElement} */ (one("#import"));
  const box = /** @type {HTMLTextAreaElement} */ (one("#record-text"));

  function isEmpty() {
    const empty = games.every((game) => !entries(game).length);
    if (empty) tell(words("record.empty"));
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
      const cause = words(unreadable ? "backup.unreadable" : "backup.no-room");
      tell(
        `${words("import.none")} ${error instanceof BackupError ? words(...error.note) : cause}`,
      );
    }
  }

  one("#export").onclick = () => {
    if (isEmpty()) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([writeBackup(games)], { type: "application/json" }));
    link.download = `puzzles-record-${today()}.json`;
    link.click();
    tell(words("export.saving", { file: link.download }));
  };

  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) await take(file);
    // Or choosing the same file again would go unnoticed.
    picker.value = "";
  };

  one("#copy").onclick = async () => {
    if (isEmpty()) return;
    if (await copy(one("#copy"), writeBackup(games), box)) tell(words("copy.next"));
  };

  one("#paste").onclick = async () => {
    try {
      await take(new Blob([await navigator.clipboard.readText()]));
    } catch {
      box.classList.add("needed");
      box.value = "";
      box.focus();
      tell(words("paste.refused"));
    }
  };
  one("#merge").onclick = () => take(new Blob([box.value]));

  one("#erase").onclick = () => {
    if (!confirm(words("erase.ask"))) return;
    erase();
    redraw();
    tell(words("erase.done"));
  };
}
