"""This gathers the parts that show a maze."""

from dataclasses import replace

from core.board import Cell
from core.maze.rules import Maze, with_ends
from puzzles.maze.display.playback import MazePlayback
from puzzles.maze.display.scenes import legend
from puzzles.maze.display.view import MazeView
from puzzles.maze.pacman import note_after_change
from puzzles.shared.display.display import Display


def with_new_ends(maze: Maze, start: Cell, door: Cell) -> Maze:
    """Return the same maze with other ends. It drops all that it said of the old ones."""
    rows, ends = with_ends(maze.terrain.rows, start, door)
    note = note_after_change(maze.note)
    return replace(maze, rows=rows, ends=ends, note=note, goals="", estimates=())


DISPLAY: Display[Maze] = Display(
    MazeView, MazePlayback, legend, board_between=with_new_ends, picks_ends=True
)
