"""The help. Its first screen has the keys of the mode on show, and the rest follows."""

from collections.abc import Set
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from puzzles.shared.display.glossary import GLOSSARY
from tui.flows.controller import Controller
from tui.frame import Row, Span
from tui.keys import KEYS, Key, command_for, shown_key
from tui.panels.legend import SAMPLE_WIDTH
from tui.panels.rows import in_columns, paragraph, wrapped
from tui.screens.dialogs import ModalDialog
from tui.stage.bars import spread
from tui.stage.blocks import Wheel, centred, rows_block, take_bottom
from tui.stage.view import BlockView

WIDEST = 80
KEY_WIDTH = 8
TERM_WIDTH = 14
PALETTE = "palette"
ALWAYS = (("1 2 3", "Change puzzle", ""), ("Ctrl+P", "Find any action by name", PALETTE))
HABITS = (
    ", and . always go back and forward. Home and End do what < and > do, and Page Up and Page "
    "Down what [ and ] do. The mouse works on the board, the panels, the timeline, the footer "
    "and these keys."
)


class Help(ModalDialog[str]):
    """A click on a key closes the help with that key's command, as a tablet has no keys."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1,q", "finish(None)"),
        Binding("up", "scroll_by(-1)"),
        Binding("down", "scroll_by(1)"),
        Binding("pageup", "scroll_by(-20)"),
        Binding("pagedown,space", "scroll_by(20)"),
    ]

    def __init__(self, controller: Controller, offered: Set[str]) -> None:
        super().__init__("Help")
        self._controller = controller
        self._keys = [key for key in KEYS if _is_live(key, offered)]
        self._view = BlockView(self._repaint)
        self._top = 0

    def compose(self) -> ComposeResult:
        yield self._view

    def action_scroll_by(self, lines: int) -> None:
        self._top += lines
        self._repaint()

    def _turn_wheel(self, wheel: Wheel) -> None:
        self._top += wheel.direction[0]

    def _repaint(self) -> None:
        palette = self._controller.session.palette
        screen = self._view.size.region
        footer, room = take_bottom(screen, 1)
        rows = self._rows(min(WIDEST, room.width))
        page = centred(room, WIDEST, len(rows))
        self._top = max(0, min(self._top, len(rows) - page.height))
        keys = [Span(" Esc", "key", command="close"), Span(" Back", "faint", command="close")]
        more = [Span("↓", "key", command="more"), Span(" More ", "faint", command="more")]
        has_more = self._top + page.height < len(rows)
        bar = spread(keys, more if has_more else [], screen.width)
        text = rows_block(page, rows[self._top :], palette, "surface", self._follow)
        blocks = [
            text._replace(wheel=self._turn_wheel),
            rows_block(footer, [bar], palette, "surface", self._follow),
        ]
        self._view.show(blocks, palette)

    def _follow(self, target: int | str) -> None:
        if target == "more":
            self.action_scroll_by(20)
        else:
            self.action_finish(None if target == "close" else str(target))

    def _rows(self, width: int) -> list[Row]:
        puzzle = self._controller.session.tab.puzzle
        scene = self._controller.content().frame.panes[0].scene
        usual = _key_rows([key for key in self._keys if not key.is_rare])
        usual += [_key_row(*entry) for entry in ALWAYS]
        rare = _key_rows([key for key in self._keys if key.is_rare])
        legend = [
            Row.of([Span(" "), Span(" " * SAMPLE_WIDTH, sample=look), Span(f" {meaning}")])
            for look, meaning in scene.legend or puzzle.display().legend()
        ]
        return [
            Row(f" Help: {self._controller.mode.title}", "brand"),
            *paragraph(scene.about or puzzle.about, width),
            *_section("Keys", in_columns(usual, width, height=1)),
            *_section("Colours", in_columns(legend, width, height=1)),
            *_section("More keys", in_columns(rare, width, height=1)),
            *paragraph(HABITS, width, "faint"),
            *_section("Words", _glossary_rows(width)),
            Row(""),
        ]


def _is_live(key: Key, offered: Set[str]) -> bool:
    """Return whether a key has something to say, and would run its command just now."""
    main_key = key.keys.partition(",")[0]
    return bool(key.help and main_key) and command_for(main_key, offered) == key.command


def _section(heading: str, rows: list[Row]) -> list[Row]:
    return [Row(""), Row(f" {heading}", "heading"), *rows] if rows else []


def _key_row(key: str, meaning: str, command: str) -> Row:
    shown = Span(f" {key:<{KEY_WIDTH}}", "key", command=command)
    return Row.of([shown, Span(meaning, command=command)])


def _row_of_pair(key: Key) -> Row:
    back = Span(f" {shown_key(key.opposite)}", "key", command=key.opposite)
    width = KEY_WIDTH - len(back.text)
    forward = Span(f" {shown_key(key.command):<{width}}", "key", command=key.command)
    return Row.of([back, forward, Span(key.label, command=key.command)])


def _key_rows(keys: list[Key]) -> list[Row]:
    """Return a row for each key. Two that go opposite ways share one."""
    opposites = {key.opposite for key in keys}
    rows = []
    for key in keys:
        if key.opposite:
            rows.append(_row_of_pair(key))
        elif key.command not in opposites:
            rows.append(_key_row(shown_key(key.command), key.help, key.command))
    return rows


def _glossary_rows(width: int) -> list[Row]:
    rows = []
    for term, meaning in GLOSSARY.items():
        for number, line in enumerate(wrapped(meaning, width - TERM_WIDTH - 2)):
            label = "" if number else term
            rows.append(Row.of([Span(f" {label:<{TERM_WIDTH}}", "strong"), Span(line)]))
    return rows
