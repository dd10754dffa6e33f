"""Each part yields (measure, figure, whether the target is met)."""

import json
import os
import subprocess
from contextlib import contextmanager
from datetime import UTC, date, datetime
from statistics import mean, median

from playwright.sync_api import sync_playwright

from grid import generator
from puzzles.plays import spell
from tests import chromium, release
from tests.benchmarks.server import real_site
from tests.browser.player import Player, milliseconds
from tests.browser.test_access import SHIFT
from tests.browser.test_chain import solving_orders
from tests.browser.test_record import ten_years
from tests.site import Site

# Not in the lock file: it depends on two packages at "latest", which `npm ci` cannot hold still.
LIGHTHOUSE = "lighthouse@12.8.2"
GAMES = ("chain", "grid")
LATER = date(2036, 9, 7)
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "timezone_id": "UTC",
    "service_workers": "block",
}
# Playwright's own clock would replace performance.now and the timers too.
SHIFTED_CLOCK = """{
    const [Real, ahead] = [Date, %d - Date.now()];
    Date = class extends Real {
        constructor(...parts) { super(...(parts.length ? parts : [Date.now()])); }
        static now() { return Real.now() + ahead; }
    };
}"""
SIZES = """performance.getEntries().filter((each) => /(\\/|\\.js|\\.css)$/.test(each.name))
    .map((each) => each.encodedBodySize)"""
MOVE = """async (place) => {
    await new Promise((rested) => requestAnimationFrame(() => setTimeout(rested, 150)));
    const start = performance.now();
    document.querySelectorAll(".tile")[place].click();
    document.body.getBoundingClientRect();
    const end = performance.now();
    window.card = new Promise((drawn) => {
        addEventListener("focusin", () => drawn(performance.now() - end));
    });
    return end - start;
}"""


@contextmanager
def players(folder):
    with real_site(folder) as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield lambda: Player(site, browser.new_context(**PHONE), "mouse")


def solution(game, day=None):
    day = day or datetime.now(UTC).date()
    if game == "grid":
        return spell(generator.daily(day).walked)
    return solving_orders(f"/chain/{day}/")[0]


def weight(folder):
    with players(folder) as new_player:
        for game in GAMES:
            player, asked_by, held = new_player(), {}, []
            tools = player.context.new_cdp_session(player.page)
            tools.send("Network.enable")
            tools.on(
                "Network.requestWillBeSent",
                lambda sent, into=asked_by: into.setdefault(
                    sent["request"]["url"], sent["initiator"].get("url")
                ),
            )
            player.page.route(f"**/js/{game}/more.*", lambda route, _, to=held: to.append(route))
            player.page.goto(f"{player.site.url}/{game}/")
            assert player.play(solution(game)[0]).storage(), "The board does not play yet."
            first = player.page.evaluate(SIZES)
            files = [url for url in asked_by if url.endswith((".js", ".css"))]
            deepest = max(depth(url, asked_by) for url in files if "/more." not in url)
            held[0].continue_()
            for when, sizes, limit in (
                ("until it plays", first, 20_000),
                ("in all", player.ready().page.evaluate(SIZES), 28_000),
            ):
                figure = f"{sum(sizes):,} bytes in {len(sizes)} files"
                yield f"{game}: HTML, CSS and scripts, cold, {when}", figure, sum(sizes) <= limit
            yield f"{game}: chain of dependent requests until it plays", deepest, deepest <= 2


def depth(url, asked_by):
    return 1 + depth(asked_by[url], asked_by) if url else 0


def timed_game(player, game):
    """The time of each move of a solution, then of the result card."""
    player.page.evaluate(f"localStorage.removeItem('puzzles:1:{game}:{LATER}')")
    # No locator here: the first one adds Playwright's own click listener.
    player.page.goto(f"{player.site.url}/{game}/")
    slow = player.context.new_cdp_session(player.page)
    slow.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    # A player reads the board first, and the browser finishes its own start-up.
    player.page.wait_for_timeout(1000)
    times = [player.page.evaluate(MOVE, int(each, 16)) for each in solution(game, LATER)]
    times.append(player.page.evaluate("card"))
    # A slowed page keeps a core busy.
    slow.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    slow.detach()
    return times


def moves(folder):
    """The release and the checkout take turns, on the day after ten years of record."""
    noon = f"{LATER}T12:30:00+00:00"
    with (
        Site(folder / "old", cwd=release.checkout(folder)) as old,
        Site(folder / "new") as new,
        sync_playwright() as playwright,
    ):
        browser, devices = chromium.launch(playwright), []
        for site, record in ((old, {}), (new, {}), (new, ten_years())):
            site.set_clock(noon)
            context = browser.new_context(**PHONE)
            context.add_init_script(SHIFTED_CLOCK % milliseconds(noon))
            devices.append(Player(site, context, "mouse").store(record))
        for game in GAMES:
            rounds = [[timed_game(player, game) for player in devices] for _ in range(21)]
            before, first_day, veteran = (
                [*map(median, zip(*games, strict=True))] for games in zip(*rounds, strict=True)
            )
            for age, times in (("a first day", first_day), ("ten years of record", veteran)):
                mean_ratio, slowest = (of(times[:-1]) / of(before[:-1]) for of in (mean, max))
                figure = f"{mean_ratio:.2f} ({mean(times[:-1]):.1f} ms against"
                figure += f" {mean(before[:-1]):.1f}); the slowest move {slowest:.2f}"
                met = max(mean_ratio, slowest) <= 0.75
                yield f"{game}: a move at 4× slowdown against the release, {age}", figure, met
            ratio = veteran[-1] / first_day[-1]
            figure = f"{ratio:.2f} ({veteran[-1]:.0f} ms against {first_day[-1]:.0f})"
            yield f"{game}: the result card after ten years, to a first day", figure, ratio <= 2


def shift(folder):
    with players(folder) as new_player:
        for game in GAMES:
            player, shifts = new_player(), []
            player.context.add_init_script(SHIFT)
            for places in (solution(game)[:2], solution(game)[2:], ""):
                shifts.append(player.open(f"/{game}/").page.evaluate("painted().then(() => shift)"))
                player.play(places)
            yield f"{game}: layout shift when new, begun and finished", shifts, not any(shifts)


def audit(command, env):
    """Now and then Lighthouse fails to record its trace and scores nothing, so it tries again."""
    for _ in range(3):
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        if "NO_NAVSTART" not in done.stderr:
            break
    assert not done.returncode, done.stderr
    return json.loads(done.stdout)["categories"]


def lighthouse(folder):
    with sync_playwright() as playwright:
        env = {**os.environ, "CHROME_PATH": str(chromium.find(playwright))}
    flags = f"--headless {' '.join(chromium.QUIET)}" + " --no-sandbox" * (os.geteuid() == 0)
    with real_site(folder) as site:
        for path in ("/", "/chain/", "/grid/"):
            command = ["npx", "--yes", LIGHTHOUSE, site.url + path, "--quiet", "--output=json"]
            command += ["--no-enable-error-reporting", f"--chrome-flags={flags}"]
            runs = [audit(command, env) for _ in range(5)]
            scores = {
                name: round(100 * median(run[name]["score"] for run in runs)) for name in runs[0]
            }
            yield f"Lighthouse on a phone, {path}", scores, set(scores.values()) == {100}
