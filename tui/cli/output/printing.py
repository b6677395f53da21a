"""Boards and results, printed for people."""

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
from core.words import Sentence, format_cost, plural
from puzzles.registry import puzzle_of
from puzzles.shared.display.scene import Scene
from tui.drawing.colours import Depth
from tui.drawing.layout import fit, sized
from tui.drawing.painter import Painter
from tui.drawing.palette import Palette
from tui.printable import one_line, printable
from tui.verdicts import TONES, is_shortest, playback_of, solutions_in, verdict

TONE_STYLES = {
    "good": "bold green",
    "bad": "bold red",
    "warning": "bold yellow",
    "strong": "bold",
    "faint": "dim",
}
MOST_LINES = 200
WIDEST_IN_A_FILE = 250


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


@cache
def console() -> Console:
    # Rich would take a file or a pipe on Windows for an old console.
    legacy = None if sys.stdout.isatty() else False
    return _Console(markup=False, highlight=False, emoji=False, legacy_windows=legacy)


def say(text: str = "", style: str = "") -> None:
    console().print(Text(printable(text), style), soft_wrap=True)


def print_scene(scene: Scene) -> None:
    out = console()
    mono = out.color_system is None or out.no_color
    width = out.width if out.is_terminal else WIDEST_IN_A_FILE
    layout = sized(scene, (3, 1) if mono or scene.height > 10 else (4, 2))
    if layout.width > width or layout.height > MOST_LINES:
        layout = fit(scene, width, min(MOST_LINES, scene.height + 4), dots=not mono)
    if not layout.is_whole:
        say(f"(A board of {scene.height:,} × {scene.width:,} is too large to print.)", "dim")
        return
    for line in Painter(layout, Palette(mono=mono, depth=Depth.of(out.color_system))).paint(scene):
        if mono:
            print("".join(segment.text for segment in line).rstrip())
        else:
            out.print(Segments(line), crop=False)
            out.line()


def print_report(report: Iterable[Sentence | Scene | dict[str, Result]]) -> None:
    for part in report:
        if isinstance(part, Sentence):
            say(part.text, TONE_STYLES.get(part.tone, ""))
        elif isinstance(part, Scene):
            print_scene(part)
        else:
            print_results(part)


def print_outcome(board: Board, outcome: Outcome) -> None:
    playback = playback_of(board, outcome) if isinstance(outcome, Solved) else None
    print_scene(puzzle_of(board).scene(board) if playback is None else playback.summary())
    say(verdict(board, outcome), TONE_STYLES[TONES[outcome.status]])
    if playback:
        say(playback.listing())


def print_result(board: Board, title: str, strategy: str, result: Result) -> None:
    say(one_line(title), "bold")
    print_outcome(board, result.outcome)
    say(f"{strategy}: {plural(result.expanded, 'node')} expanded in {result.seconds:.3f} s", "dim")
    say()


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A heading that starts with > is aligned to the right."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings:
        justify: JustifyMethod = "right" if heading.startswith(">") else "left"
        table.add_column(heading.lstrip(">"), justify=justify, overflow="fold")
    for row in rows:
        table.add_row(*(Text(one_line(cell)) for cell in row))
    console().print(table)


def print_results(results: dict[str, Result]) -> None:
    rows, solutions = [], solutions_in(results).values()
    has_costs = any(solved.cost != solved.length for solved in solutions)
    optimal = {
        True: "yes",
        False: "not cheapest" if has_costs else "not shortest",
        None: "unproved",
    }
    for name, result in results.items():
        row = {"strategy": name, "status": result.outcome.status}
        if isinstance(solved := result.outcome, Solved):
            row |= {">length": f"{solved.length:,}", ">cost": format_cost(solved.cost)}
            row["optimal"] = optimal[is_shortest(solved, solutions)]
        rows.append(
            row | {">expanded": f"{result.expanded:,}", ">seconds": f"{result.seconds:.3f}"}
        )
    costs = [">cost"] if has_costs else []
    headings = "strategy", "status", ">length", *costs, "optimal", ">expanded", ">seconds"
    print_table(headings, ([row.get(heading, "") for heading in headings] for row in rows))
