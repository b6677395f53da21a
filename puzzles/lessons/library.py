"""The bundled lessons. Their files are numbered in the order in which to take them."""

import os
from pathlib import Path

from core.words import join_words
from puzzles.shared.errors import BoardError

FOLDER = Path(__file__).with_name("bundled")


def bundled_lessons() -> dict[str, str]:
    """Each one's path, by its name."""
    return {path.stem.partition("-")[2]: str(path) for path in sorted(FOLDER.glob("*.md"))}


def path_of(source: str) -> str:
    """`source` is a bundled lesson's name, or a file."""
    bundled = bundled_lessons()
    if source.lower() not in bundled and not os.path.lexists(source):
        cure = f"Name a Markdown file, or {join_words(bundled, 'or')}."
        raise BoardError(source, None, f"there is no such lesson or file. {cure}")
    return bundled.get(source.lower(), source)
