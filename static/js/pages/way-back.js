// A practice game rides here in the address's fragment, which no server sees. Hand it back.
const { hash } = location;
if (hash.startsWith("#game=")) {
  for (const link of document.querySelectorAll("a.back, main [data-returns]")) {
    if (link instanceof HTMLAnchorElement) link.hash = hash;
  }
  // The skip link replaces the fragment, and the feedback form still has to pass it on.
  addEventListener("hashchange", () => history.replaceState(null, "", hash));
}
