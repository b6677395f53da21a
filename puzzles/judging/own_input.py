"""A user's own input for a judge, read leniently and then held to the judge's statement."""

from collections.abc import Iterator

from puzzles.files.native import NativeReader
from puzzles.files.sources import STANDARD_INPUT, STANDARD_INPUT_NAME, standard_input
from puzzles.shared.cases import Case, CaseMaker
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.headings import may_be_comment, skip_titles
from puzzles.shared.text.lines import COMMENTS, Lines, open_file
from puzzles.shared.text.words import integers


def read_cases(maker: CaseMaker, source: str, overrides: Overrides) -> list[Case]:
    """Return the cases in a file, or on standard input. Raise `BoardError` if there are none."""
    is_piped = source == STANDARD_INPUT
    with standard_input() if is_piped else open_file(source) as stream:
        lines = Lines(stream, STANDARD_INPUT_NAME if is_piped else source, overrides)
        if maker.rule_difference and lines.peek().startswith(("format:", "puzzle:")):
            cases = list(_saved_cases(maker, lines))
        else:
            cases = list(_written_cases(maker, lines))
    if not cases:
        raise BoardError(lines.source, 1, "there is no case here.", "Write one as the judge would.")
    return cases


def _written_cases(maker: CaseMaker, lines: Lines) -> Iterator[Case]:
    """Yield the cases of an input in the judge's own format. Its last line may be left out."""
    skip_titles(lines)
    _skip_comments(lines)
    while lines.peek():
        if integers(lines.peek()) == integers(maker.ending):
            lines.take()
            if lines.peek():
                lines.assume(f"the input ends before line {lines.number_of(0)}, at {maker.ending}")
            return
        lines.is_comment = may_be_comment
        yield maker.read(lines)
        _skip_comments(lines)


def _skip_comments(lines: Lines) -> None:
    while may_be_comment(lines.peek()):
        lines.assume(COMMENTS)
        lines.take_any()


def _saved_cases(maker: CaseMaker, lines: Lines) -> Iterator[Case]:
    """Yield the cases that --save wrote as boards, for a judge whose input the app cannot open."""
    for number, board in enumerate(NativeReader(lines).boards(), 1):
        if isinstance(board, BoardError):
            raise board
        case = maker.case_of(board)
        if case is None:
            cause = f"board {number} is not a case that the judge could give."
            raise BoardError(lines.source, None, cause, "Write it in the judge's own format.")
        yield case
