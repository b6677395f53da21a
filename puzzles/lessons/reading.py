"""From a Markdown file to pages, each with its text and its settings. Nothing in it is ever run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.words import join_words
from puzzles.shared.errors import BoardError
from puzzles.shared.text.encoding import UNICODE, decode
from puzzles.shared.text.lines import open_file, split_lines

VERSION = 1
SETTINGS = "format", "board", "strategy", "heuristic", "weight", "rival", "panel", "run to", "ask"
SETTINGS_FENCE, BOARD_FENCE = "gridlight", "board"
MOST_LINES = 20_000


class Located(NamedTuple):
    line: int
    text: str


@dataclass
class Page:
    line: int
    title: str
    text: list[Located] = field(default_factory=list)
    settings: dict[str, Located] = field(default_factory=dict)
    drawn_board: Located | None = None
    code_lines: set[int] = field(default_factory=set)
    """The lines of its code samples, which are shown exactly as they are."""


@dataclass
class Script:
    """A lesson as it is written, and the mistakes that have been found in it."""

    source: str
    title: str = ""
    summary: str = ""
    pages: list[Page] = field(default_factory=list)
    mistakes: list[BoardError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What had to be assumed, in reading it or its boards."""

    def blame(self, line: int, message: str) -> None:
        self.mistakes.append(BoardError(self.source, line, message))


def markdown_parser() -> MarkdownIt:
    """With HTML off, so that text such as <name> stays text."""
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def not_one_of(word: str, what: str, known: "list[str] | tuple[str, ...]") -> str:
    nearest = get_close_matches(word, known, 1, 0.75)
    cure = f"Did you mean {nearest[0]}?" if nearest else f"Use {join_words(known, 'or')}."
    return f"{word[:40]!r} is not {what}. {cure}"


def read_script(path: str) -> Script:
    """Raises `BoardError` only for a file that cannot be read at all."""
    script, opening, lines = Script(path), Page(1, ""), []

    def note_encoding(name: str) -> None:
        if name not in UNICODE:
            script.notes.append(f"{path}: assuming that it is in {name}. If not, save it as UTF-8.")

    with open_file(path) as stream:
        for number, text in split_lines(decode(stream, None, note_encoding), path):
            if number > MOST_LINES:
                raise BoardError(path, number, "this is too long for a lesson. Split it.")
            lines.append(text.replace("\xa0", " "))
    for first, last, token, inner in _blocks(lines):
        page = script.pages[-1] if script.pages else opening
        fence = token.info.strip().lower() if token.type == "fence" else None
        if token.tag == "h1" and not (script.title or script.pages):
            script.title = inner
        elif token.tag in ("h1", "h2"):
            script.pages.append(Page(first, inner))
        elif fence in (SETTINGS_FENCE, BOARD_FENCE):
            if not lines[last - 1].strip().startswith(token.markup) or last == first:
                script.blame(
                    first, f"this block is never closed. End it with a line of {token.markup}."
                )
            elif fence == SETTINGS_FENCE:
                _read_settings(script, page, first, token.content)
            elif page.drawn_board:
                script.blame(first, "this page has a board already. Start another page with ##.")
            else:
                page.drawn_board = Located(first, token.content)
        else:
            if fence and get_close_matches(fence, [SETTINGS_FENCE], 1, 0.75):
                script.blame(first, not_one_of(fence, "a kind of block", [SETTINGS_FENCE]))
            if token.type in ("fence", "code_block"):
                page.code_lines.update(range(first, last + 1))
            page.text += [Located(n, lines[n - 1]) for n in range(first, last + 1)]
            page.text.append(Located(last, ""))
    _take_opening(script, opening)
    return script


def _blocks(lines: list[str]) -> Iterator[tuple[int, int, Token, str]]:
    """Each outermost block: its first and last lines, its opening token, and a heading's text."""
    tokens = markdown_parser().parse("\n".join(lines) + "\n")
    for index, token in enumerate(tokens):
        if token.level == 0 and token.map:
            inner = tokens[index + 1].content if token.type == "heading_open" else ""
            yield token.map[0] + 1, min(token.map[1], len(lines)), token, inner


def _read_settings(script: Script, page: Page, fence_line: int, text: str) -> None:
    for number, line in enumerate(text.split("\n"), fence_line + 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        name, *rest = re.split("[:：]", line, maxsplit=1)
        name, value = " ".join(re.split(r"[\s_-]+", name.strip().lower())), "".join(rest).strip()
        if not value:
            script.blame(number, "this is not a setting. Write a name and a value: strategy: astar")
        elif name not in SETTINGS:
            script.blame(number, not_one_of(name, "a setting", SETTINGS))
        elif name in page.settings:
            script.blame(number, f"{name} is set twice on this page. Remove one.")
        elif name == "format" and value != str(VERSION):
            script.blame(
                number, f"this Gridlight reads only format {VERSION} of lessons. Update it."
            )
        else:
            page.settings[name] = Located(number, value)


def _take_opening(script: Script, opening: Page) -> None:
    """What comes before the first page is the summary, and any settings there are that page's."""
    script.summary = " ".join(text for _, text in opening.text if text)
    if not script.title:
        script.blame(1, "the lesson has no title. Start it with a line such as: # My lesson")
    if not script.pages:
        script.blame(1, "the lesson has no pages. Start each with a line such as: ## The frontier")
        return
    first = script.pages[0]
    first.settings = opening.settings | first.settings
    first.drawn_board = first.drawn_board or opening.drawn_board
