// Written into every page's head, to settle before the first paint all that depends on the
// device, and to do what must work even when no module loads. It cannot import, so it repeats
// `today` from days.js and the storage keys from record/.
// A browser that cannot parse it, or that fails this test, gets the pages without scripts.
if ("replaceChildren" in document && CSS.supports("selector(:is(a))")) {
  const root = document.documentElement;
  const now = new Date();
  const today = new Date(+now - now.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
  /** @param {string} selector @returns {HTMLElement[]} */
  const all = (selector) =>
    [...document.querySelectorAll(selector)].map((node) => /** @type {HTMLElement} */ (node));
  /** Storage may be blocked or damaged. @template T @param {() => T} action */
  const attempt = (action) => {
    try {
      return action();
    } catch {}
  };
  const stored = (/** @type {string} */ key) => localStorage.getItem(`puzzles:${key}`);

  root.className = "js pending";
  addEventListener(
    "error",
    ({ target, filename }) => {
      const file = target instanceof HTMLScriptElement ? target.src : filename;
      if (file?.startsWith(`${location.origin}/static/`)) dispatchEvent(new Event("broken"));
    },
    true,
  );
  addEventListener("broken", () => root.classList.remove("js", "pending"));

  const applySettings = () =>
    attempt(() => {
      const { theme = "", timer = "" } = JSON.parse(stored("settings") ?? "{}");
      Object.assign(root.dataset, { theme, timer });
    });
  applySettings();
  // They may change in another tab, or before the player goes back to this page.
  addEventListener("storage", applySettings);
  addEventListener("pageshow", applySettings);

  // A double tap is one action, even if the first tap has put something else under the finger.
  /** @type {{x: number, y: number, time: number, control?: Element} | undefined} */
  let tapped;
  attempt(() => {
    tapped = JSON.parse(sessionStorage.tap);
    delete sessionStorage.tap;
  });
  addEventListener(
    "click",
    (event) => {
      const { clientX: x, clientY: y, timeStamp: time } = event;
      const target = /** @type {Element} */ (event.target);
      const control = target.closest(".tiles td") ?? target.closest("button, a");
      // In a frame, a link to the rest of the site leaves the page around the frame as it is.
      if (top !== self && control?.matches("[target]")) control.setAttribute("target", "_blank");
      // Keys and switches click with no detail.
      if (!event.detail || !control) return;
      const again =
        tapped &&
        time - tapped.time < 350 &&
        (control === tapped.control ||
          (!(tapped.control && control.closest(".tiles")) &&
            Math.hypot(x - tapped.x, y - tapped.y) < 12));
      if (again && !control.matches(".undo")) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      tapped = { x, y, time, control };
      // The next page's time counts from this tap. Arrows are meant to be tapped again and again.
      if (control.matches("a:not([rel=prev]):not([rel=next])"))
        attempt(() => sessionStorage.setItem("tap", JSON.stringify({ x, y, time: 0 })));
    },
    true,
  );

  // An open menu lies over the page, so it closes when the player turns to anything else.
  for (const action of ["focusin", "click"]) {
    addEventListener(action, ({ target }) => {
      for (const menu of all(".menu[open]")) {
        if (!menu.contains(/** @type {Node} */ (target))) menu.removeAttribute("open");
      }
    });
  }

  addEventListener("load", () =>
    // Where storage is blocked, even asking for the worker throws.
    attempt(() => navigator.serviceWorker)
      ?.register(`${root.dataset.home}sw.js`)
      .then((worker) => worker.update())
      // Offline, the site plays either way.
      .catch(() => {}),
  );

  /**
   * Notes a game that this player is playing on the board's form, for record/form.js to adopt.
   * One that began in someone's link is never theirs, however far they take it in this tab.
   * @param {DOMStringMap | undefined} board
   * @param {boolean} onForm
   */
  const noteFormGame = (board, onForm) => {
    const ours = document.referrer.startsWith(`${location.origin}/`);
    if (board && !board.entry) sessionStorage.removeItem("linked");
    else if (!ours && (board || location.search)) sessionStorage.linked = true;
    if (!onForm || sessionStorage.linked || board?.kind !== "daily" || board.replay) return;
    const key = `form:${board.game}:${board.puzzle}`;
    const [entry, [play, start = +now, , ended]] = [board.entry, stored(key)].map((text) =>
      JSON.parse(text ?? "[]"),
    );
    entry[1] = start;
    // A finished game can still gain a hunt.
    if (!ended || play === entry[0]) localStorage.setItem(`puzzles:${key}`, JSON.stringify(entry));
  };

  /** Offers the language that the player last chose, or else the first of ours that the browser has. */
  const offerLanguage = () => {
    const offers = all(".language-offer");
    const ours = [root.lang, ...offers.map((offer) => offer.lang)];
    const liked = navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.split("-")[0]]);
    const wanted = attempt(() => stored("language")) ?? liked.find((tag) => ours.includes(tag));
    for (const offer of offers) offer.hidden = offer.lang !== wanted;
    addEventListener("click", (event) => {
      const chosen = /** @type {Element} */ (event.target).closest(
        "a[hreflang], .language-offer button",
      );
      if (!chosen) return;
      const code = chosen.getAttribute("hreflang");
      attempt(() => localStorage.setItem("puzzles:language", code ?? "none"));
      for (const offer of offers) offer.hidden = true;
      if (!code) all(".wordmark")[0].focus();
    });
  };

  // The parser reaches <pick-today> at the end of <main>, and runs this there and then.
  customElements.define(
    "pick-today",
    class extends HTMLElement {
      connectedCallback() {
        offerLanguage();
        const days = all("[data-day]");
        const mine = days.find((day) => today.startsWith(day.dataset.day ?? ""));
        const [shown] = days;
        if (mine instanceof HTMLTemplateElement) shown?.replaceChildren(mine.content);
        else if (!mine && shown?.dataset.dated) {
          shown.remove();
          location.replace(`${shown.dataset.dated}${today}/`);
        }
        for (const node of all("[data-from]")) node.hidden = today < (node.dataset.from ?? "");
        for (const node of all("[data-unless]")) node.hidden = today === node.dataset.unless;

        const board = all("[data-puzzle]")[0]?.dataset;
        const from = document.referrer
          .replace(location.origin, "")
          .replace(/(hint\/.\/)?(\?.*)?$/, "");
        const onForm =
          !!board?.entry && [board.address, `${root.dataset.home}${board.game}/`].includes(from);
        attempt(() => noteFormGame(board, onForm));
        // Blocked storage has a notice to show, so it counts as something to restore.
        const restores = attempt(() => {
          const keys = `${Object.keys(localStorage)}`;
          for (const node of all("[data-record]")) {
            const games = keys.split(`puzzles:1:${node.dataset.record}`).length - 1;
            const taught = node.matches(".newcomer") && keys.includes("puzzles:lesson:");
            node.classList.toggle("known", games > 0 || taught);
            node.classList.toggle("charted", games >= 5);
          }
          // Of an entry's fields, only the outcome of an unfinished game is null.
          for (const node of all("[data-unfinished]")) {
            node.hidden = !stored(node.dataset.unfinished ?? "")?.includes(",null,");
          }
          for (const node of all(".day-story")) {
            const entries = keys.split(",").filter((key) => key.match(`^puzzles:1:.*${today}`));
            node.hidden = entries.every((key) => localStorage[key].includes(",null,"));
          }
          return keys.includes(`:${board?.game}:${board?.puzzle}`);
        });
        // A game to restore stays unseen until its script has drawn it, so that nothing jumps.
        // After a move on the form, what the server drew is right already.
        const begun = restores !== false || history.state || location.hash || board?.entry;
        if (!board || onForm || !(begun || board.kind === "set")) root.classList.remove("pending");
      }
    },
  );
}
