"""The editor's panel: its tools, and under them the board's size, name and rules."""

from collections.abc import Sequence

from rich.cells import cell_len

from puzzles.shared.editor import Editor, Rule, Tool
from tui.drawing.text import clipped
from tui.frame import Row, Span
from tui.keys import shown_key

CLEAR = "clear"
CLEAR_LABEL = "Clear the board"
SAMPLE = " " * 4
TITLE_WIDTH = 15
VALUE_WIDTH = 20
"""With its title, a value must fit a menu that leaves the board in view."""


def command_of(entry: Tool | Rule) -> str:
    """Return the name of the command that takes up a tool, or changes a rule."""
    return f"tool {entry.title}" if isinstance(entry, Tool) else f"rule {entry.title}"


def rule_menu(editor: Editor) -> dict[str, str]:
    """Return the label of each rule, by its command. The setting of the tool in hand is first."""
    setting = editor.tool.setting
    rules = [setting, *editor.rules()] if setting else editor.rules()
    menu = {command_of(rule): f"{rule.title:<{TITLE_WIDTH}}{_value_of(rule)}" for rule in rules}
    menu[CLEAR] = CLEAR_LABEL.ljust(TITLE_WIDTH + VALUE_WIDTH)  # as wide as the panel under it
    return menu


def tool_rows(editor: Editor, width: int, height: int) -> list[Row]:
    """Return a line for each tool and rule, or run them on where the panel is too flat."""
    tools = [
        _tool_row(tool, is_in_hand=index == editor.tool_index)
        for index, tool in enumerate(editor.tools())
    ]
    heading = [Span(" Rules ", "heading"), Span(shown_key("edit_rules"), "key")]
    rules = [_rule_row(rule, TITLE_WIDTH) for rule in editor.rules()]
    clear = Row(f" {CLEAR_LABEL}", "faint", CLEAR)
    rows = [*tools, Row(""), Row.of(heading, "edit_rules"), *rules, clear]
    if len(rows) <= height:
        return rows
    short_rules = [_rule_row(rule, len(rule.title) + 1) for rule in editor.rules()]
    return [*_run_on(tools, width), *_run_on([*short_rules, clear], width)]


def _tool_row(tool: Tool, *, is_in_hand: bool) -> Row:
    tone = "current" if is_in_hand else ""
    spans = [
        Span("▸" if is_in_hand else " ", tone),
        Span(SAMPLE, sample=tool.sample),
        Span(f" {tool.title} ", tone),
    ]
    if tool.setting:
        spans.append(Span(f" {tool.setting.value} ", "button", command=command_of(tool.setting)))
    return Row.of(spans, command_of(tool))._replace(tone=tone)


def _rule_row(rule: Rule, title_width: int) -> Row:
    title = Span(f" {rule.title:<{title_width}}", "faint")
    return Row.of([title, Span(_value_of(rule))], command_of(rule))


def _value_of(rule: Rule) -> str:
    return clipped(rule.value, VALUE_WIDTH) or "none"


def _run_on(entries: Sequence[Row], width: int) -> list[Row]:
    """Put as many entries on each line as fit. A click on each still does what it did."""
    lines: list[list[Span]] = []
    room = 0
    for entry in entries:
        if cell_len(entry.text) > room:
            lines.append([])
            room = width
        lines[-1] += [
            span._replace(command=span.command or str(entry.target)) for span in entry.parts
        ]
        lines[-1].append(Span(" "))
        room -= cell_len(entry.text) + 1
    return [Row.of(line[:-1]) for line in lines]
