"""The Why panel: what the puzzle and its colours mean, and the evidence for a step."""

from typing import Any

from puzzles.puzzle import Puzzle
from puzzles.registry import puzzle_of
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.timeline import Timeline
from tui.frame import Panel, Row, Span
from tui.panels.frontier import frontier_rows
from tui.panels.rows import blank_rows, in_columns, paragraph

SAMPLE_WIDTH = 3
FEWEST_FRONTIER_ROWS = 4
"""Under the evidence, fewer rows of the frontier than this are not worth showing."""
MOST_GAPS = 2
"""The introduction has a blank row on each side of its legend, if there is room."""
HOW_TO_START = "Space runs, → steps, L has lessons."


def why_rows(
    timeline: Timeline[Any],
    position: int,
    scene: Scene,
    own_frontier: Panel | None,
    width: int,
    height: int,
) -> list[Row]:
    """Return the evidence for a step and the frontier, or an introduction if there are neither.

    `own_frontier` is the panel that the search's view supplies in place of ours, if it has one.
    """
    puzzle = puzzle_of(timeline.board)
    if position == 0:
        return _introduction(scene, puzzle, width, height, HOW_TO_START)

    evidence = [Row(f" {sentence.text}", sentence.tone) for sentence in scene.evidence]
    rows = in_columns(evidence, width, height)
    if own_frontier:
        rows += own_frontier(width, height - len(rows))
    elif timeline.tree.frontier_size(position) > 0:
        rows += _frontier_under(rows, timeline, position, width, height)
    if not rows:
        return _introduction(scene, puzzle, width, height)

    legend = legend_rows(scene, puzzle, width, height)
    gap = height - len(rows) - len(legend)
    return rows + blank_rows(gap) + legend if gap > 0 else rows


def _frontier_under(
    evidence: list[Row], timeline: Timeline[Any], position: int, width: int, height: int
) -> list[Row]:
    """Return as much of the frontier as fits under the evidence."""
    if not evidence:
        return frontier_rows(timeline, position, width, height)
    room = height - len(evidence) - 1
    if room < FEWEST_FRONTIER_ROWS:
        return []
    return [Row(""), *frontier_rows(timeline, position, width, room)[:room]]


def legend_rows(scene: Scene, puzzle: Puzzle[Any], width: int, height: int) -> list[Row]:
    """Return the key to a scene's colours: a sample cell of each kind, with its meaning."""
    rows = []
    for look, meaning in scene.legend or puzzle.display().legend():
        sample = Span(" " * SAMPLE_WIDTH, sample=look)
        rows.append(Row.of([Span(" "), sample, Span(f" {meaning}")]))
    return in_columns(rows, width, height)


def _introduction(
    scene: Scene, puzzle: Puzzle[Any], width: int, height: int, advice: str = ""
) -> list[Row]:
    """Return the rules, the legend and some advice. What does not fit comes last."""
    about = paragraph(scene.about or puzzle.about, width)
    advice_rows = paragraph(advice, width, "accent")
    room = height - len(about) - len(advice_rows)
    legend = legend_rows(scene, puzzle, width, room - MOST_GAPS)
    spare = room - len(legend)
    if spare >= MOST_GAPS:
        return [*about, Row(""), *legend, Row(""), *advice_rows]
    if spare == 1:
        return [*about, Row(""), *legend, *advice_rows]
    if spare < 0 and height > len(about) + MOST_GAPS:  # the advice can be seen without scrolling
        return about + advice_rows + legend
    return about + legend + advice_rows
