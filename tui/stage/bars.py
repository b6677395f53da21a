"""The rows of the title bar and of the footer."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from tui.drawing.text import clipped
from tui.frame import MENU_MARK, Row, Span
from tui.keys import KEY_OF, shown_key

MOST_FOOTER_ENTRIES = 9
WIDTH_FOR_WIDE_GAPS = 100
LEAST_WIDTH_FOR_NAME = 70


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in spans)


def spread(left: Sequence[Span], right: Sequence[Span], width: int) -> Row:
    """Return a row with some spans at each end."""
    gap = Span(" " * (width - width_of(left) - width_of(right)))
    return Row.of([*left, gap, *right])


def title_row(puzzles: Sequence[str], current: str, heading: str, corner: Span, width: int) -> Row:
    """Return the app's name, the puzzles, the board's heading, and some words in the corner."""
    left = [Span(" Gridlight ", "brand")] if width >= LEAST_WIDTH_FOR_NAME else []
    for number, name in enumerate(puzzles, 1):
        tone = "current" if name == current else "faint"
        left.append(Span(f" {number} {name.title()} ", tone, command=f"puzzle {number}"))
    room = max(0, width - width_of(left) - len("    "))
    if cell_len(heading) + cell_len(corner.text) > room:
        heading = heading.rpartition(" · ")[0] or heading  # its place in the set goes first
    heading = clipped(heading, max(room - cell_len(corner.text), room // 2))
    left.append(Span(f" {heading}  ", command="list"))
    words = _shortened(corner.text, room - cell_len(heading))
    return spread(left, [corner._replace(text=f"{words} ")], width)


def _shortened(words: str, width: int) -> str:
    """Cut words short, but keep the mark that says that they open a menu."""
    if words.endswith(MENU_MARK):
        return clipped(words.removesuffix(MENU_MARK), width - len(MENU_MARK)) + MENU_MARK
    return clipped(words, width)


def footer_entry(command: str) -> list[Span]:
    """Return a command's key and label. A click on any part of them runs something."""
    key = KEY_OF[command]
    spans = [
        Span(shown_key(command), "key", command=command),
        Span(f" {key.label}", "faint", command=command),
    ]
    if key.opposite:
        spans.insert(0, Span(shown_key(key.opposite), "key", command=key.opposite))
    return spans


def footer_row(entries: Sequence[Sequence[Span]], width: int) -> Row:
    """Return as many whole entries as fit, and Help at the far end."""
    help_entry = footer_entry("help")
    gap = Span("   " if width >= WIDTH_FOR_WIDE_GAPS else "  ")
    spans = [Span(" ")]
    for entry in entries[:MOST_FOOTER_ENTRIES]:
        if width_of([*spans, *entry, gap, *help_entry]) > width:
            break
        spans += [*entry, gap]
    margin = Span(" " if width_of([*spans, *help_entry]) < width else "")
    return spread(spans, [*help_entry, margin], width)
