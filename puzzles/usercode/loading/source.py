"""The Python in a user's file, which may be a notebook."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

_MAGIC = re.compile(r"(\s*)(?:\w[\w, ]*=\s*)?(?:%[A-Za-z]|!(?!=)|\?)|(\s*)(?:pip |[\w.]+\?+\s*$)")
_TIMED_LINE = re.compile(r"^(\s*)%time\s+")
_MAGIC_OVER_PYTHON = re.compile(r"%%(time|timeit|capture|prun|writefile|file)\b")


class NotebookError(ValueError):
    """A notebook cannot be read. The message gives the cause and the cure."""


class Source(NamedTuple):
    """A notebook's source is its code cells, one after another. Lines count from 1."""

    lines: list[str]
    cells: dict[int, int]
    """The number of the cell that begins at each line. It is empty for a Python file."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def place(self, line: int) -> str:
        """Say where the user will find a line, as "line 7" or "cell 3, line 2"."""
        if not self.cells:
            return f"line {line}"
        first = max(first for first in self.cells if first <= line)
        return f"cell {self.cells[first]}, line {line - first + 1}"


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def read_source(path: str) -> Source:
    """Read a file. This raises `OSError`, or `NotebookError` for a broken notebook."""
    content = Path(path).read_bytes()
    if is_notebook(path):
        return _join_cells(content)
    try:
        text = decode_source(content)
    except (SyntaxError, UnicodeError):  # Compiling the file reports this.
        text = re.sub(r"\r\n?", "\n", content.decode(errors="replace"))
    return Source(text.removesuffix("\n").split("\n"), {})


def compilable(path: str) -> bytes | str:
    """Return what to compile. Python decodes its own files, and words their errors itself."""
    return read_source(path).text if is_notebook(path) else Path(path).read_bytes()


def _join_cells(content: bytes) -> Source:
    source = Source([], {})
    for number, text in _code_cells(content):
        source.cells[len(source.lines) + 1] = number
        source.lines.extend(_without_magics(re.split(r"\r\n?|\n", text)))
    if not source.cells:
        raise NotebookError("this notebook has no code cells. Name the one that has your search.")
    return source


def _code_cells(content: bytes) -> Iterator[tuple[int, str]]:
    """Yield each code cell with its number, counting cells of every kind from the top."""
    try:
        for number, cell in enumerate(json.loads(content)["cells"], start=1):
            if cell["cell_type"] == "code":
                yield number, "".join(cell["source"])
    except (ValueError, LookupError, TypeError, RecursionError):
        cause = "this notebook is damaged, or is not in Jupyter's format."
        raise NotebookError(f"{cause} Save it again, or export it as Python.") from None


def _without_magics(lines: list[str]) -> list[str]:
    """Turn what only IPython understands into comments, so that each line keeps its number."""
    first = next((line for line in lines if line.strip()), "")
    if first.startswith("%%") and not _MAGIC_OVER_PYTHON.match(first):
        return [f"# {line}" for line in lines]
    kept: list[str] = []
    for line in lines:
        line = _TIMED_LINE.sub(r"\1", line)
        is_magic = line.startswith("%%") or _MAGIC.match(line)
        kept.append(_commented(line) if is_magic and not _is_unfinished(kept) else line)
    return kept


def _commented(line: str) -> str:
    indent = line.removesuffix(line.lstrip())
    return f"{indent}pass  # {line.lstrip()}"


def _is_unfinished(lines: list[str]) -> bool:
    """Tell whether these lines end inside brackets or a string, where % may be a maze's wall."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return "never closed" in error.msg or "unterminated triple" in error.msg
    return False
