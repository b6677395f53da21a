"""The maze puzzle. Each part is imported when it is first asked for, for a quick start."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.maze.rules import Maze
from core.search.strategy import Question
from puzzles.maze.formats.hdu1010 import read_hdu1010
from puzzles.maze.formats.notation import NOTATION
from puzzles.puzzle import Judge, Puzzle

if TYPE_CHECKING:
    from puzzles.shared.cases import CaseMaker
    from puzzles.shared.display.display import Display
    from puzzles.shared.editor import Editor
    from puzzles.shared.exercises import Topic
    from puzzles.shared.game import Game
    from puzzles.shared.game_rules import GameRules
    from puzzles.shared.generator import BoardGenerator
    from puzzles.usercode.course import Course


@cache
def questions() -> Sequence[Question[Maze]]:
    from core.maze import strategies

    return strategies.questions()


def display() -> "Display[Maze]":
    from puzzles.maze.display.display import DISPLAY

    return DISPLAY


def game_rules(board: Maze) -> "GameRules[Maze, Any]":
    from puzzles.maze.game_rules import MazeRules

    return MazeRules(board)


def game(board: Maze) -> "Game[Maze, Any]":
    from puzzles.maze.game import MazeGame

    return MazeGame(board)


def editor(board: Maze) -> "Editor":
    from puzzles.maze.editor import MazeEditor

    return MazeEditor(MAZE, board)


def generator() -> "BoardGenerator[Maze]":
    from puzzles.maze.generate.generator import GENERATOR

    return GENERATOR


def course() -> "Course[Maze]":
    from puzzles.maze.course.course import COURSE

    return COURSE


def topics() -> "Sequence[Topic]":
    from puzzles.maze.exercises.topics import TOPICS

    return TOPICS


def hdu1010_cases() -> "CaseMaker":
    from puzzles.maze.judges.cases import Hdu1010

    return Hdu1010()


MAZE: Puzzle[Maze] = Puzzle(
    name="maze",
    about="Walk from S to D in exactly the moves given, entering no cell twice. Each move changes "
    "colour on the checkerboard, so half of all move counts can be refused without a search. "
    "A maze that gives no count asks for its cheapest walk: a digit is the cost of entering a "
    "cell, a diagonal move costs √2 times as much, and a gate adds its toll. "
    "With several doors, the walk visits all of them, or ends at the nearest.",
    boards=Path(__file__).with_name("boards.txt"),
    levels={
        "easy": "5 × 5, a few moves more than the shortest walk",
        "medium": "6 × 6, through over half of the open cells",
        "hard": "7 × 7, close to the longest walk",
        "expert": "9 × 9, the longest walk there is",
    },
    describe_level=lambda maze: [f"{maze.steps} moves"],
    notation=NOTATION,
    questions=questions,
    display=display,
    game_rules=game_rules,
    game=game,
    editor=editor,
    generator=generator,
    course=course,
    topics=topics,
    judges=(Judge("hdu1010", read_hdu1010, hdu1010_cases),),
)
