"""The list of puzzles: the only shared file that names them."""

from core.board import Board
from core.search.outcomes import Search
from puzzles.link.record import LINK
from puzzles.maze.record import MAZE
from puzzles.options import Option
from puzzles.record import Judge, Puzzle
from puzzles.text.formats import Format, GridFormat
from puzzles.traffic.record import TRAFFIC

PUZZLES: dict[str, Puzzle] = {puzzle.name: puzzle for puzzle in (MAZE, LINK, TRAFFIC)}


def puzzle_of(board: Board) -> Puzzle:
    return PUZZLES[board.puzzle]


def best_search(board: Board) -> Search:
    return puzzle_of(board).question(board).best.search(board)


def all_options() -> dict[str, Option]:
    return {option.name: option for puzzle in PUZZLES.values() for option in puzzle.options}


def formats_for(puzzle: str | None, name: str | None) -> list[tuple[Puzzle, Format | GridFormat]]:
    """The formats of this puzzle that have this name, each with its puzzle. None means any."""
    owners = [owner for owner in PUZZLES.values() if puzzle in (None, owner.name)]
    return [
        (owner, each) for owner in owners for each in owner.formats if name in (None, each.name)
    ]


def format_names() -> list[str]:
    return ["gridlight", *(each.name for puzzle in PUZZLES.values() for each in puzzle.formats)]


def all_judges() -> dict[str, Judge]:
    return {judge.name: judge for puzzle in PUZZLES.values() for judge in puzzle.judges}
