"""Refuses an import of another module's private name, or of a module with a private name.

Ruff's SLF001 covers `module._name`. Its rule for imports passes whatever is in the same package.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path


def private_imports(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                path = f"{getattr(node, 'module', None) or ''}.{alias.name}".strip(".")
                if any(part[0] == "_" and part[-1] != "_" for part in path.split(".")):
                    yield f"{file}:{node.lineno}: {path} is private to its module"


if __name__ == "__main__":
    files = (file for folder in sys.argv[1:] for file in sorted(Path(folder).rglob("*.py")))
    sys.exit("\n".join(fault for file in files for fault in private_imports(file)) or None)
