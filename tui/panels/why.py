"""The Why panel: what the puzzle and its colours mean, and the evidence for a step."""

from collections.abc import Sequence
from typing import Any

from puzzles.puzzle import Puzzle
from puzzles.shared.display.scene import LegendEntry, Scene
from tui.frame import Row, Span
from tui.panels.rows import in_columns, paragraph

SAMPLE_WIDTH = 3
HOW_TO_START = "Space runs, → steps, L has lessons."


def legend_rows(scene: Scene, puzzle: Puzzle[Any], width: int, height: int) -> list[Row]:
    entries: Sequence[LegendEntry] = scene.legend or puzzle.display().legend()
    rows = [
        Row.of([Span(" "), Span(" " * SAMPLE_WIDTH, sample=look), Span(f" {meaning}")])
        for look, meaning in entries
    ]
    return in_columns(rows, width, height)


def introduction(
    scene: Scene, puzzle: Puzzle[Any], width: int, height: int, advice: str
) -> list[Row]:
    """What does not fit comes last, where scrolling finds it."""
    about = paragraph(scene.about or puzzle.about, width)
    start = paragraph(advice, width, "accent")
    legend = legend_rows(scene, puzzle, width, height - len(about) - len(start) - 2)
    spare = height - len(about) - len(legend) - len(start)
    if spare >= 0:
        gap = [Row("")]
        return about + (gap if spare else []) + legend + (gap if spare > 1 else []) + start
    return about + start + legend if height > len(about) + 2 else about + legend + start


def evidence_rows(scene: Scene, width: int, height: int) -> list[Row]:
    return in_columns([Row(f" {text}", tone) for text, tone in scene.evidence], width, height)
