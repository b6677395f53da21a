"""A sound input for each parser, and a way to read it that lets only our own errors pass."""

import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

from hypothesis import settings

from core.board import RuleError
from core.running.task import finish
from core.search.outcomes import UserCodeError
from puzzles import BoardError, load
from puzzles.judging.answers import answers
from puzzles.judging.output import fault_in
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson
from puzzles.registry import all_options, puzzle_of
from puzzles.shared import option
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.lines import text_stream
from puzzles.usercode.watch.trace.events import TraceToEvents
from puzzles.usercode.watch.trace.reading import read_trace
from tests.boards import board

FILES = Path(__file__).parents[1] / "cases/files"
BOARDS = {
    "keys.txt": "format: 1\npuzzle: maze\nsteps: 2\nstart: 1,1\ndoor: 2,2\n..\n..\n",
    "tolls.txt": "tolls: 1,1 1,2 8; 2,2 2,3 1\nS.3\n.4D\n",
    "costs.txt": "puzzle: maze\n1 2\n3 4\n",
    "connect.txt": "puzzle: link\nconnect: 1,1 2,2\n1 2\n2 1\n",
    "cars.txt": "puzzle: traffic\n0 0 2\n1 1 2\n0 0 0\n",
}
JUDGES = {
    "hdu1010": "2 2 2\nS.\n.D\n0 0 0\n",
    "hdu1175": "2 2\n1 1\n0 0\n1\n1 1 1 2\n0 0\n",
    "poj1101": "2 1\nXX\n1 1 2 1\n0 0 0 0\n0 0\n",
}
TRACE = "origin 1\nenter 1 1\nenter (1, 2): right\nprune 0 2\nleave 1 2\nfound 2 2\n"
LESSON = """# Title
## Page
```gridlight
format: 1
board: maze:1
strategy: auto
weight: 2
run to: end
```
It takes {{length}} *moves*.
"""


def read_boards(name, text):
    if name.endswith(".scen"):
        shutil.copy(FILES / "moving-ai-1.map", ".")
    Path(name).write_text(text, encoding="utf-8")
    with suppress(BoardError):
        list(load(Path(name)))


def read_for_judge(judge, text):
    list(answers(judge, text_stream(text), "input", Overrides()))


def read_value(parse, text):
    with suppress(RuleError):
        parse(text)


def read_events(text):
    Path("trace.log").write_text(text, encoding="utf-8")
    maze = board("S./.D")
    with suppress(UserCodeError):
        lines = finish(read_trace("trace.log", puzzle_of(maze).scene(maze)))
        list(TraceToEvents(lines, hash))


def read_lesson(text):
    Path("lesson.md").write_text(text, encoding="utf-8")
    with suppress(BoardError):
        finish(stage_lesson(read_script("lesson.md")))


def _inputs():
    boards = dict(BOARDS)
    for path in sorted(FILES.iterdir()):
        if path.name != "expected.json":
            with suppress(UnicodeDecodeError):
                boards[path.name] = path.read_text(encoding="utf-8")
    for name, text in boards.items():
        yield name, (partial(read_boards, name), text)
    for judge, text in JUDGES.items():
        yield judge, (partial(read_for_judge, judge), text)
    for name, rule in all_options().items():
        yield f"--{name}", (partial(read_value, rule.parse), "1,1 1,2 3")
    yield "size", (partial(read_value, option.board_size), "8 x 10")
    yield "range", (partial(read_value, option.number_or_range), "10 - 20")
    yield "weight", (partial(read_value, option.weight), "1.5")
    yield "output", (partial(fault_in, "Pair 1: 4 segments.\n"), "Pair 1: 3 segments.\n")
    yield "trace", (read_events, TRACE)
    yield "lesson", (read_lesson, LESSON)


INPUTS = dict(_inputs())
"""Each name has a function that reads a text, and a text for it."""


def trials_of(name):
    """Return how often to try an input. The many example files share parsers, so need fewer."""
    share = 100 if (FILES / name).exists() else 25
    return max(1, settings().max_examples // share)
