"""A user's search at one step: the puzzle's own picture, with their code's side of the story."""

from dataclasses import replace
from textwrap import wrap
from typing import Any, Self

from core.board import Cell
from core.search.events import Event, SearchStep
from core.words import Sentence
from puzzles.shared.display.extra_panels import ExtraPanel
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.view import View
from puzzles.usercode.search.panels import output_panel, queue_panel, source_panel
from puzzles.usercode.search.transcript import Note, Transcript
from puzzles.usercode.world import World

ABOUT = (
    "This is your own code. The Code panel shows the current line, Frontier your queue, and "
    "Output what you print. Press ! for the next suspect step, marked ▲."
)


class OwnSearchView(View[Any]):
    warnings = frozenset(
        {SearchStep.MISQUEUED, SearchStep.REPEATED, SearchStep.TOO_DEAR, SearchStep.FAULT}
    )

    def __init__(self, inner: View[Any], world: World, transcript: Transcript) -> None:
        super().__init__(inner.board, inner.strategy)
        self.inner, self.tree, self.world, self.transcript = inner, inner.tree, world, transcript
        self.cell_texts = inner.cell_texts

    def copy(self) -> Self:
        twin = type(self)(self.inner.copy(), self.world, self.transcript)
        twin.position = self.position
        return twin

    def play_to(self, position: int) -> None:
        self.inner.play_to(position)
        self.position = position

    @property
    def note(self) -> Note | None:
        return self.transcript.notes[self.position - 1] if self.position else None

    def scene(self) -> Scene:
        self.inner.cell_text = self.cell_text
        scene, event, verdict = self.inner.scene(), self.event, self.transcript.verdict
        if (
            event
            and event[0] in (SearchStep.RETURN, SearchStep.FAULT)
            and verdict
            and verdict.route
        ):
            scene = self.world.draw(verdict.route, scene)
        return replace(scene, about=f"{ABOUT} {self.world.about}", evidence=self._evidence())

    def _evidence(self) -> list[Sentence]:
        if not (self.note and self.note.line):
            return []
        source = self.transcript.source.split("\n")[self.note.line - 1 : self.note.line]
        code = f"{self.note.line}: {''.join(source).strip()[:200]}"
        lines = [Sentence(part, "strong") for part in wrap(code, 36, subsequent_indent="  ")[:3]]
        if self.event and self.event[0] is SearchStep.PRINT and self.world.caution:
            lines.append(Sentence(self.world.caution, "warning"))
        return lines

    def extra_panels(self) -> dict[str, ExtraPanel]:
        return {
            "Code": source_panel(self.transcript, self.note),
            "Frontier": queue_panel(self.transcript, self.note, self.node_label),
            "Output": output_panel(self.transcript, self.position),
        }

    def explain(self, event: Event) -> str:
        return self.note.text if self.note else ""

    def label(self, event: Event) -> str:
        return self.inner.label(event)

    def node_label(self, number: int) -> str:
        state, action, g = self.transcript.nodes[number]
        return self.label((SearchStep.OPEN, self.world.subject(state, action), 0, g, g))

    def touches(self, cell: Cell) -> bool:
        return self.inner.touches(cell)
