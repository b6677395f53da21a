"""Every pair of tiles that joins now: for the `pairs` command, and as a count on the screen."""

import json
from collections.abc import Iterator

from core.link.display.scenes import board_scene
from core.link.rules import Link
from core.link.solver.pairs import all_paths, joining_pairs
from core.scene import Mark
from core.search.events import Work
from core.words import Sentence, format_cell, plural
from puzzles.record import Report


def count_pairs(board: Link) -> Work[int]:
    return len((yield from joining_pairs(board.tiles, board.open_border)))


def _is_dead(board: Link, pairs: int) -> bool:
    return not pairs and board.tiles.count > 0


def remark_on_pairs(board: Link, pairs: int) -> Sentence | None:
    return Sentence("Dead board: no pair joins.", "bad") if _is_dead(board, pairs) else None


def as_json(board: Link) -> Iterator[str]:
    paths = all_paths(board)
    yield json.dumps({"count": len(paths), "dead": _is_dead(board, len(paths)), "pairs": paths})


def report(board: Link, title: str) -> Report:
    paths, scene = all_paths(board), board_scene(board)
    scene.mark((end for path in paths for end in (path[0], path[-1])), Mark.PICKED)
    yield Sentence(title, "strong")
    yield scene
    if _is_dead(board, len(paths)):
        yield Sentence("0 pairs join: the board is dead.", "bad")
    else:
        verb = "joins" if len(paths) == 1 else "join"
        yield Sentence(f"{plural(len(paths), 'pair')} {verb}.", "good")
    for path in paths:
        yield Sentence(f"{board.at(path[0]):>4}  {'-'.join(map(format_cell, path))}")
    yield Sentence("")
