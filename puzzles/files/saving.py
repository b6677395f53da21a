"""Writing files so that nothing is ever lost."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from core.board import Board
from puzzles.errors import BoardError
from puzzles.files.detect import detect_format
from puzzles.files.keys import known_keys
from puzzles.files.native import Section, sections, write_board
from puzzles.files.sources import entries
from puzzles.overrides import Overrides
from puzzles.text.lines import SEPARATOR, Lines, open_file


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A stream whose content becomes the file all at once, and only if all goes well."""
    path = Path(os.path.realpath(path))  # write through a link, not over it
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not a plain file")
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(0, "it is read-only")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".gridlight-") as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def why_not_written(path: Path, error: OSError) -> str:
    cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
    return f"{path}: it cannot be written: {cause}. Choose another place."


def own_sections(path: Path) -> list[Section]:
    """The boards of a file that we may write to. Raises `BoardError` for any other file."""
    with open_file(str(path)) as stream:
        lines = Lines(stream, str(path))
        if not detect_format(lines, Overrides()):
            found = list(sections(lines, Overrides()))
            if not found or any(key in known_keys() for s in found for _, key, _ in s.keys):
                return found
    message = "this file is not in Gridlight's format. Save under another name."
    raise BoardError(str(path), None, message)


def still_holds(path: Path, number: int, board: Board, overrides: Overrides) -> bool:
    """Whether a file's board is still the one that was read from it."""
    found = entries(os.path.abspath(path), overrides)
    return any(entry.number == number and entry.content == board for entry in found)


def save_board(board: Board, path: Path, replace_number: int | None = None) -> int:
    """Put a board in place of one in a file, or else at its end. Returns its number there.

    The other boards keep their text, even those that cannot be read.
    """
    found, texts = own_sections(path) if path.exists() else [], list[str]()
    if found:
        with open_file(str(path)) as stream:
            texts = [f"{line.text}\n" for line in decode_lines(stream, str(path))]
    if replace_number:
        first, last = found[replace_number - 1].span
        texts[first - 1 : last] = [write_board(board)]
    else:
        texts += [f"{SEPARATOR}\n" if found else "", write_board(board)]
    with replacing(path) as out:
        out.write("".join(texts).encode())
    return replace_number or len(found) + 1
