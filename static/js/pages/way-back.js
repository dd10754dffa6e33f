// A game that is not in the record rides here in the address's fragment, which no server sees.
// Every link that can lead back to it hands it on.
const { hash } = location;
if (hash.startsWith("#game=")) {
  for (const link of document.querySelectorAll("a.back, [data-returns]")) {
    if (link instanceof HTMLAnchorElement) link.hash = hash;
  }
  // The skip link replaces the fragment, and the feedback form still has to pass it on.
  addEventListener("hashchange", () => history.replaceState(null, "", hash));
}
