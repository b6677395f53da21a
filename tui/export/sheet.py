"""Writes a set of boards as numbered cards to print, with the answers last."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import IO, NamedTuple

from core.board import Board
from core.running.task import Task, result_of
from core.search.events import Work, progress
from core.search.outcomes import Outcome, Solved, Unknown
from core.words import join_sentences, plural
from puzzles.files.sources import ReadResult
from puzzles.registry import best_search, puzzle_of
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.errors import BoardError
from tui.export.markup import asset, tag, text
from tui.export.paper import grey_svg, printable_document
from tui.verdicts import playback_of, shown_verdict

MOST_LEGIBLE_LINES = 70
"""With more rows or columns than this, a cell is under 2.5 mm even on a page of its own."""
TALLEST_BOARD = 200
"""This is in millimetres, and leaves a page room for the card's words."""


class _Fit(NamedTuple):
    """How many cells a small card holds, and the millimetres that each gets on a large one."""

    most_rows: int
    most_columns: int
    large_cell: float


_PLAIN_CELLS = _Fit(most_rows=11, most_columns=17, large_cell=5.5)
_TILES = _Fit(most_rows=8, most_columns=12, large_cell=8)


@dataclass
class Shortfall:
    """All that keeps a sheet from having a good card and an answer for each board."""

    errors: list[BoardError] = field(default_factory=list)
    unknown: int = 0
    too_large: int = 0

    @property
    def remark(self) -> str:
        sentences = {
            "It leaves out {} that cannot be read.": len(self.errors),
            "No answer was found in time for {}.": self.unknown,
            "The cells of {} are too small to read on paper.": self.too_large,
        }
        counted = (
            each.format(plural(count, "board")) for each, count in sentences.items() if count
        )
        return join_sentences(*counted)


def write_sheet(
    title: str, entries: Iterable[ReadResult], seconds: float, out: IO[bytes]
) -> Work[Shortfall]:
    """Write the sheet. A board that cannot be read keeps its number, so the others keep theirs."""
    shortfall = Shortfall()
    cards = []
    answers = []
    for number, entry in enumerate(entries, start=1):
        yield progress(number - 1)
        board = entry.content
        if isinstance(board, BoardError):
            shortfall.errors.append(board)
            excuse = tag("p", "This board cannot be read, so it has no card.")
            answers.append(tag("article", _heading(number, ""), excuse))
            continue
        task = yield from Task(best_search(board), seconds).slices()
        outcome = result_of(task).outcome
        scene = puzzle_of(board).scene(board)
        heading = _heading(number, board.name)
        cards.append(_card(heading, scene))
        answers.append(_answer(heading, board, outcome))
        shortfall.unknown += isinstance(outcome, Unknown)
        shortfall.too_large += max(scene.height, scene.width) > MOST_LEGIBLE_LINES
    if not cards:
        raise shortfall.errors[0]

    body = (
        _section(title, "A puzzle may have no solution.", cards, "cards"),
        _section(f"Answers: {title}", "A cell is named as (row, column).", answers, "answers"),
    )
    out.write(printable_document(title, body, asset("sheet.css")))
    return shortfall


def _section(title: str, hint: str, articles: list[str], css_class: str) -> str:
    heading = tag("h1", tag("bdi", text(title)), tag("small", hint))
    return tag("section", heading, tag("div", *articles, css_class=css_class), css_class="page")


def _heading(number: int, name: str) -> str:
    return tag("h2", tag("b", f"{number:,}"), " ", tag("bdi", text(name)))


def _card(heading: str, scene: Scene) -> str:
    """Make a card. It leaves out the board's note, which may give the answer away."""
    goal = tag("p", _in_black_and_white(scene.goal))
    rules = tag("p", text(scene.rules), css_class="rules")
    return _illustrated(heading + goal, scene, rules)


def _answer(heading: str, board: Board, outcome: Outcome) -> str:
    verdict = tag("p", _in_black_and_white(shown_verdict(board, outcome)), css_class="verdict")
    if not isinstance(outcome, Solved):
        return tag("article", heading, verdict)
    playback = playback_of(board, outcome)
    moves = re.split("(?<=,) ", playback.listing())  # Each is kept on one line.
    listing = tag("p", " ".join(tag("span", text(move)) for move in moves), css_class="moves")
    if not playback.has_one_picture:
        return tag("article", heading, verdict, listing)
    return _illustrated(heading + verdict, playback.summary(), listing)


def _in_black_and_white(words: str) -> str:
    return text(words.replace("red car", "black car"))


def _fit_of(scene: Scene) -> _Fit:
    has_tiles = any(look.role is Role.TILE for look in _all_looks(scene))
    return _TILES if has_tiles else _PLAIN_CELLS


def _all_looks(scene: Scene) -> Iterable[Look]:
    return chain.from_iterable(scene.looks_in(scene.rows, scene.columns))


def _illustrated(above: str, scene: Scene, below: str) -> str:
    """Put a board between two pieces of markup, across the whole page if it needs the room."""
    fit = _fit_of(scene)
    is_large = len(scene.rows) > fit.most_rows or len(scene.columns) > fit.most_columns
    height = min(TALLEST_BOARD, fit.large_cell * (len(scene.rows) + 1))
    figure = f'<figure style="--height:{height:g}mm">{grey_svg(scene, "The board")}</figure>'
    return tag("article", above, figure, below, css_class="large" if is_large else "")
