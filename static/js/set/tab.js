/**
 * What a tab remembers of its sets, until it is closed. A school's frame may block all storage, and
 * then the window's name holds it: that too outlasts a reload, Back and a visit to another page.
 */

const KEY = "puzzles:sets";

/** @returns {Record<string, Record<string, string>>} */
function everySet() {
  try {
    const named = window.name.startsWith(KEY) && window.name.slice(KEY.length);
    return { ...JSON.parse(named || sessionStorage.getItem(KEY) || "{}") };
  } catch {
    return {};
  }
}

/** @param {string} id */
export const readTab = (id) => everySet()[id] ?? {};

/** @param {string} id @param {Record<string, string>} kept */
export function writeTab(id, kept) {
  const text = JSON.stringify({ ...everySet(), [id]: kept });
  try {
    sessionStorage.setItem(KEY, text);
    if (window.name.startsWith(KEY)) window.name = "";
  } catch {
    window.name = KEY + text;
  }
}
