"""`list` prints the bundled boards, the levels, the lessons and the strategies."""

from argparse import Namespace
from typing import Any

from core.search.facts import Method, Promise
from core.search.strategy import Strategy
from puzzles.api import load
from puzzles.lessons.library import bundled_lessons
from puzzles.lessons.reading import read_script
from puzzles.registry import PUZZLES
from puzzles.shared.levels import level_set
from tui.cli.common import Exit
from tui.cli.output.printing import print_table, say


def run(_args: Namespace) -> Exit:
    _print_boards()
    _print_levels()
    _print_lessons()
    _print_strategies()
    return Exit.DECIDED


def _print_heading(title: str, example: str) -> None:
    say(f"{title}, as in: gridlight {example}", "bold")
    say()


def _print_boards() -> None:
    _print_heading("Boards to watch", "maze:1")
    rows = [
        (f"{name}:{number}", board.name, board.note)
        for name in PUZZLES
        for number, board in enumerate(load(name), 1)
    ]
    print_table(("board", "name", "what it shows"), rows)
    say()


def _print_levels() -> None:
    rows = [
        (level_set(puzzle.name, level), about)
        for puzzle in PUZZLES.values()
        for level, about in puzzle.levels.items()
    ]
    _print_heading("Levels to play", f"play {rows[0][0]}")
    print_table(("levels", "what they are like"), rows)
    say()


def _print_lessons() -> None:
    rows = [(name, read_script(path).title) for name, path in bundled_lessons().items()]
    _print_heading("Lessons to take", f"learn {rows[0][0]}")
    print_table(("lesson", "title"), rows)
    say()


def _describe(strategy: Strategy[Any]) -> str:
    description = f"{strategy.title} {strategy.summary}"
    if strategy.method is Method.BEST_FIRST and strategy.promise is Promise.ANY:
        return f"{description}; it may miss the best way"
    return description


def _print_strategies() -> None:
    _print_heading("Strategies to choose", "maze:8 --strategy astar")
    for puzzle in PUZZLES.values():
        for question in puzzle.questions():
            rows = []
            for name, strategy in question.strategies.items():
                default = " (the app's default)" if strategy is question.opening else ""
                rows.append((name, _describe(strategy) + default))
            print_table(("strategy", f"for {question.title}"), rows)
            say()
