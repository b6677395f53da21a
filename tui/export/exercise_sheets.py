"""Writes exercises to print: a numbered sheet for each, and then the key on pages of its own."""

from collections.abc import Iterable, Sequence

from core.board import Cell
from core.words import format_cell
from puzzles.shared.exercises import MOST_EXPANSIONS, Exercise, Topic
from tui.export.markup import asset, tag, text
from tui.export.paper import grey_svg, printable_document

TASK = (
    "Carry out {strategy} by hand, from S to D. Write down each cell as it is expanded, S first "
    "and D last, with the frontier after it. You may not need every line. Then write the path "
    "from S, and its cost."
)


def exercise_sheets(topic: Topic, exercises: Sequence[Exercise], seed: int) -> bytes:
    """Return the whole file. Each sheet has all the rules, so it can be handed out alone."""
    numbered = list(enumerate(exercises, 1))
    sheets = [_sheet(topic, exercise, number) for number, exercise in numbered]
    answers = [_answer(topic, exercise, number) for number, exercise in numbered]
    title = topic.strategy.title
    again = f"gridlight exercises --strategy {topic.strategy.name} --seed {seed}"
    key = tag(
        "section",
        tag("h1", text(f"Key: {title}")),
        tag("p", text(f"Sheets 1 to {len(exercises)} of {again}"), css_class="small"),
        *answers,
        css_class="page key",
    )
    return printable_document(f"Exercises: {title}", [*sheets, key], asset("exercise_sheets.css"))


def _sheet(topic: Topic, exercise: Exercise, number: int) -> str:
    """Return a sheet. It leaves the seed out, as that would let a student print the key."""
    rules = [tag("p", tag("b", text(f"{rule.subject}. ")), text(rule.text)) for rule in topic.rules]
    maze = grey_svg(topic.scene(exercise, 0), f"The maze of exercise {number}")
    empty_lines = [(str(line), "", "") for line in range(1, MOST_EXPANSIONS + 1)]
    return tag(
        "section",
        tag(
            "header", tag("h1", text(f"Exercise {number}: {topic.strategy.title}")), _blank("Name")
        ),
        tag("p", text(TASK.format(strategy=topic.name_in_sentence))),
        tag("div", tag("figure", maze), tag("div", *rules, css_class="small"), css_class="problem"),
        _table(topic, empty_lines),
        tag("footer", _blank("Path"), _blank("Cost")),
        css_class="page sheet",
    )


def _blank(label: str) -> str:
    return tag("p", text(label), css_class="blank")


def _answer(topic: Topic, exercise: Exercise, number: int) -> str:
    lines = []
    for line, (node, frontier) in enumerate(exercise.expansions, 1):
        nodes = [tag("span", text(topic.format_node(waiting))) for waiting in frontier]
        lines.append((str(line), format_cell(node.cell), " ".join(nodes) or "empty"))
    maze = grey_svg(topic.scene(exercise, 0), f"The maze of exercise {number}")
    return tag(
        "article",
        tag("figure", tag("h2", text(f"Key to exercise {number}")), maze),
        tag(
            "div",
            _table(topic, lines),
            tag("p", text(f"Path: {_format_path(exercise.solution)}. Cost: {exercise.cost}.")),
        ),
        css_class="together",
    )


def _format_path(path: Iterable[Cell]) -> str:
    return " ".join(map(format_cell, path))


def _table(topic: Topic, lines: Iterable[Sequence[str]]) -> str:
    """Return the table of expansions, from lines of markup."""
    headings = "#", "Expanded", f"Frontier afterwards: {topic.notation}"
    head = tag("tr", *(tag("th", text(heading)) for heading in headings))
    rows = [tag("tr", *(tag("td", entry) for entry in line)) for line in lines]
    return tag("table", head, *rows)
