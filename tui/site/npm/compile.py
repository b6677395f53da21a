"""Writes the site's archives of bytecode. It runs in Pyodide, with the build's folder at /build."""

import marshal
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

BUILD = Path("/build")
NO_SOURCE_HEADER = MAGIC_NUMBER + bytes(12)
AS_WRITTEN = 0
WITHOUT_DOCSTRINGS = 2
KEPT_WHOLE = "core/", "puzzles/", "tui/", "pyodide/", "_pyodide/"
"""These need their assertions or their docstrings."""


def write_archive(name: str, files: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(BUILD / name, "w") as archive:
        for path, content in files:
            if path.endswith(".py"):
                optimize = AS_WRITTEN if path.startswith(KEPT_WHOLE) else WITHOUT_DOCSTRINGS
                code = compile(content, path, "exec", dont_inherit=True, optimize=optimize)
                archive.writestr(f"{path}c", NO_SOURCE_HEADER + marshal.dumps(code))
            else:
                archive.writestr(path, content)


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def standard_library() -> Iterator[tuple[str, bytes]]:
    with ZipFile(BUILD / "node_modules/pyodide/python_stdlib.zip") as archive:
        for name in archive.namelist():
            yield name, archive.read(name)


if __name__ == "__main__":
    write_archive("python_stdlib.zip", standard_library())
    write_archive("packages.zip", files_in(BUILD / "packages"))
