"""`list` prints the bundled boards and the strategies."""

from argparse import Namespace
from typing import Any

from core.search.strategy import Question
from puzzles.api import load
from puzzles.puzzle import Puzzle
from puzzles.registry import PUZZLES
from puzzles.shared.levels import level_set
from tui.cli.common import Exit
from tui.cli.output.printing import print_table, say


def run(_args: Namespace) -> Exit:
    for puzzle in PUZZLES.values():
        _print_boards(puzzle)
        if puzzle.levels:
            _print_levels(puzzle)
        for question in puzzle.questions():
            _print_strategies(question)
    return Exit.DECIDED


def _print_boards(puzzle: Puzzle[Any]) -> None:
    boards = enumerate(load(puzzle.name), 1)
    rows = [(f"{puzzle.name}:{number}", board.name, board.note) for number, board in boards]
    print_table(("board", "name", "what it shows"), rows)
    say()


def _print_levels(puzzle: Puzzle[Any]) -> None:
    rows = [(level_set(puzzle.name, level), about) for level, about in puzzle.levels.items()]
    print_table(("levels", "to play"), rows)
    say()


def _print_strategies(question: Question[Any]) -> None:
    summaries = {name: strategy.summary for name, strategy in question.strategies.items()}
    summaries[question.opening.name] += " (the app opens with this by default)"
    print_table(("strategy", f"for {question.title}"), summaries.items())
    say()
