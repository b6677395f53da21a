"""The warning that stays on the screen for as long as some work cannot be kept."""

from textual.widgets import Static

from tui.drawing.palette import Palette
from tui.widgets.tones import toned


class WarningBar(Static):
    """The bar takes up room only while it has something to say."""

    DEFAULT_CSS = "WarningBar { display: none; height: auto; max-height: 30%; padding: 0 1; }"
    ALLOW_SELECT = False
    _shown: object = None

    def show(self, warning: str, palette: Palette) -> None:
        self.display = bool(warning)
        if warning and (warning, palette) != self._shown:
            self._shown = warning, palette
            self.update(toned(f"▲ {warning}", "bad", palette))
