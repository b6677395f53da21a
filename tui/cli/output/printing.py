"""Prints boards, results and tables for people to read."""

import sys
from collections.abc import Iterable, Sequence
from functools import cache

from rich import box
from rich.console import Console, JustifyMethod
from rich.segment import Segments
from rich.table import Table
from rich.text import Text

from core.board import Board
from core.search.outcomes import Outcome, Result, Solved
from core.search.strategy import NODE
from core.words import format_cost, plural
from puzzles.registry import puzzle_of
from puzzles.shared.display.scene import DOWN, Scene
from puzzles.shared.display.sentence import Sentence
from tui.drawing.colours import Depth
from tui.drawing.layout import Layout, fit, sized
from tui.drawing.painter import Painter
from tui.drawing.palette import BLOCKS, Palette
from tui.printable import one_line, printable
from tui.verdicts import TONES, is_shortest, playback_of, solutions_in, unit_of, verdict

TONE_STYLES = {
    "good": "bold green",
    "bad": "bold red",
    "warning": "bold yellow",
    "strong": "bold",
    "faint": "dim",
}
MOST_LINES = 200
WIDEST_IN_A_FILE = 250
SMALL_CELL = 3, 1
TALL_CELL = 3, 2
LARGE_CELL = 4, 2
"""A cell's size is its columns and its lines."""
MOST_ROWS_OF_LARGE_CELLS = 10
LINES_ROUND_A_BOARD = 4


@cache
def console() -> Console:
    # Rich would take a file or a pipe on Windows for an old console.
    legacy = None if sys.stdout.isatty() else False
    return Console(markup=False, highlight=False, emoji=False, legacy_windows=legacy)


def say(text: str = "", style: str = "") -> None:
    console().print(Text(printable(text), style), soft_wrap=True)


def console_palette() -> Palette:
    """Return the palette that suits standard output. A file gets no colours."""
    out = console()
    is_mono = out.color_system is None or out.no_color
    return Palette(mono=is_mono, depth=Depth.of(out.color_system))


def print_scene(scene: Scene) -> None:
    palette = console_palette()
    layout = _layout_of(scene, is_mono=palette.mono)
    if not layout.is_whole:
        say(f"(A board of {scene.height:,} × {scene.width:,} is too large to print.)", "dim")
        return
    for line in Painter(layout, palette).paint(scene):
        if palette.mono:
            print("".join(segment.text for segment in line).rstrip())
        else:
            console().print(Segments(line), crop=False)
            console().line()


def _layout_of(scene: Scene, *, is_mono: bool) -> Layout:
    """Give the cells their usual size, or shrink them if the board would not fit."""
    is_small = is_mono or scene.height > MOST_ROWS_OF_LARGE_CELLS
    layout = sized(scene, SMALL_CELL if is_small else LARGE_CELL)
    width = console().width if console().is_terminal else WIDEST_IN_A_FILE
    if layout.width <= width and layout.height <= MOST_LINES:
        tall = sized(scene, TALL_CELL)
        needs_tall = is_mono and tall.height <= MOST_LINES and _has_line_between_labels(scene)
        return tall if needs_tall else layout
    height = min(MOST_LINES, scene.height + LINES_ROUND_A_BOARD)
    return fit(scene, width, height, dots=not is_mono)


def _has_line_between_labels(scene: Scene) -> bool:
    """Return whether a walk joins a label to one below it, which flat cells could not show."""
    for row in range(1, scene.height):
        for column in range(1, scene.width + 1):
            look = scene.look((row, column))
            leaves_label = look.line & DOWN and look.label and look.role not in BLOCKS
            if leaves_label and scene.look((row + 1, column)).label:
                return True
    return False


def print_report(report: Iterable[Sentence | Scene | dict[str, Result]]) -> None:
    for part in report:
        if isinstance(part, Sentence):
            say(part.text, TONE_STYLES.get(part.tone, ""))
        elif isinstance(part, Scene):
            print_scene(part)
        else:
            print_results(part)


def print_outcome(board: Board, outcome: Outcome) -> None:
    """Print the board, with its solution if it has one, and the verdict."""
    style = TONE_STYLES[TONES[outcome.status]]
    if not isinstance(outcome, Solved):
        print_scene(puzzle_of(board).scene(board))
        say(verdict(board, outcome), style)
        return
    playback = playback_of(board, outcome)
    print_scene(playback.summary())
    say(verdict(board, outcome), style)
    if len(playback) > 0:
        say(playback.listing())


def print_result(board: Board, title: str, strategy: str, result: Result) -> None:
    say(one_line(title), "bold")
    print_outcome(board, result.outcome)
    unit = unit_of(board, strategy)
    effort = plural(result.expanded, unit)
    say(f"{strategy}: {effort} expanded in {result.seconds:.3f} s", "dim")
    if unit != NODE:
        advice = "To count states, as a course does, use --strategy astar."
        say(f"{strategy} counts {unit}s, and not states. {advice}", "dim")
    say()


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], *, is_tight: bool = False
) -> None:
    """Print a table. A column whose heading starts with > is aligned to the right."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=is_tight)
    for heading in headings:
        justify: JustifyMethod = "right" if heading.startswith(">") else "left"
        table.add_column(heading.lstrip(">"), justify=justify, overflow="fold")
    for row in rows:
        table.add_row(*(Text(one_line(cell)) for cell in row))
    console().print(table)


def print_results(results: dict[str, Result]) -> None:
    """Print a row for each strategy. Costs get a column only where they differ from lengths."""
    solutions = solutions_in(results).values()
    has_costs = any(solved.cost != solved.length for solved in solutions)
    headings = ["strategy", "status", ">length", ">cost", "optimal"]
    headings += [">expanded", ">peak\nfrontier", ">seconds"]
    if not has_costs:
        headings.remove(">cost")
    optimality = {
        True: "yes",
        False: "not cheapest" if has_costs else "not shortest",
        None: "unproved",
    }
    rows = []
    for name, result in results.items():
        outcome = result.outcome
        cells = {
            "strategy": name,
            "status": outcome.status,
            ">expanded": f"{result.expanded:,}",
            ">seconds": f"{result.seconds:.3f}",
        }
        if result.peak_frontier is not None:
            cells[">peak\nfrontier"] = f"{result.peak_frontier:,}"
        if isinstance(outcome, Solved):
            cells[">length"] = f"{outcome.length:,}"
            cells[">cost"] = format_cost(outcome.cost)
            cells["optimal"] = optimality[is_shortest(outcome, solutions)]
        rows.append([cells.get(heading, "") for heading in headings])
    print_table(headings, rows, is_tight=True)
