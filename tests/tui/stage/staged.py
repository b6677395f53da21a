"""A headless session with its stage, for tests of the layout and of clicks on words."""

from textual.geometry import Offset, Size

from tui.stage.stage import Stage


class Staged:
    def __init__(self, app, size=(80, 24)):
        self.app = app
        self.size = Size(*size)
        self.ran = []
        """The commands that clicks have asked for."""
        self.stage = Stage(app.controller, self.ran.append)

    @property
    def blocks(self):
        blocks = self.stage.blocks(self.app.controller.content(), self.size)
        return [block for block in blocks if block.region.area]

    @property
    def lines(self):
        lines = [""] * self.size.height
        for block in sorted(self.blocks, key=lambda block: block.region.x):
            for y, line in zip(block.region.line_range, block.lines, strict=False):
                text = "".join(segment.text for segment in line)
                lines[y] = lines[y].ljust(block.region.x) + text
        return lines

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The text, however its lines are broken."""
        return " ".join(self.text.replace("▌", " ").split())

    def click_at(self, x, y):
        point = Offset(x, y)
        block = next(block for block in self.blocks if block.region.contains_point(point))
        if gesture := block.press(point):
            gesture.release(point)

    def click_on(self, words):
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        self.click_at(line.index(words), y)
