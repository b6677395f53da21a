"""An author's own question, which `ask: choice` makes from the page's task list."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from markdown_it.tree import SyntaxTreeNode

from core.search.events import Work
from puzzles.lessons.figures import lines_with_figures
from puzzles.lessons.mistakes import MistakeError
from puzzles.lessons.quiz import Feedback, Quiz
from puzzles.lessons.reading import markdown_parser
from puzzles.lessons.script import Located, Page
from puzzles.shared.display.timeline import Timeline

CHOICE = "choice"
USUAL_PROMPT = "Choose an answer."
_BOX = re.compile(r"\[([ xX]?)\]")


class _Item(NamedTuple):
    """An item of a task list is one answer that the learner can choose."""

    line: int
    text: str
    explanation: str
    is_right: bool


def asks_own_question(page: Page) -> bool:
    return "ask" in page.settings and page.settings["ask"].word == CHOICE


def take_own_question(page: Page, timelines: Sequence[Timeline[Any]]) -> Work[tuple[Page, Quiz]]:
    """Return a page's question, and the page without it. The paragraph before the list asks it."""
    lines = yield from lines_with_figures(page, timelines)
    source = "".join(f"{line.text}\n" for line in lines)
    blocks = SyntaxTreeNode(markdown_parser().parse(source)).children
    task_list = _only_task_list(page, blocks, lines)
    items = [_read_item(node, lines[_span(node).start].line) for node in task_list.children]
    _check_items(items)

    prompt = USUAL_PROMPT
    first_block = task_list
    before = task_list.previous_sibling
    if before and before.type == "paragraph":
        prompt = _one_line(_plain_text(before))
        first_block = before
    rest = page.text[: _span(first_block).start] + page.text[_span(task_list).stop :]
    return replace(page, text=rest), _quiz_of(prompt, items)


def _span(block: SyntaxTreeNode) -> range:
    """Return the indexes of a block's lines."""
    assert block.map
    return range(*block.map)


def _only_task_list(
    page: Page, blocks: list[SyntaxTreeNode], lines: list[Located]
) -> SyntaxTreeNode:
    task_lists = [block for block in blocks if _is_task_list(block)]
    if not task_lists:
        cure = "Start each answer with - [ ], and the right one with - [x]."
        raise MistakeError(page.settings["ask"].line, "this page has no task list to ask.", cure)
    if len(task_lists) > 1:
        line = lines[_span(task_lists[1]).start].line
        cure = "Indent an answer's explanation, or start another page with ##."
        raise MistakeError(line, "this page has a task list already.", cure)
    return task_lists[0]


def _is_task_list(block: SyntaxTreeNode) -> bool:
    is_list = block.type in ("bullet_list", "ordered_list")
    return is_list and any(_BOX.match(_plain_text(item)) for item in block.children)


def _plain_text(node: SyntaxTreeNode) -> str:
    """Return the words of some Markdown without its marks, and with its lines kept apart."""
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if not node.children:
        return node.content if node.token else ""
    separator = "\n" if node.block and node.type != "inline" else ""
    return separator.join(_plain_text(child) for child in node.children)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _read_item(node: SyntaxTreeNode, line: int) -> _Item:
    first_line, _, further_lines = _plain_text(node).partition("\n")
    box = _BOX.match(first_line)
    if not box:
        raise MistakeError(line, "this answer has no box.", "Start it with - [ ] or - [x].")
    text = _one_line(first_line[box.end() :])
    if not text:
        raise MistakeError(line, "this answer is empty.", "Write it on the line of its box.")
    return _Item(line, text, _one_line(further_lines), is_right=box[1].lower() == "x")


def _check_items(items: list[_Item]) -> None:
    if len(items) == 1:
        raise MistakeError(items[0].line, "this question has only one answer.", "Add another.")
    right = [item for item in items if item.is_right]
    if not right:
        raise MistakeError(items[0].line, "no answer is marked as right.", "Mark one with [x].")
    if len(right) > 1:
        cause = "more than one answer is marked as right."
        raise MistakeError(right[1].line, cause, "Mark only one with [x].")
    seen = set()
    for item in items:
        if item.text in seen:
            cause = f"two answers both read {item.text[:40]!r}."
            raise MistakeError(item.line, cause, "Change or remove one.")
        seen.add(item.text)


def _quiz_of(prompt: str, items: list[_Item]) -> Quiz:
    [answer] = (index for index, item in enumerate(items) if item.is_right)
    right = items[answer]

    def mark(choice: int) -> Feedback:
        chosen = items[choice]
        return Feedback(chosen.is_right, chosen.explanation or right.explanation)

    return Quiz(prompt, [item.text for item in items], mark, answer, is_authored=True)
