"""The footer, which drops whole entries when it is short of room."""

from textual.layout import WidgetPlacement
from textual.widgets import Footer


class WholeFooter(Footer):
    def process_layout(self, placements: list[WidgetPlacement]) -> list[WidgetPlacement]:
        kept = [each for each in placements if each.region.right <= self.app.size.width]
        if kept and kept[-1].widget.children:  # a group of keys, whose label did not fit
            kept.pop()
        return kept
