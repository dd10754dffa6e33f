/**
 * What a tab remembers until it is closed: its sets, and games that the record could not take.
 * Where all storage is blocked, as a school's frame may have it, the window's name holds it. That
 * too outlasts a reload, Back and a visit to another page.
 */

const KEY = "puzzles:tab";

/** @returns {Record<string, Record<string, string>>} */
function everything() {
  try {
    const named = window.name.startsWith(KEY) && window.name.slice(KEY.length);
    return { ...JSON.parse(named || sessionStorage.getItem(KEY) || "{}") };
  } catch {
    return {};
  }
}

/** @param {string} id */
export const readTab = (id) => everything()[id] ?? {};

/** @param {string} id @param {Record<string, string>} kept */
export function writeTab(id, kept) {
  const text = JSON.stringify({ ...everything(), [id]: kept });
  try {
    sessionStorage.setItem(KEY, text);
    if (window.name.startsWith(KEY)) window.name = "";
  } catch {
    window.name = KEY + text;
  }
}
