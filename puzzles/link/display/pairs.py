"""Every pair of tiles that joins now: for the `pairs` command, and as a count on the screen."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice

from core.link.rules import Link, Path
from core.link.solver.pairs import Partners, all_paths, find_partners
from core.running.task import drain
from core.search.events import Work
from core.words import Sentence, format_cell, plural
from puzzles.link.display.scenes import board_scene
from puzzles.puzzle import Report
from puzzles.shared.display.scene import Look, Mark, Scene

PATHS_PER_WRITE = 500


def count_pairs(board: Link) -> Work[int]:
    partners = yield from find_partners(board.tiles, board.open_border)
    return (yield from partners.count())


def _is_dead(board: Link, pairs: int) -> bool:
    return not pairs and board.tiles.count > 0


def remark_on_pairs(board: Link, pairs: int) -> Sentence | None:
    return Sentence("Dead board: no pair joins.", "bad") if _is_dead(board, pairs) else None


def _in_chunks(paths: Iterable[Path]) -> Iterator[list[Path]]:
    rest = iter(paths)
    return iter(lambda: list(islice(rest, PATHS_PER_WRITE)), [])


def as_json(board: Link) -> Iterator[str]:
    """One object, in pieces, since it can run to gigabytes."""
    partners = drain(find_partners(board.tiles, board.open_border))
    count = drain(partners.count())
    whole = json.dumps({"count": count, "dead": _is_dead(board, count), "pairs": []})
    yield whole.removesuffix("]}")
    for number, paths in enumerate(_in_chunks(all_paths(board, partners))):
        yield (", " if number else "") + json.dumps(paths)[1:-1]
    yield "]}"


def _marked_scene(board: Link, partners: Partners) -> Scene:
    scene = board_scene(board)
    plain = scene.base

    def base(row: int, column: int) -> Look:
        look, cell = plain(row, column), board.tiles.cell_at((row, column))
        return look._replace(mark=Mark.PICKED) if partners.has_any(cell) else look

    scene.base = base
    return scene


def report(board: Link, title: str) -> Report:
    yield Sentence(title, "strong")
    partners = drain(find_partners(board.tiles, board.open_border))
    count = drain(partners.count())
    yield _marked_scene(board, partners)
    if _is_dead(board, count):
        yield Sentence("0 pairs join: the board is dead.", "bad")
    else:
        yield Sentence(f"{plural(count, 'pair')} {'joins' if count == 1 else 'join'}.", "good")
    for paths in _in_chunks(all_paths(board, partners)):
        lines = (f"{board.at(path[0]):>4}  {'-'.join(map(format_cell, path))}" for path in paths)
        yield Sentence("\n".join(lines))
    yield Sentence("")
