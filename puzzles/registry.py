"""The list of puzzles. This is the only shared file that names them."""

from typing import TYPE_CHECKING, Any

from core.board import Board
from core.search.outcomes import Search
from puzzles.link.puzzle import LINK
from puzzles.maze.puzzle import MAZE
from puzzles.puzzle import B, Judge, Puzzle
from puzzles.shared.option import Option
from puzzles.shared.text.formats import Format, GridFormat
from puzzles.traffic.puzzle import TRAFFIC

if TYPE_CHECKING:
    from puzzles.shared.exercises import Topic
    from puzzles.usercode.course import Course

PUZZLES: dict[str, Puzzle[Any]] = {puzzle.name: puzzle for puzzle in (MAZE, LINK, TRAFFIC)}
OWN_FORMAT = "gridlight"
"""`--format` gives this name to keys above a grid, whichever way the grid is written."""


def puzzle_of(board: B) -> Puzzle[B]:
    return PUZZLES[board.puzzle]


def best_search(board: Board) -> Search:
    """Return the search that best answers the question which a board asks."""
    return puzzle_of(board).question(board).best.search(board)


def all_options() -> dict[str, Option]:
    """Return the options of all puzzles, by name."""
    options: dict[str, Option] = {}
    for puzzle in PUZZLES.values():
        options |= puzzle.notation.options_by_name
    return options


def option_named(name: str) -> Option | None:
    """Return the option of any puzzle that has this name, or None."""
    for puzzle in PUZZLES.values():
        if option := puzzle.notation.options_by_name.get(name):
            return option
    return None


def formats_for(
    puzzle_name: str | None, format_name: str | None
) -> list[tuple[Puzzle[Any], Format | GridFormat]]:
    """Return this puzzle's formats that have this name, each with its puzzle. None means any."""
    matching = []
    for puzzle in PUZZLES.values():
        for file_format in puzzle.notation.formats:
            if puzzle_name in (None, puzzle.name) and format_name in (None, file_format.name):
                matching.append((puzzle, file_format))
    return matching


def format_names() -> list[str]:
    """Return every name that `--format` takes."""
    return [OWN_FORMAT, *(file_format.name for _, file_format in formats_for(None, None))]


def all_topics() -> "dict[str, Topic]":
    """Return the topics of all puzzles' exercises, by the names of their strategies."""
    return {topic.strategy.name: topic for puzzle in PUZZLES.values() for topic in puzzle.topics()}


def all_judges() -> dict[str, Judge]:
    """Return the judges' problems of all puzzles, by name."""
    return {judge.name: judge for puzzle in PUZZLES.values() for judge in puzzle.judges}


def course_for_searches() -> "Course[Any]":
    """Return the course on whose boards users' searches are checked."""
    courses = (puzzle.course() for puzzle in PUZZLES.values() if puzzle.course)
    return next(course for course in courses if course.search_boards)
