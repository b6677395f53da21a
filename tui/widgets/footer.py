"""The footer, which drops whole entries when it is short of room."""

from textual.layout import WidgetPlacement
from textual.widgets import Footer


class WholeFooter(Footer):
    def process_layout(self, placements: list[WidgetPlacement]) -> list[WidgetPlacement]:
        width = self.app.size.width
        kept = [placement for placement in placements if placement.region.right <= width]
        if kept and kept[-1].widget.children:  # a group of keys, whose label did not fit
            kept.pop()
        return kept
