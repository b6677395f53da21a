"""A user's search at one step: the puzzle's own picture, with their code's side of the story."""

from dataclasses import replace
from textwrap import wrap
from typing import Any, Self

from core.board import Cell
from core.search.events import Event, SearchStep
from puzzles.shared.display.extra_panels import ExtraPanel
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.view import View
from puzzles.usercode.watch.panels import output_panel, queue_panel, source_panel
from puzzles.usercode.watch.transcript import Caption, Transcript
from puzzles.usercode.world import Route, World

ABOUT = (
    "This is your own code. The Code panel shows the current line, Why your queue, and "
    "Output what you print. Press ! for the next suspect step, marked ▲."
)
ABOUT_PLAIN = (
    "The screen names cells as (row, column), counting from 1. "
    "In A*, h is your priority less g, or 0 where your queue shows none."
)
PLAIN_CAUTION = "The screen counts cells from 1."
LONGEST_QUOTE = 200
QUOTE_WIDTH = 36
MOST_QUOTE_ROWS = 3


class OwnSearchView(View[Any]):
    """This wraps the puzzle's view, which draws the board, and adds sentences and panels."""

    warnings = frozenset(
        {SearchStep.MISQUEUED, SearchStep.REPEATED, SearchStep.TOO_DEAR, SearchStep.FAULT}
    )

    def __init__(self, puzzle_view: View[Any], world: World, transcript: Transcript) -> None:
        super().__init__(puzzle_view.board, puzzle_view.strategy)
        self.tree = puzzle_view.tree
        self.cell_texts = puzzle_view.cell_texts
        self.has_richer_states = puzzle_view.has_richer_states
        self.transcript = transcript
        self._puzzle_view = puzzle_view
        self._world = world

    def copy(self) -> Self:
        twin = type(self)(self._puzzle_view.copy(), self._world, self.transcript)
        twin.position = self.position
        return twin

    def play_to(self, position: int) -> None:
        self._puzzle_view.play_to(position)
        self.position = position

    @property
    def caption(self) -> Caption | None:
        """The caption of the current event."""
        return self.transcript.captions[self.position - 1] if self.position else None

    def scene(self) -> Scene:
        self._puzzle_view.cell_text = self.cell_text
        scene = self._puzzle_view.scene()
        route = self._returned_route()
        if route:
            scene = self._world.draw(route, scene)
        return replace(scene, about=self._about(), evidence=self._evidence())

    def _about(self) -> str:
        if self.transcript.shape:
            return f"Found {self.transcript.shape}. {ABOUT} {ABOUT_PLAIN}"
        return f"{ABOUT} {self._world.about}" if self.transcript.is_for_a_course else ABOUT

    def _is_at(self, *steps: SearchStep) -> bool:
        event = self.event
        return event is not None and event[0] in steps

    def _returned_route(self) -> Route | None:
        """Return the path that the search gave, if this is its last step."""
        grade = self.transcript.grade
        if grade and self._is_at(SearchStep.RETURN, SearchStep.FAULT):
            return grade.route
        return None

    def _evidence(self) -> list[Sentence]:
        """Quote the current line of the user's code, and add any caution about this step."""
        line = self.caption.line if self.caption else None
        if not line:
            return []
        source_lines = self.transcript.source.split("\n")
        code = source_lines[line - 1] if line <= len(source_lines) else ""
        rows = wrap(f"{line}: {code.strip()[:LONGEST_QUOTE]}", QUOTE_WIDTH, subsequent_indent="  ")
        evidence = [Sentence(row, "strong") for row in rows[:MOST_QUOTE_ROWS]]
        is_plain = bool(self.transcript.shape)
        caution = PLAIN_CAUTION if is_plain else self._world.caution
        if self._is_at(SearchStep.PRINT) and caution:
            evidence.append(Sentence(caution, "warning"))
        if self._returned_route() and not is_plain:
            remark = wrap(self._world.about_counts, QUOTE_WIDTH)
            evidence += [Sentence(row, "faint") for row in remark]
        return evidence

    def extra_panels(self) -> dict[str, ExtraPanel]:
        return {
            "Code": source_panel(self.transcript, self.caption),
            "Frontier": queue_panel(self.transcript, self.caption, self._node_label),
            "Output": output_panel(self.transcript, self.position),
        }

    def explain(self, event: Event) -> str:
        return self.caption.text if self.caption else ""

    def label(self, event: Event) -> str:
        return self._puzzle_view.label(event)

    def node_label(self, node: int) -> str:
        return self._puzzle_view.node_label(node)

    def _node_label(self, number: int) -> str:
        """Label a node as the puzzle would if an event had just opened it."""
        node = self.transcript.nodes[number]
        subject = self._world.subject(node.state, node.action)
        label = self.label((SearchStep.OPEN, subject, 0, node.g, node.g))
        return f"{label} {self._world.beyond_subject(node.state)}".rstrip()

    def touches(self, cell: Cell) -> bool:
        return self._puzzle_view.touches(cell)
