"""Choosing between formats. Each says how sure it is, and any doubt is stated or asked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.board import Board
from puzzles.files.keys import key_and_value, known_keys
from puzzles.puzzle import Puzzle
from puzzles.registry import PUZZLES, formats_for
from puzzles.shared.errors import AmbiguityError, BoardError, Choice
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.formats import Format, GridFormat, GridText, Match, Reading
from puzzles.shared.text.headings import MOST_TITLE_LINES, is_prose, may_be_comment
from puzzles.shared.text.lines import COMMENTS, Line, Lines

MOST_COMMENT_LINES = 200

Candidate = tuple[Puzzle[Any], GridFormat]


def detect_format(lines: Lines, overrides: Overrides) -> Format | None:
    """The `Format` that the lines are in, with any title above it consumed.

    None means Gridlight's own format, which includes bare grids.
    """
    allowed = formats_for(None if overrides.format else overrides.puzzle, overrides.format)
    candidates = [known for _, known in allowed if isinstance(known, Format)]
    titles: list[str] = []
    for skip in range(MOST_COMMENT_LINES if candidates else 0):
        text = lines.peek(skip)
        if may_be_comment(text):
            continue
        if not text or ((entry := key_and_value(text)) and entry[0] in known_keys()):
            break
        for known in candidates:
            if _starts(known, lines, skip, is_named=bool(overrides.format)):
                lines.assume(*titles, *[COMMENTS] * (skip > len(titles)))
                for _ in range(skip):
                    lines.take()
                return known
        if len(titles) == MOST_TITLE_LINES or not is_prose(text):
            break
        titles.append(f"line {lines.number_of(skip)} is a title")
    return candidates[0] if overrides.format and candidates else None


def _starts(known: Format, lines: Lines, skip: int, *, is_named: bool) -> bool:
    try:
        return known.starts(lines, skip)
    except AmbiguityError:
        if is_named:
            return True
        raise


class Found(NamedTuple):
    """A board that a grid makes."""

    board: Board
    puzzle: Puzzle[Any]
    format: GridFormat
    reading: Reading


class GridReader(NamedTuple):
    lines: Lines
    grid: GridText
    key_lines: dict[str, Line]
    """Where the file gives each key, for errors."""

    def choose(self, candidates: Sequence[Candidate]) -> Found:
        """Of the formats that are surest of the grid, the one that makes a board of it."""
        matches = [each.match(self.grid) if candidates[1:] else Match.NO for _, each in candidates]
        best, is_named = max(matches), len({puzzle.name for puzzle, _ in candidates}) == 1
        if best is Match.NO and not is_named:
            raise self.unrecognised()
        surest = [each for each, match in zip(candidates, matches, strict=True) if match is best]
        found, faults = self._attempt(surest if best else surest[:1])
        if found:
            return self._only(found)
        if is_named:
            raise faults[0]
        if best is Match.POSSIBLE:
            raise self.unrecognised()
        others = [each for each, match in zip(candidates, matches, strict=True) if 0 < match < best]
        raise self._with_advice(faults[0], surest[0][0], self._attempt(others)[0])

    def _attempt(self, candidates: Sequence[Candidate]) -> tuple[list[Found], list[BoardError]]:
        found, faults = [], []
        for puzzle, each in candidates:
            kept, rows = each.split(self.grid)
            readings: Sequence[Reading] = ()
            blamed = (kept or self.grid.lines)[0], kept, self.key_lines
            try:
                with self.lines.blaming(*blamed):
                    readings = each.interpret(rows, self.grid)
            except BoardError as error:
                faults.append(error)
            for reading in readings:
                try:
                    with self.lines.blaming(*blamed):
                        board = puzzle.notation.build(
                            reading.rows, {**self.grid.header, **reading.keys}
                        )
                    found.append(Found(board, puzzle, each, reading))
                except BoardError as error:
                    faults.append(error)
        return found, faults

    def _only(self, found: list[Found]) -> Found:
        """An option such as --steps tells which puzzle is meant. Failing that, ask."""
        given = self.grid.header.keys() & known_keys()
        fit = [
            len(given & {option.name for option in each.puzzle.notation.options}) for each in found
        ]
        found = [each for each, score in zip(found, fit, strict=True) if score == max(fit)]
        if all(each.board == found[0].board for each in found[1:]):
            return found[0]
        choices = [
            Choice("puzzle", each.puzzle.name, f"a {each.puzzle.notation.noun}") for each in found
        ]
        if len(set(choices)) == 1:
            choices = [
                Choice("format", each.format.name, each.format.description) for each in found
            ]
        if len(set(choices)) == 1:
            choices = [each.reading.choice for each in found if each.reading.choice]
        raise AmbiguityError(self.lines.source, self._first.number, list(dict.fromkeys(choices)))

    @property
    def _first(self) -> Line:
        return next(line for line in self.grid.lines if line.text.strip())

    def _with_advice(
        self, fault: BoardError, puzzle: Puzzle[Any], others: list[Found]
    ) -> BoardError:
        other = next((each.puzzle for each in others if each.puzzle is not puzzle), None)
        advice = (
            f" Or, if this is a {other.notation.noun}, pass --puzzle {other.name}." if other else ""
        )
        return BoardError(
            fault.source, fault.line, fault.message + advice, puzzle_is_unclear=bool(other)
        )

    def unrecognised(self) -> BoardError:
        readable = "; ".join(
            f"a {puzzle.notation.noun} ({', '.join(each.name for each in puzzle.notation.formats)})"
            for puzzle in PUZZLES.values()
        )
        cure = "docs/formats.md shows each. If it is meant as one, name its puzzle with --puzzle."
        cause = f"this is in no format that Gridlight recognises. It can read {readable}."
        return BoardError(
            self.lines.source, self._first.number, cause, cure, puzzle_is_unclear=True
        )
