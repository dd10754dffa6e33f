/**
 * Copies text. Where the browser will not, selects it in the box for the player to copy.
 * @param {string} text
 * @param {HTMLElement} box a textarea
 * @returns {Promise<boolean>} whether the text is on the clipboard
 */
export async function copy(text, box) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = /** @type {HTMLTextAreaElement} */ (box);
    field.classList.add("needed");
    field.value = text;
    field.focus();
    field.select();
    return false;
  }
}
