"""The Why panel: the working of a step, the frontier, a legend, and a line of counts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from puzzles.registry import puzzle_of
from puzzles.shared.display.scene import Role, Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.timeline import Timeline
from tui.frame import Panel, Row
from tui.panels.frontier import frontier_rows
from tui.panels.legend import entry_rows, present_entries
from tui.panels.rows import in_columns, paragraph, spaced
from tui.panels.stats import counts_in_words

FEWEST_FRONTIER_ROWS = 3
MOST_FRONTIER_ROWS = 9
SCENERY = Role.START, Role.DOOR, Role.REACHED, Role.WALL, Role.TARGET
"""Once a search has begun, the legend leaves out these cells, which speak for themselves."""


def why_rows(
    timeline: Timeline[Any],
    position: int,
    scene: Scene,
    own_frontier: Panel | None,
    width: int,
    height: int,
) -> list[Row]:
    """Return what explains a step, or an introduction if there is nothing to explain yet.

    `own_frontier` is the panel that the search's view supplies in place of ours, if it has one.
    The working always shows. The rest share the room that it leaves.
    """
    if position == 0:
        return _introduction(timeline, scene, width, height)
    evidence = [row for line in scene.evidence for row in _evidence_rows(line, width)]
    working = in_columns(evidence, width, height)
    counts = _counts_rows(counts_in_words(timeline, position), width)
    entries = [entry for entry in present_entries(scene) if entry[0].role not in SCENERY]
    legend = in_columns(entry_rows(entries), width, height // 3)

    spare = height - len(spaced([working, legend, counts])) - 1
    room = max(FEWEST_FRONTIER_ROWS, min(spare, MOST_FRONTIER_ROWS))
    frontier = (own_frontier or partial(frontier_rows, timeline, position))(width, room)
    rows = _fitted([working, frontier, legend, counts], height)
    return rows or _introduction(timeline, scene, width, height)


def _evidence_rows(line: Sentence, width: int) -> list[Row]:
    """Keep a line's spaces, which align its figures, unless it has to be wrapped."""
    if len(line.text) < width:
        return [Row(f" {line.text}", line.tone)]
    return paragraph(line.text, width, line.tone)


def _counts_rows(phrases: list[str], width: int) -> list[Row]:
    """Return one row with as many of the phrases as fit, or none if there are no phrases."""
    while len(phrases) > 1 and len(" · ".join(phrases)) >= width:
        phrases.pop()
    return [Row(f" {' · '.join(phrases)}", "faint")] if phrases else []


def _introduction(timeline: Timeline[Any], scene: Scene, width: int, height: int) -> list[Row]:
    """Say what the strategy and the puzzle are. The puzzle gets as many sentences as fit."""
    strategy = timeline.strategy
    method = paragraph(f"{strategy.title} {strategy.summary}.", width, "accent")
    legend = in_columns(entry_rows(present_entries(scene)), width, 1)
    sentences = (scene.about or puzzle_of(timeline.board).about).split(". ")
    for count in range(len(sentences), 0, -1):
        about = paragraph(". ".join(sentences[:count]).removesuffix(".") + ".", width)
        if len(spaced([about, method])) <= height:
            break
    if len(spaced([about, method, legend])) <= height:
        return spaced([about, method, legend])
    return _fitted([about, method], height)


def _fitted(sections: Sequence[list[Row]], height: int) -> list[Row]:
    """Join sections to fit a height. The blank rows go first, and then the last sections."""
    with_gaps = spaced(sections)
    if len(with_gaps) <= height:
        return with_gaps
    rows: list[Row] = []
    for section in sections:
        if not rows or len(rows) + len(section) <= height:
            rows += section
    return rows
