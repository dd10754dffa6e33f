"""Whatever the last release defined still imports from its old path."""

import json
import subprocess
import sys

from tests import release
from tests.site import ROOT, environment

DESCRIBE = """
import ast, importlib, inspect, json, pathlib, sys
import django

django.setup()
released, found = pathlib.Path(sys.argv[1]), {}
for file in sorted(file for top in sys.argv[2:] for file in released.glob(f"{top}/**/*.py")):
    path = ".".join(file.relative_to(released).with_suffix("").parts).removesuffix(".__init__")
    module = importlib.import_module(path)
    assert pathlib.Path(module.__file__).is_relative_to(pathlib.Path.cwd()), module
    names = []
    for node in ast.parse(file.read_text("utf-8")).body:
        targets = getattr(node, "targets", [getattr(node, "target", None)])
        names += [getattr(node, "name", None), *(getattr(each, "id", None) for each in targets)]
    for name in [*filter(None, names), *["Paragraph"] * (path == "chain.coach")]:
        if not name.startswith("_"):
            value = getattr(module, name)
            taken = inspect.signature(value).parameters if inspect.isfunction(value) else ()
            found[f"{path}.{name}"] = list(taken)
            if inspect.isclass(value):
                for member in {*dir(value), *getattr(value, "__dataclass_fields__", ())}:
                    if not member.startswith("_"):
                        found[f"{path}.{name}.{member}"] = []
print(json.dumps(found))
"""


def names_in(folder, released):
    """Each released name with its parameters, as the code in a folder has it."""
    command = [sys.executable, "-c", DESCRIBE, released, "chain", "grid", "puzzles"]
    env = environment(
        released.parent, PUZZLES_SECRET_KEY="unused", DJANGO_SETTINGS_MODULE="puzzles.settings"
    )
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def assert_keeps_released_names(code, folder):
    released = release.checkout(folder)
    before, now = names_in(released, released), names_in(code, released)
    assert {"chain.hinting.first_two", "puzzles.boards.Board.hints"} <= {*before}
    assert {*before} - {*now} == set()
    assert {name: now[name][: len(taken)] for name, taken in before.items()} == before


def test_every_released_name_still_imports_with_its_parameters(tmp_path):
    assert_keeps_released_names(ROOT, tmp_path)
