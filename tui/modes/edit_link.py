"""Editing a link board."""

from core.board import Cell, spell
from core.link.rules import Link
from core.link.scenes import board_scene
from core.scene import Look, Mark, Role, Scene
from puzzles.build import NO_TILE
from puzzles.drafts import Draft
from tui.modes.edit import EditMode

LONGEST_TILE = 12


class LinkEditor(EditMode):
    instructions = "Enter or a click starts typing tiles. Drag a tile to copy it."
    enter_does = "Type"
    typed: str | None = None
    """The label so far, while keys are text."""
    _shown: tuple[Draft, Link] | None = None

    def scene(self) -> Scene:
        if not self._shown or self._shown[0] is not self.draft:
            board = self.draft.board()
            assert isinstance(board, Link)
            self._shown = self.draft, board
        scene = board_scene(self._shown[1])
        scene.mark(self._shown[1].connect or (), Mark.PICKED)
        if self.typed is not None:
            scene.overlay[self.cursor] = Look(Role.TILE, label=self.typed or "_", mark=Mark.HINT)
        return scene

    def guidance(self) -> str:
        if self.typed is None:
            return self.instructions
        keys = "Space: next cell. Enter: done. 0 is empty."
        return f"Tile at {spell(self.cursor)}: {self.typed}_   {keys}"

    def tools(self) -> dict[str, str]:
        settings = self.draft.settings
        return {
            "next_kind": "Next kind of tile here",
            "border": f"Border: {settings['border']}",
            "gravity": f"Gravity: {settings['gravity']}",
            "connect": f"Pair to connect: {settings.get('connect', 'none')}",
        }

    def type_key(self, key: str, character: str | None) -> bool:
        if self.typed is None:
            return False
        if key == "escape":
            self.typed = None
        elif key == "enter":
            self.settle()
        elif key in ("space", "tab"):
            self.settle()
            (row, column), (height, width) = self.cursor, self.draft.size
            if self.cursor != (height, width):
                self.cursor = (row, column + 1) if column < width else (row + 1, 1)
            self.typed = ""
        elif key == "backspace":
            self.typed = self.typed[:-1]
        elif character and (character.isprintable() or character == "\u200d"):  # joins emoji
            self.typed = (self.typed + character)[:LONGEST_TILE]
        else:
            return False
        return True

    def settle(self) -> None:
        typed, self.typed = self.typed, None
        if typed:
            self.change(self.draft.put([self.cursor], NO_TILE[0] if typed in NO_TILE else typed))

    def do_choose(self) -> None:
        self.typed = ""

    def click(self, cell: Cell) -> None:
        if self.draft.holds(cell):
            self.cursor, self.typed = cell, ""

    def drag(self, origin: Cell, cell: Cell) -> None:
        if self.draft.holds(origin) and self.draft.holds(cell):
            self.cursor = cell
            self.change(self.draft.put([cell], self.draft.at(origin)))

    def do_next_kind(self) -> None:
        """Go through the kinds on the board, and then a new one."""
        others = self.draft.put([self.cursor], self.draft.blank).rows
        kinds = sorted({tile for row in others for tile in row} - {self.draft.blank})
        fresh = next(str(n) for n in range(1, len(kinds) + 2) if str(n) not in kinds)
        cycle, now = [self.draft.blank, *kinds, fresh], self.draft.at(self.cursor)
        after = cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else cycle[1]
        self.change(self.draft.put([self.cursor], after))

    def do_border(self) -> None:
        border = "closed" if self.draft.settings["border"] == "open" else "open"
        self.change(self.draft.set(border=border, note=""))

    def do_gravity(self) -> None:
        gravity = "on" if self.draft.settings["gravity"] == "off" else "off"
        self.change(self.draft.set(gravity=gravity, note=""))

    def resized(self, size: Cell) -> Draft:
        return super().resized(size).set(connect="")

    async def do_connect(self) -> None:
        def read(text: str) -> Draft:
            draft = self.draft.set(connect=text.strip(), note="")
            draft.board()
            return draft

        question = "Pair to connect, as in 1,1 3,4 (leave it empty to clear the board)"
        if draft := await self.bench.ask(question, read, self.draft.settings.get("connect", "")):
            self.change(draft)
