"""How each puzzle is shown, played and made. Solving needs none of this; see `questions`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from core.board import Board
from core.game import Game, Playback
from core.link.game import LinkGame, LinkPlayback
from core.link.view import LinkView
from core.maze.game import MazeGame, MazePlayback
from core.maze.view import MazeView
from core.replay.timeline import Timeline
from core.replay.view import View
from core.scene import Scene
from core.search import Solved, Strategy
from core.traffic.game import TrafficGame, TrafficPlayback
from core.traffic.view import TrafficView
from puzzles.generate.link import generate_link
from puzzles.generate.maze import generate_maze
from puzzles.generate.request import Request
from puzzles.generate.traffic import generate_traffic
from puzzles.progress import Job
from puzzles.questions import question_of


class Puzzle(NamedTuple):
    view: type[View[Any]]
    game: type[Game[Any, Any]]
    playback: type[Playback[Any]]
    generate: Callable[[Request], Job[Any]]


PUZZLES = {
    "maze": Puzzle(MazeView, MazeGame, MazePlayback, generate_maze),
    "link": Puzzle(LinkView, LinkGame, LinkPlayback, generate_link),
    "traffic": Puzzle(TrafficView, TrafficGame, TrafficPlayback, generate_traffic),
}


def playback_of(board: Board, solved: Solved) -> Playback[Any]:
    return PUZZLES[board.puzzle].playback(board, solved)


def timeline_of(board: Board, strategy: Strategy[Any]) -> Timeline[Any]:
    return Timeline(board, strategy, PUZZLES[board.puzzle].view)


def opening_scene(board: Board) -> Scene:
    return timeline_of(board, question_of(board).opening).view_at(0).scene()
