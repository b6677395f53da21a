"""The link puzzle. Each part is imported when it is first asked for, for a quick start."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.link.rules import Link
from core.search.strategy import Question
from puzzles.link.faces import with_suits
from puzzles.link.formats.judges import answer_poj1101, read_hdu1175
from puzzles.link.formats.notation import NOTATION
from puzzles.puzzle import Judge, Listing, Puzzle, Report

if TYPE_CHECKING:
    from puzzles.shared.cases import CaseMaker
    from puzzles.shared.display.display import Display
    from puzzles.shared.editor import Editor
    from puzzles.shared.game import Game
    from puzzles.shared.game_rules import GameRules
    from puzzles.shared.generator import BoardGenerator


@cache
def questions() -> Sequence[Question[Link]]:
    from core.link import strategies

    return strategies.questions()


def display() -> "Display[Link]":
    from puzzles.link.display.display import DISPLAY

    return DISPLAY


def describe_level(board: Link) -> list[str]:
    """Return the number of tiles, and any stones or gravity."""
    phrases = [f"{board.tiles.count} tiles"]
    if board.tiles.stones:
        phrases.append("stones")
    if board.gravity:
        arrows = {True: "↓", "up": "↑", "left": "←", "right": "→"}
        phrases.append(f"gravity {arrows[board.gravity]}")
    return phrases


def game_rules(board: Link) -> "GameRules[Link, Any]":
    from puzzles.link.game_rules import LinkRules

    return LinkRules(board)


def game(board: Link) -> "Game[Link, Any]":
    from puzzles.link.game import LinkGame

    return LinkGame(board)


def editor(board: Link) -> "Editor":
    from puzzles.link.editor import LinkEditor

    return LinkEditor(LINK, board)


def generator() -> "BoardGenerator[Link]":
    from puzzles.link.generate.generator import GENERATOR

    return GENERATOR


def hdu1175_cases() -> "CaseMaker":
    from puzzles.link.judges.cases import Hdu1175

    return Hdu1175()


def poj1101_cases() -> "CaseMaker":
    from puzzles.link.judges.cases import Poj1101

    return Poj1101()


def pairs_as_json(board: Link) -> Iterator[str]:
    from puzzles.link.display import pairs

    return pairs.as_json(board)


def pairs_report(board: Link, title: str) -> Report:
    from puzzles.link.display import pairs

    return pairs.report(board, title)


LINK: Puzzle[Link] = Puzzle(
    name="link",
    about="Lianliankan. Two equal tiles join if a path of empty cells with at most two corners "
    "runs between them; with an open border it may go round the outside. A board asks about "
    "one pair, or for an order of moves that clears it. A board with tiles but no pair is dead. "
    "Under gravity, tiles fall after each move. A stone never moves or matches.",
    boards=Path(__file__).with_name("boards.txt"),
    levels={
        "easy": "4 × 6",
        "medium": "6 × 12, at times with stones or falling tiles",
        "hard": "8 × 18, with stones or tiles that fall any way",
        "expert": "8 × 18, where taking the first pair usually loses",
    },
    styled=with_suits,
    describe_level=describe_level,
    notation=NOTATION,
    questions=questions,
    display=display,
    game_rules=game_rules,
    game=game,
    editor=editor,
    generator=generator,
    judges=(
        Judge("hdu1175", read_hdu1175, hdu1175_cases),
        Judge("poj1101", answer_poj1101, poj1101_cases),
    ),
    listings=(Listing("pairs", "show every pair that joins now", pairs_as_json, pairs_report),),
)
