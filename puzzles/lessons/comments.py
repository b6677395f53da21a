"""Taking the comments out of a lesson. They are the speaker's notes, and are never shown."""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from puzzles.lessons.script import Located, Script

OPENING = "<!--"
CLOSING = "-->"
_NEVER_CLOSED = (
    "this comment is not closed before the next page, board or settings, so it is shown. "
    "End it with -->. "
    "To hold a blank line, it must start on a line of its own."
)
_MARK = re.compile(r"\\.|`+|<!--")
"""An escape or a code span can keep the opening marks from starting a comment."""
_TICKS = re.compile("`+")


def without_comments(script: Script, lines: list[Located]) -> list[Located]:
    """Return the lines without their comments. A comment inside code is part of the code."""
    source = "".join(f"{line.text}\n" for line in lines)
    if OPENING not in source:
        return lines
    kept: list[Located] = []
    done = 0
    for token in _block_parser().parse(source, {"last closing": source.rfind(CLOSING)}):
        if token.type in ("inline", "comment") and token.map:
            start, stop = token.map
            kept += lines[done:start]
            kept += _prose_without_comments(script, lines[start:stop])
            done = stop
    return kept + lines[done:]


@cache
def _block_parser() -> MarkdownIt:
    """Return a parser that tells prose and comments from code, and knows no other HTML."""
    parser = MarkdownIt("commonmark", {"html": False}).disable("inline")
    interrupted = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.before("html_block", "comment", _read_comment, {"alt": interrupted})
    return parser


def _read_comment(state: StateBlock, line: int, stop: int, is_only_asking: bool) -> bool:
    """Read a comment that starts a line. It may hold blank lines and code samples."""
    start = state.bMarks[line] + state.tShift[line]
    if state.is_code_block(line) or not state.src.startswith(OPENING, start):
        return False
    if start > state.env["last closing"]:
        return False
    following = line + state.src.count("\n", start, state.src.find(CLOSING, start)) + 1
    if following > stop:
        return False
    if not is_only_asking:
        state.push("comment", "", 0).map = [line, following]
        state.line = following
    return True


def _prose_without_comments(script: Script, lines: list[Located]) -> Iterator[Located]:
    """Yield what is left of some lines of prose. A line that is only a comment leaves no gap."""
    text = "\n".join(line.text for line in lines)
    pieces = []
    done = 0
    for start, stop in _comments_in(text):
        if stop is None:
            opening_line = lines[text.count("\n", 0, start)]
            script.warn(opening_line.line, _NEVER_CLOSED)
            break
        pieces.append(text[done:start])
        pieces.append("\n" * text.count("\n", start, stop))  # Later lines keep their numbers.
        done = stop
        if start == 0 or text[start - 1].isspace() or pieces[-1]:
            while text.startswith(" ", done):
                done += 1
    pieces.append(text[done:])
    for line, rest in zip(lines, "".join(pieces).split("\n"), strict=True):
        if rest.strip():
            yield Located(line.line, rest)


def _comments_in(text: str) -> Iterator[tuple[int, int | None]]:
    """Yield where each comment starts and stops. The last may never stop."""
    mark = _MARK.search(text)
    while mark:
        position = mark.end()
        if mark[0] == OPENING:
            closing = text.find(CLOSING, mark.start())
            if closing < 0:
                yield mark.start(), None
                return
            position = closing + len(CLOSING)
            yield mark.start(), position
        elif mark[0].startswith("`"):
            for ticks in _TICKS.finditer(text, position):
                if ticks[0] == mark[0]:
                    position = ticks.end()
                    break
        mark = _MARK.search(text, position)
