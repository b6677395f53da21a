"""Writes a set of boards as numbered cards to print, with the answers last."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import IO

from core.board import Board
from core.running.task import Task, result_of
from core.search.events import Work, progress
from core.search.outcomes import Outcome, Solved, Unknown
from core.words import join_sentences, plural
from puzzles.files.sources import ReadResult
from puzzles.registry import best_search, puzzle_of
from puzzles.shared.display.scene import Scene
from puzzles.shared.errors import BoardError
from tui.export.markup import asset, tag, text
from tui.export.paper import grey_svg, printable_document
from tui.verdicts import playback_of, shown_verdict

MOST_ROWS_ON_A_SMALL_CARD = 11
MOST_COLUMNS_ON_A_SMALL_CARD = 17
MOST_LEGIBLE_LINES = 70
"""With more rows or columns than this, a cell is under 2.5 mm even on a page of its own."""
# These are in millimetres.
CELL_ON_A_LARGE_CARD = 5.5
TALLEST_BOARD = 200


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
        _section(text(title), cards, "cards"),
        _section(f"Answers: <bdi>{text(title)}</bdi>", answers, "answers"),
    )
    out.write(printable_document(title, body, asset("sheet.css")))
    return shortfall


def _section(heading: str, articles: list[str], css_class: str) -> str:
    return tag(
        "section", tag("h1", heading), tag("div", *articles, css_class=css_class), css_class="page"
    )


def _heading(number: int, name: str) -> str:
    return tag("h2", tag("b", f"{number:,}"), " ", tag("bdi", text(name)))


def _card(heading: str, scene: Scene) -> str:
    """Make a card. It leaves out the board's note, which may give the answer away."""
    goal = tag("p", _in_black_and_white(scene.goal))
    rules = tag("p", text(scene.rules), css_class="rules")
    size = "large" if _is_large(scene) else ""
    return tag("article", heading, goal, _picture(scene, "The puzzle"), rules, css_class=size)


def _answer(heading: str, board: Board, outcome: Outcome) -> str:
    verdict = tag("p", _in_black_and_white(shown_verdict(board, outcome)), css_class="verdict")
    if not isinstance(outcome, Solved):
        return tag("article", heading, verdict)
    playback = playback_of(board, outcome)
    moves = (tag("span", text(move)) for move in playback.listing().split(", "))
    listing = tag("p", ", ".join(moves), css_class="moves")
    if not playback.has_one_picture:
        return tag("article", heading, verdict, listing)
    scene = playback.summary()
    size = "large" if _is_large(scene) else ""
    return tag("article", heading, verdict, _picture(scene, "The answer"), listing, css_class=size)


def _in_black_and_white(words: str) -> str:
    return text(words.replace("red car", "black car"))


def _is_large(scene: Scene) -> bool:
    is_tall = len(scene.rows) > MOST_ROWS_ON_A_SMALL_CARD
    return is_tall or len(scene.columns) > MOST_COLUMNS_ON_A_SMALL_CARD


def _picture(scene: Scene, description: str) -> str:
    height = min(TALLEST_BOARD, CELL_ON_A_LARGE_CARD * (len(scene.rows) + 1))
    return f'<figure style="--height:{height:g}mm">{grey_svg(scene, description)}</figure>'
