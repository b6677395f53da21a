"""Asking for a new board, and making it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from core.board import counted
from core.maze.rules import Maze
from puzzles.catalog import PUZZLES
from puzzles.generate.maze import carving_of
from puzzles.generate.request import Request, fresh_seed, parse_size
from puzzles.progress import Progress, within
from tui.modes.replay import whole_number
from tui.modes.watch import CarveMode
from tui.screens.dialogs import Form

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench

SECONDS = 120
Recipe = tuple[str, dict[str, str], Callable[..., Request]]
"""A title, fields with their defaults, and what makes a request of them."""


def _request(size: str, seed: str) -> Request:
    return Request(whole_number(seed) if seed.strip() else fresh_seed(), size=parse_size(size))


def _one_of(name: str, text: str, *allowed: str) -> str:
    if (word := text.strip().lower()) not in allowed:
        raise ValueError(f"{name} must be {' or '.join(allowed)}.")
    return word


def _maze(title: str, style: str, size: str) -> Recipe:
    def read(size: str, answer: str, seed: str) -> Request:
        solvable = _one_of("The answer", answer, "yes", "no") == "yes"
        return replace(_request(size, seed), style=style, solvable=solvable)

    return title, {"Size": size, "Answer (yes, no)": "yes"}, read


def _link(size: str, kinds: str, border: str, gravity: str, seed: str) -> Request:
    rules = {
        "border": _one_of("The border", border, "open", "closed"),
        "gravity": _one_of("Gravity", gravity, "on", "off"),
    }
    return replace(
        _request(size, seed), rules=rules, kinds=whole_number(kinds) if kinds.strip() else None
    )


def _traffic(size: str, moves: str, walls: str, seed: str) -> Request:
    return replace(
        _request(size, seed), moves=max(1, whole_number(moves)), walls=whole_number(walls)
    )


RECIPES: dict[str, list[Recipe]] = {
    "maze": [
        _maze("A maze of scattered walls", "scatter", "7x7"),
        _maze("A perfect maze, dug while you watch", "perfect", "13x17"),
        _maze("A braided maze, with loops", "braided", "13x17"),
    ],
    "link": [
        (
            "A deal that can be cleared",
            {
                "Size": "8x10",
                "Kinds (optional)": "",
                "Border (open, closed)": "open",
                "Gravity (on, off)": "off",
            },
            _link,
        )
    ],
    "traffic": [
        ("A traffic jam", {"Size": "6x6", "Moves, at least": "15", "Walls": "0"}, _traffic)
    ],
}


async def new_board(bench: "Workbench") -> None:
    recipes = RECIPES[bench.puzzle]
    choices = {number: title for number, (title, _, _) in enumerate(recipes)}
    choice = await bench.choose("New board", choices | {len(recipes): "A blank board, to edit"})
    if choice is None:
        return
    if choice == len(recipes):
        editor = bench.editor(bench, bench.place.board)
        editor.do_blank()
        editor.saved = editor.draft
        bench.enter(editor)
        return
    title, fields, read = recipes[choice]
    if request := await bench.app.push_screen_wait(
        Form(title, fields | {"Seed (optional)": ""}, read)
    ):
        await _generate(bench, request)


async def _generate(bench: "Workbench", request: Request) -> None:
    heading = "Climbing: {done} of {total} moves" if bench.puzzle == "traffic" else "Generating"
    board = await bench.work(heading, within(PUZZLES[bench.puzzle].generate(request), SECONDS))
    if isinstance(board, Progress):
        reached = (
            f" The hardest board with seed {request.seed} needs {counted(board.done, 'move')}."
        )
        bench.complain(f"Out of time after {SECONDS} s." + reached * (bench.puzzle == "traffic"))
    elif board:
        bench.gridlight.show(bench.gridlight.made_here.add(board))
        if isinstance(board, Maze) and (carving := carving_of(board, request)) is not None:
            bench.enter(digging := CarveMode(bench, carving, speed=60))
            digging.do_run()
