"""`list`: the bundled boards and the strategies."""

from argparse import Namespace

from puzzles.api import load
from puzzles.registry import PUZZLES
from puzzles.shared.levels import level_set
from tui.cli.common import Exit
from tui.cli.output.printing import print_table, say


def run(_args: Namespace) -> Exit:
    for name, puzzle in PUZZLES.items():
        boards = enumerate(load(name), 1)
        rows = ((f"{name}:{number}", board.name, board.note) for number, board in boards)
        print_table(("board", "name", "what it shows"), rows)
        if puzzle.levels:
            say()
            sets = ((level_set(name, level), about) for level, about in puzzle.levels.items())
            print_table(("levels", "to play"), sets)
        for question in puzzle.questions():
            say()
            strategies = {each.name: each.summary for each in question.strategies.values()}
            strategies[question.opening.name] += " (the app opens with this by default)"
            print_table(("strategy", f"for {question.title}"), strategies.items())
        say()
    return Exit.DECIDED
