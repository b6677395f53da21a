"""Every pair of tiles that joins now: for the `pairs` command, and as a count on the screen."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from core.link.rules import Link, Path
from core.link.solver.pairs import Partners, all_paths, find_partners
from core.running.task import drain
from core.search.events import Work
from core.words import plural
from puzzles.link.display.scenes import board_scene, format_path
from puzzles.puzzle import Report
from puzzles.shared.display.scene import Look, Mark, Scene
from puzzles.shared.display.sentence import Sentence

PATHS_PER_WRITE = 500


def count_pairs(board: Link) -> Work[int]:
    partners = yield from find_partners(board.tiles, board.open_border)
    return (yield from partners.count())


def describe_pairs(count: int) -> str:
    pairs = plural(count, "pair") if count else "no pair"
    return f"{pairs} can be joined now"


def as_json(board: Link) -> Iterator[str]:
    """Yield one JSON object in pieces, since it can run to gigabytes."""
    partners = drain(find_partners(board.tiles, board.open_border))
    count = drain(partners.count())
    without_pairs = json.dumps({"count": count, "dead": _is_dead(board, count), "pairs": []})
    ending = "]}"
    yield without_pairs.removesuffix(ending)
    separator = ""
    for paths in _paths_in_chunks(board, partners):
        yield separator + json.dumps(paths).removeprefix("[").removesuffix("]")
        separator = ", "
    yield ending


def report(board: Link, title: str) -> Report:
    """Yield the board with each tile that can move marked, and then a line for each pair."""
    board = replace(board, has_suits=False)  # programs read these lines, so labels stay as written
    yield Sentence(title, "strong")
    partners = drain(find_partners(board.tiles, board.open_border))
    count = drain(partners.count())
    yield _marked_scene(board, partners)
    if _is_dead(board, count):
        yield Sentence("0 pairs join: the board is dead.", "bad")
    else:
        verb = "joins" if count == 1 else "join"
        yield Sentence(f"{plural(count, 'pair')} {verb}.", "good")
    for paths in _paths_in_chunks(board, partners):
        lines = (f"{board.at(path[0]):>4}  {format_path(path)}" for path in paths)
        yield Sentence("\n".join(lines))
    yield Sentence("")


def _is_dead(board: Link, pairs: int) -> bool:
    return pairs == 0 and board.tiles.count > 0


def _paths_in_chunks(board: Link, partners: Partners) -> Iterator[list[Path]]:
    paths = all_paths(board, partners)
    while chunk := list(islice(paths, PATHS_PER_WRITE)):
        yield chunk


def _marked_scene(board: Link, partners: Partners) -> Scene:
    scene = board_scene(board)
    unmarked = scene.base

    def look_at(row: int, column: int) -> Look:
        look = unmarked(row, column)
        has_partner = partners.has_any(board.cell_at((row, column)))
        return look._replace(mark=Mark.PICKED) if has_partner else look

    scene.base = look_at
    return scene
