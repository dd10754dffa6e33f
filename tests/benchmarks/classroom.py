"""A class opens one new set at the same moment. Yields (measure, figure, whether it is met)."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from threading import Barrier

from tests.benchmarks.server import real_site, slowest_in_burst
from tests.site import wait_for

PUPILS, PUZZLES, WORKERS, ROUNDS = 35, 12, 2, 5
_TOKEN = "token"


def dealt(site):
    metrics = site.get("/metrics", headers={"Authorization": f"Bearer {_TOKEN}"}).text
    return int(float(re.search(r'generation_seconds_count{game="chain"} (\S+)', metrics)[1]))


def lesson(site, code, pages_of):
    """The slowest of today's boards meanwhile, the slowest pupil's page, and what was refused."""
    bell = Barrier(PUPILS)

    def pupil(seat):
        bell.wait()
        return [site.get(f"/chain/set/hard-{PUZZLES}-{code}/{page}") for page in pages_of(seat)]

    with ThreadPoolExecutor(PUPILS) as pool:
        pupils = [pool.submit(pupil, seat) for seat in range(PUPILS)]
        todays = []
        while not todays or not all(each.done() for each in pupils):
            todays.append(site.get("/chain/"))
            time.sleep(0.01)
    replies = [reply for each in pupils for reply in each.result()]
    slowest = (max(reply.elapsed.total_seconds() for reply in some) for some in (todays, replies))
    return *(1000 * seconds for seconds in slowest), sum(not reply.ok for reply in replies)


def classroom(folder):
    def opening(seat):
        """Spread over the set, so that every puzzle is asked for at once."""
        return ["", f"{seat % PUZZLES + 1}/"]

    def whole_set(seat):
        return ["", *(f"{number}/" for number in range(1, PUZZLES + 1))]

    settings = {"WEB_CONCURRENCY": str(WORKERS), "PUZZLES_METRICS_TOKEN": _TOKEN}
    with real_site(folder, **settings) as site:
        wait_for(lambda: site.log.count("Booting worker") == WORKERS, "both workers")
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(site.get, ["/chain/"] * 100))
        counts, rounds, others = [], [], []
        for turn, pages_of in enumerate([whole_set, *[opening] * ROUNDS]):
            before = dealt(site)
            rounds.append(lesson(site, f"ROOM{turn}", pages_of))
            counts.append(dealt(site) - before)
            others.append(slowest_in_burst(site, PUPILS, turn)[0])
    refused = sum(each[2] for each in rounds)
    today, pupils = (median(each[place] for each in rounds[1:]) for place in (0, 1))
    other = median(others[1:])
    measure = f"{PUPILS} pupils open a new set of {PUZZLES} hard Chains"
    yield f"{measure}: refused", f"{refused} (slowest page {pupils:.0f} ms)", not refused
    most = PUZZLES * WORKERS
    yield f"{measure}: puzzles dealt", f"{max(counts)} by {WORKERS} workers", max(counts) <= most
    figure = f"{today:.0f} ms, against {other:.0f} beside {PUPILS} practice boards"
    yield f"{measure}: today's slowest board", figure, today <= max(others[1:])
