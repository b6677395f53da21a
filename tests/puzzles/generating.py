"""Making one board through a generator, as the app does."""

from core.running.task import finish
from puzzles.registry import PUZZLES
from puzzles.shared.generator import Request


def make_board(puzzle, seed, size=None, solvable=True, rules=(), **fields):
    values = {name: str(value) for name, value in fields.items()} | dict(rules)
    values |= {"size": "{}x{}".format(*size)} if size else {}
    values["answer"] = "yes" if solvable else "no"
    return finish(PUZZLES[puzzle].generator().make(Request(seed, values)))
