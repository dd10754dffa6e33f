"""The last release, for tests that upgrade from it and benchmarks that compare with it."""

import subprocess

from tests.site import ROOT

COMMIT = "5e95c17"


def checkout(folder):
    """Unpacks the release into a new folder inside the one given, and returns the new one."""
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    assert archive.returncode == 0, f"This needs the full git history: {archive.stderr.decode()}"
    target = folder / f"release-{COMMIT}"
    target.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-x", "-C", target], input=archive.stdout, check=True)
    return target
