"""The band that holds the sentence: the strongest thing on the screen, after the board."""

from collections.abc import Sequence

from puzzles.shared.display.sentence import Sentence
from tui.frame import Row, Span
from tui.panels.rows import wrapped

USUAL_LINES = 2
INDENT = 2
_EDGE_TONES = "good", "bad", "warning"


def band_rows(sentences: Sequence[Sentence], width: int, most_lines: int) -> list[Row]:
    """Give each sentence its own lines if there are enough, and otherwise run them on."""
    if not sentences:
        return []
    width -= INDENT + 1
    texts = [sentence.text[: max(0, width) * most_lines] for sentence in sentences]
    lines = [
        Span(line, "faint" if sentence.tone == "faint" else "strong")
        for text, sentence in zip(texts, sentences, strict=True)
        for line in wrapped(text, width)
    ]
    if len(lines) > USUAL_LINES + 1:
        lines = [Span(line, "strong") for line in wrapped(" ".join(texts), width)]
    tone = sentences[0].tone
    edge = Span("▌".ljust(INDENT), tone if tone in _EDGE_TONES else "accent")
    return [Row.of([edge, line]) for line in lines[:most_lines]]
