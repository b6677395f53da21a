"""The list of puzzles: the only shared file that names them."""

from typing import Any

from core.board import Board
from core.search.outcomes import Search
from puzzles.link.puzzle import LINK
from puzzles.maze.puzzle import MAZE
from puzzles.puzzle import B, Judge, Puzzle
from puzzles.shared.option import Option
from puzzles.shared.text.formats import Format, GridFormat
from puzzles.traffic.puzzle import TRAFFIC

PUZZLES: dict[str, Puzzle[Any]] = {puzzle.name: puzzle for puzzle in (MAZE, LINK, TRAFFIC)}


def puzzle_of(board: B) -> Puzzle[B]:
    return PUZZLES[board.puzzle]


def best_search(board: Board) -> Search:
    return puzzle_of(board).question(board).best.search(board)


def all_options() -> dict[str, Option]:
    return {
        option.name: option for puzzle in PUZZLES.values() for option in puzzle.notation.options
    }


def formats_for(
    puzzle: str | None, name: str | None
) -> list[tuple[Puzzle[Any], Format | GridFormat]]:
    """The formats of this puzzle that have this name, each with its puzzle. None means any."""
    owners = [owner for owner in PUZZLES.values() if puzzle in (None, owner.name)]
    return [
        (owner, each)
        for owner in owners
        for each in owner.notation.formats
        if name in (None, each.name)
    ]


def format_names() -> list[str]:
    return [
        "gridlight",
        *(each.name for puzzle in PUZZLES.values() for each in puzzle.notation.formats),
    ]


def all_judges() -> dict[str, Judge]:
    return {judge.name: judge for puzzle in PUZZLES.values() for judge in puzzle.judges}
