"""`make bench`: measures the figures of docs/performance.md. Name parts to run only those."""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks import browser, classroom, moves, server

PARTS = {
    "weight": browser.weight,
    "throughput": server.throughput,
    "languages": server.languages,
    "generation": server.generation,
    "making": server.making,
    "burst": server.burst,
    "classroom": classroom.classroom,
    "moves": moves.moves,
    "veteran": moves.veteran,
    "shift": browser.shift,
    "lighthouse": browser.lighthouse,
    "memory": server.memory,
    "idle": server.idle,
}
VERDICTS = {True: "ok", False: "MISSED", None: ""}
"""A figure that is only reported has no target."""

missed = False
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for measure, figure, met in PARTS[name](Path(folder)):
            print(f"{VERDICTS[met]:6} {measure}: {figure}", flush=True)
            missed |= met is False
sys.exit(missed)
