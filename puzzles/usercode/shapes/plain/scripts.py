"""The callers for a program that is a script."""

from puzzles.usercode.shapes.plain.caller import Caller
from puzzles.usercode.shapes.plain.program import Program

SCRIPT = "script"
"""This stands for the name of a function, where the whole file is the search."""


def reads_input(program: Program) -> bool:
    """Tell whether the program is written for a judge, and so is tried as a script first."""
    return False


def script_callers(program: Program) -> list[Caller]:
    """Return the ways in which the whole file might be run on a board, the likeliest first."""
    return []
