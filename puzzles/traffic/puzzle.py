"""The traffic puzzle. Each part is imported when it is first asked for, for a quick start."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.search.strategy import Question
from core.traffic.rules import Traffic
from puzzles.puzzle import Puzzle
from puzzles.traffic.build import LEVEL_MOVES
from puzzles.traffic.formats.notation import NOTATION

if TYPE_CHECKING:
    from puzzles.shared.display.display import Display
    from puzzles.shared.editor import Editor
    from puzzles.shared.game import Game
    from puzzles.shared.game_rules import GameRules
    from puzzles.shared.generator import BoardGenerator
    from puzzles.usercode.course import Course


@cache
def questions() -> Sequence[Question[Traffic]]:
    from core.traffic import strategies

    return strategies.questions()


def display() -> "Display[Traffic]":
    from puzzles.traffic.display.display import DISPLAY

    return DISPLAY


def describe_level(board: Traffic) -> list[str]:
    """Return a level's par. The generator wrote it in the note, and solving again takes time."""
    stated = re.match(r"It needs (\d+) ", board.note)
    return [f"par {stated[1]}" if stated else board.name]


def game_rules(board: Traffic) -> "GameRules[Traffic, Any]":
    from puzzles.traffic.game_rules import TrafficRules

    return TrafficRules(board)


def game(board: Traffic) -> "Game[Traffic, Any]":
    from puzzles.traffic.game import TrafficGame

    return TrafficGame(board)


def editor(board: Traffic) -> "Editor":
    from puzzles.traffic.editor import TrafficEditor

    return TrafficEditor(TRAFFIC, board)


def generator() -> "BoardGenerator[Traffic]":
    from puzzles.traffic.generate.generator import GENERATOR

    return GENERATOR


def course() -> "Course[Traffic]":
    from puzzles.traffic.course.course import COURSE

    return COURSE


TRAFFIC: Puzzle[Traffic] = Puzzle(
    name="traffic",
    about="Rush Hour. Slide cars along their own length until the red target touches the exit. "
    "A* expands the state with the lowest f = g + h, where g is the moves made so far and h "
    "an estimate of those still needed. If h is never too high, the solution is the shortest.",
    boards=Path(__file__).with_name("boards.txt"),
    levels={level: f"{least} to {most} moves" for level, (least, most) in LEVEL_MOVES.items()},
    level_note="Par is the fewest moves that get the red car out.",
    describe_level=describe_level,
    notation=NOTATION,
    questions=questions,
    display=display,
    game_rules=game_rules,
    game=game,
    editor=editor,
    card="Rush Hour card",
    generator=generator,
    course=course,
)
