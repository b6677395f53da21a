"""The bundled lessons. Their files are numbered in the order in which to take them."""

import os
from pathlib import Path

from core.words import join_words
from puzzles.shared.errors import BoardError

FOLDER = Path(__file__).with_name("bundled")


def bundled_lessons() -> dict[str, str]:
    """Return the path of each bundled lesson, by its name."""
    paths = {}
    for path in sorted(FOLDER.glob("*.md")):
        _number, _, name = path.stem.partition("-")
        paths[name] = str(path)
    return paths


def path_of(source: str) -> str:
    """Return the path of a lesson that is given by its bundled name, or as a file."""
    bundled = bundled_lessons()
    if source.lower() in bundled:
        return bundled[source.lower()]
    if not os.path.lexists(source):
        cure = f"Name a Markdown file, or {join_words(bundled, 'or')}."
        raise BoardError(source, None, "there is no such lesson or file.", cure)
    return source


def is_lesson(path: Path) -> bool:
    """Tell a lesson's file from any other, by its name."""
    return path.suffix.lower() == ".md"
