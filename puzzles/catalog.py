"""One record for each puzzle, which ties its parts together."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.board import Board, listed
from core.game import Game, Playback
from core.link import strategies as link
from core.link.game import LinkGame, LinkPlayback
from core.link.view import LinkView
from core.maze import strategies as maze
from core.maze.game import MazeGame, MazePlayback
from core.maze.view import MazeView
from core.replay.timeline import Timeline
from core.replay.view import View
from core.scene import Scene
from core.search import Question, Search, Solved, Strategy
from core.traffic import strategies as traffic
from core.traffic.game import TrafficGame, TrafficPlayback
from core.traffic.view import TrafficView
from puzzles.generate.link import generate_link
from puzzles.generate.maze import generate_maze
from puzzles.generate.request import Request
from puzzles.generate.traffic import generate_traffic
from puzzles.progress import Job


@dataclass(frozen=True)
class Puzzle:
    questions: tuple[Question[Any], ...]
    question: Callable[[Any], Question[Any]]
    view: type[View[Any]]
    game: type[Game[Any, Any]]
    playback: type[Playback[Any]]
    generate: Callable[[Request], Job[Any]]


PUZZLES = {
    "maze": Puzzle(
        (maze.EXACT, maze.SHORTEST), maze.question, MazeView, MazeGame, MazePlayback, generate_maze
    ),
    "link": Puzzle(
        (link.ONE_PAIR, link.CLEAR), link.question, LinkView, LinkGame, LinkPlayback, generate_link
    ),
    "traffic": Puzzle(
        (traffic.TRAFFIC,),
        traffic.question,
        TrafficView,
        TrafficGame,
        TrafficPlayback,
        generate_traffic,
    ),
}


class StrategyError(ValueError):
    """There is no such strategy for the question that a board asks."""


def question_of(board: Board) -> Question[Any]:
    return PUZZLES[board.puzzle].question(board)


def strategy_named(name: str, board: Board) -> Strategy[Any]:
    question = question_of(board)
    if name not in question.strategies:
        raise StrategyError(
            f"{name!r} is not a strategy for this board ({question.title}). "
            f"Use {listed(list(question.strategies), 'or')}."
        )
    return question.strategies[name]


def playback_of(board: Board, solved: Solved) -> Playback[Any]:
    return PUZZLES[board.puzzle].playback(board, solved)


def opening_scene(board: Board) -> Scene:
    return timeline_of(board, question_of(board).opening).view_at(0).scene()


def best_search(board: Board) -> Search:
    return question_of(board).best.search(board)


def timeline_of(board: Board, strategy: Strategy[Any]) -> Timeline[Any]:
    return Timeline(board, strategy, PUZZLES[board.puzzle].view)
