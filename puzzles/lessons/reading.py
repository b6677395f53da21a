"""Reading a Markdown file as pages, each with its text and settings. Nothing in it is ever run."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.board import RuleError
from puzzles.lessons.comments import without_comments
from puzzles.lessons.mistakes import likely_meant, not_one_of
from puzzles.lessons.script import Located, Page, Script
from puzzles.shared.errors import BoardError
from puzzles.shared.text.encoding import UNICODE, decode
from puzzles.shared.text.lines import open_file, split_lines

VERSION = 1
SETTINGS = (
    "format",
    "board",
    "strategy",
    "heuristic",
    "weight",
    "rival",
    "panel",
    "run to",
    "ask",
    "ties",
)
SETTINGS_FENCE = "gridlight"
BOARD_FENCE = "board"
PAGE_HEADINGS = "h1", "h2"
MOST_LINES = 20_000
NO_BREAK_SPACE = "\xa0"


class _Block(NamedTuple):
    """A block is an outermost piece of Markdown, such as a heading, a paragraph or a fence."""

    token: Token
    lines: list[Located]
    heading: str
    """The text of a heading, without its marks."""

    @property
    def first_line(self) -> int:
        return self.lines[0].line

    @property
    def language(self) -> str:
        return _language_of(self.token)

    @property
    def is_closed(self) -> bool:
        """Whether a fence has its closing marks."""
        last_text = self.lines[-1].text.strip()
        return len(self.lines) > 1 and last_text.startswith(self.token.markup)


def _language_of(token: Token) -> str:
    """Return the word that follows a fence's opening marks."""
    return token.info.strip().lower() if token.type == "fence" else ""


def markdown_parser() -> MarkdownIt:
    """Return a parser that has HTML turned off, so that text such as <name> stays text."""
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def read_script(path: str) -> Script:
    """Read a lesson and note its mistakes. Only a file that cannot be read raises `BoardError`."""
    script = Script(path)
    opening = Page(1, "")  # This holds whatever comes before the first page.
    page = opening
    for block in _blocks(script, _shown_lines(script, _read_lines(script))):
        if block.token.tag == "h1" and not script.title and not script.pages:
            script.title = block.heading
        elif block.token.tag in PAGE_HEADINGS:
            page = Page(block.first_line, block.heading)
            script.pages.append(page)
        elif block.language in (SETTINGS_FENCE, BOARD_FENCE):
            _add_fence(script, page, block)
        else:
            _add_text(script, page, block)
    _use_opening(script, opening)
    _check_is_whole(script)
    return script


def _read_lines(script: Script) -> list[Located]:
    path = script.source

    def note_encoding(name: str) -> None:
        if name not in UNICODE:
            script.notes.append(f"{path}: assuming that it is in {name}. If not, save it as UTF-8.")

    lines = []
    with open_file(path) as stream:
        for number, text in split_lines(decode(stream, None, note_encoding), path):
            if number > MOST_LINES:
                raise BoardError(path, number, "this is too long for a lesson.", "Split it.")
            lines.append(Located(number, text.replace(NO_BREAK_SPACE, " ")))
    return lines


def _shown_lines(script: Script, lines: list[Located]) -> list[Located]:
    """Take out the comments, none of which can hide a page, a board or a block of settings.

    Lessons of this format were first read without comments, and they must keep all of those.
    """
    parser = markdown_parser().disable("inline")
    cuts = {0, len(lines)}
    for token in parser.parse("".join(f"{line.text}\n" for line in lines)):
        is_ours = token.tag in PAGE_HEADINGS or _language_of(token) in (SETTINGS_FENCE, BOARD_FENCE)
        if is_ours and token.level == 0 and token.map:
            cuts.update(token.map)
    shown = []
    for start, stop in pairwise(sorted(cuts)):
        shown += without_comments(script, lines[start:stop])
    return shown


def _blocks(script: Script, lines: list[Located]) -> Iterator[_Block]:
    tokens = markdown_parser().parse("".join(f"{line.text}\n" for line in lines))
    for index, token in enumerate(tokens):
        _warn_of_images(script, token, lines)
        if token.level == 0 and token.map:
            start, stop = token.map
            heading = tokens[index + 1].content if token.type == "heading_open" else ""
            yield _Block(token, lines[start:stop], heading)


def _warn_of_images(script: Script, token: Token, lines: list[Located]) -> None:
    if not token.map:
        return
    index = token.map[0]
    for child in token.children or []:
        if child.type in ("softbreak", "hardbreak"):
            index += 1
        elif child.type == "image" or (child.type == "text" and "<img " in child.content.lower()):
            warning = "a lesson cannot show an image. Draw a board, or describe it in words."
            script.warn(lines[min(index, token.map[1] - 1)].line, warning)


def _add_text(script: Script, page: Page, block: _Block) -> None:
    if likely_meant(block.language, [SETTINGS_FENCE]):
        error = not_one_of(block.language, "a kind of block", [SETTINGS_FENCE])
        script.blame(block.first_line, error.cause, error.cure)
    if block.token.type in ("fence", "code_block"):
        page.code_lines.update(located.line for located in block.lines)
    page.text += block.lines
    page.text.append(Located(block.lines[-1].line, ""))  # A blank line keeps blocks apart.


def _add_fence(script: Script, page: Page, block: _Block) -> None:
    """Add a block of settings, or a drawn board, to the page."""
    line = block.first_line
    if not block.is_closed:
        cure = f"End it with a line of {block.token.markup}."
        script.blame(line, "this block is never closed.", cure)
    elif block.language == SETTINGS_FENCE:
        _add_settings(script, page, block)
    elif page.drawn_board:
        script.blame(line, "this page has a board already.", "Start another page with ##.")
    else:
        page.drawn_board = Located(line, block.token.content)


def _add_settings(script: Script, page: Page, block: _Block) -> None:
    for line, text in enumerate(block.token.content.split("\n"), block.first_line + 1):
        if not text.strip() or text.lstrip().startswith("#"):
            continue
        name, value = _name_and_value(text)
        try:
            _check_setting(page, name, value)
        except RuleError as error:
            script.blame(line, error.cause, error.cure)
        else:
            page.settings[name] = Located(line, value)


def _name_and_value(text: str) -> tuple[str, str]:
    """Split a setting at its colon, which may be a wide one. "Run_to" is read as "run to"."""
    written_name, *rest = re.split("[:：]", text, maxsplit=1)
    name = re.sub(r"[\s_-]+", " ", written_name.strip().lower())
    value = rest[0].strip() if rest else ""
    return name, value


def _check_setting(page: Page, name: str, value: str) -> None:
    if not value:
        raise RuleError("this is not a setting.", "Write a name and a value: strategy: astar")
    if name not in SETTINGS:
        raise not_one_of(name, "a setting", SETTINGS)
    if name in page.settings:
        raise RuleError(f"{name} is set twice on this page.", "Remove one.")
    if name == "format" and value != str(VERSION):
        raise RuleError(f"this Gridlight reads only format {VERSION} of lessons.", "Update it.")


def _use_opening(script: Script, opening: Page) -> None:
    """Make the opening's text the summary, and give its settings and board to the first page."""
    script.summary = " ".join(located.text for located in opening.text if located.text)
    if script.pages:
        first = script.pages[0]
        first.settings = opening.settings | first.settings
        first.drawn_board = first.drawn_board or opening.drawn_board


def _check_is_whole(script: Script) -> None:
    if not script.title:
        script.blame(1, "the lesson has no title.", "Start it with a line such as: # My lesson")
    if not script.pages:
        cure = "Start each with a line such as: ## The frontier"
        script.blame(1, "the lesson has no pages.", cure)
