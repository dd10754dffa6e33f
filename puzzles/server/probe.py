"""The image's health check: `python -m puzzles.server.probe`. It reads PORT as `serve` does."""

import sys
from http.client import HTTPConnection

from puzzles import environment

if __name__ == "__main__":
    site = HTTPConnection("127.0.0.1", environment.port(), timeout=4)
    site.request("GET", "/healthz")
    sys.exit(site.getresponse().status != 200)
