"""A user's own input for a judge, read leniently and then held to the judge's statement."""

from collections.abc import Iterator

from puzzles.files.native import read_native
from puzzles.files.sources import STANDARD_INPUT, standard_input
from puzzles.shared.cases import Case, CaseMaker
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import integers
from puzzles.shared.text.headings import may_be_comment, skip_titles
from puzzles.shared.text.lines import COMMENTS, Lines, open_file


def read_cases(maker: CaseMaker, source: str, overrides: Overrides) -> list[Case]:
    is_piped = source == STANDARD_INPUT
    with standard_input() if is_piped else open_file(source) as stream:
        lines = Lines(stream, "stdin" if is_piped else source, overrides)
        is_saved = maker.differs and lines.peek().startswith(("format:", "puzzle:"))
        if cases := list(_saved_cases(maker, lines) if is_saved else _cases(maker, lines)):
            return cases
    raise BoardError(lines.source, 1, "there is no case here. Write one as the judge would.")


def _cases(maker: CaseMaker, lines: Lines) -> Iterator[Case]:
    skip_titles(lines)
    while _skip_comments(lines):
        if integers(lines.peek()) == integers(maker.ending):
            lines.take()
            if lines.peek():
                lines.assume(f"the input ends before line {lines.number_of(0)}, at {maker.ending}")
            return
        lines.is_comment = may_be_comment
        yield maker.read(lines)


def _skip_comments(lines: Lines) -> bool:
    """Whether anything follows them."""
    while may_be_comment(lines.peek()):
        lines.assume(COMMENTS)
        lines.take_any()
    return bool(lines.peek())


def _saved_cases(maker: CaseMaker, lines: Lines) -> Iterator[Case]:
    """The boards that --save writes for a judge whose input the app cannot open."""
    for number, board in enumerate(read_native(lines, lines.overrides), 1):
        if isinstance(board, BoardError):
            raise board
        if not (case := maker.case_of(board)):
            cause = f"board {number} is not a case that the judge could give."
            raise BoardError(lines.source, None, f"{cause} Write it in the judge's own format.")
        yield case
