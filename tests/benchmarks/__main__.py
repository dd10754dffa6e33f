"""`make bench`: measures the figures of docs/performance.md. Name parts to run only those."""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks import browser, server

PARTS = {
    "weight": browser.weight,
    "throughput": server.throughput,
    "generation": server.generation,
    "making": server.making,
    "burst": server.burst,
    "moves": browser.moves,
    "shift": browser.shift,
    "lighthouse": browser.lighthouse,
    "memory": server.memory,
    "idle": server.idle,
}

missed = False
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for measure, figure, met in PARTS[name](Path(folder)):
            print(f"{'ok    ' if met else 'MISSED'} {measure}: {figure}", flush=True)
            missed |= not met
sys.exit(missed)
