"""The callers for a program that is a script: it reads its maze, or has one typed in."""

import ast
from collections.abc import Callable, Iterator, Sequence

from puzzles.usercode.loading.files import private_files
from puzzles.usercode.loading.source import read_source
from puzzles.usercode.shapes.plain import typed_in
from puzzles.usercode.shapes.plain.caller import Caller, Results
from puzzles.usercode.shapes.plain.evidence import name_in
from puzzles.usercode.shapes.plain.judge_input import InputLayout, readable_layouts
from puzzles.usercode.shapes.plain.notation import Form, Written
from puzzles.usercode.shapes.plain.program import Program, compile_plain
from puzzles.usercode.shapes.plain.typed_in import Slot, TypedMaze

SCRIPT = "script"
"""This stands for the name of a function, where the whole file is the search."""
MOST_TYPED_MAZES = 3

_STANDARD_INPUT = {"input", "stdin", "fileinput"}
_FILES = {"open", "read_text"}


def reads_input(program: Program) -> bool:
    """Tell whether the program is written for a judge, and so is tried as a script first."""
    calls = [node for node in ast.walk(program.tree) if isinstance(node, ast.Call)]
    opens_input = any(ast.unparse(call).startswith("open(0") for call in calls)
    return opens_input or bool(_words_in(program) & _STANDARD_INPUT)


def script_callers(program: Program) -> list[Caller]:
    """Return the ways in which the whole file might be run on a board, the likeliest first."""
    callers = list(_reading_callers(program))
    for maze in typed_in.typed_mazes(program.tree)[:MOST_TYPED_MAZES]:
        callers += _typed_callers(program, maze)
    return callers


def _words_in(program: Program) -> set[str]:
    return set(map(name_in, ast.walk(program.tree)))


def _reading_callers(program: Program) -> Iterator[Caller]:
    if not reads_input(program) and not _words_in(program) & _FILES:
        return
    code = compile_plain(program.tree.body)

    def run_script() -> Results:
        return program.run_as_script(code, {})

    for layout, forms in readable_layouts(run_script):
        yield _reading_caller(program, run_script, layout, forms)


def _reading_caller(
    program: Program, run_script: Callable[[], Results], layout: InputLayout, forms: Sequence[Form]
) -> Caller:
    def run(written: Written) -> Results:
        with private_files(layout.text(written)):
            return run_script()

    source = "its input" if reads_input(program) else "a file"
    return Caller(
        f"a script that reads {layout.words} from {source}",
        run,
        lambda written: layout.text(written).removesuffix("\n"),
        [program.tree],
        takes_start=layout.has_ends,
        takes_goal=layout.has_ends,
        forms=forms,
        origins=(0, 1) if layout.has_ends else (0,),
        promises_path=True,
        is_square=layout.has_one_size,
    )


def _typed_callers(program: Program, maze: TypedMaze) -> Iterator[Caller]:
    """Yield a caller that replaces both ends, and then those that leave the start, or both."""
    start = typed_in.start_slots(program.tree)
    goal = typed_in.goal_slots(program.tree)
    if start:
        yield _typed_caller(program, maze, start, goal)
    if goal:
        yield _typed_caller(program, maze, [], goal)
    yield _typed_caller(program, maze, [], [])


def _typed_caller(program: Program, maze: TypedMaze, start: list[Slot], goal: list[Slot]) -> Caller:
    slots = [maze.slot(), *typed_in.size_slots(program.tree, maze), *start, *goal]
    code = compile_plain(typed_in.with_names_in_slots(program.tree, slots).body)
    lines = read_source(program.path).lines

    def run(written: Written) -> Results:
        values = {typed_in.slot_name(i): slot.value(written) for i, slot in enumerate(slots)}
        with private_files("\n"):  # It may wait for Enter before it ends.
            return program.run_as_script(code, values)

    return Caller(
        "a script with its maze typed in",
        run,
        lambda written: typed_in.edited_lines(lines, slots, written),
        [program.tree],
        takes_start=bool(start),
        takes_goal=bool(goal),
        forms=[maze.form],
        size=maze.size if typed_in.has_its_size_written_in(program.tree, maze, slots) else None,
    )
