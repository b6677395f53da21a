"""The Why panel."""

from puzzles.shared.display.scene import Look, Role
from puzzles.shared.display.sentence import Sentence
from tests.tui.headless import using

PRUNED = Look(Role.PRUNED)


def samples_of(rows):
    return [span.sample for row in rows for span in row.parts if span.sample]


def test_why_has_the_introduction_then_the_evidence_or_the_frontier(scene_fields):
    scene_fields.update(about="All about it.", legend=[(PRUNED, "a sample")], evidence=())
    with using("maze", strategy="plain") as app:
        app.sees("All about it.", "a sample", "Space runs")
        assert samples_of(app.panel_rows) == [PRUNED]
        app.press("right right")
        app.sees("depth node")
        scene_fields["evidence"] = [Sentence("the working")]
        app.press("right")
        app.sees("the working")
        app.press("p")
        app.sees("Moves 0", "a sample")
        assert samples_of(app.panel_rows) == [PRUNED]
