"""Recognising which puzzle a grid belongs to, and in which format it is written.

1. Each format says how sure it is of the grid. Those rules are its `match` function.
2. The surest formats each try to make boards of the grid.
3. If they make one board, that is the answer. If they make several, the options that are given
   may favour one puzzle; otherwise the user is asked.
4. If they make none, the first fault is reported, provided that the puzzle is beyond doubt.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from core.board import Board, RuleError
from core.words import join_sentences
from puzzles.puzzle import Puzzle
from puzzles.registry import PUZZLES, formats_for
from puzzles.shared.errors import AmbiguityError, BoardError, Choice
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading
from puzzles.shared.text.lines import Line, Lines


class Candidate(NamedTuple):
    """A candidate is a format that a grid may be in, with the puzzle that it belongs to."""

    puzzle: Puzzle[Any]
    format: GridFormat


def grid_candidates(format_name: str | None = None) -> list[Candidate]:
    """Return the grid formats of all puzzles, or only the one that has this name."""
    formats = formats_for(None, format_name)
    return [
        Candidate(puzzle, file_format)
        for puzzle, file_format in formats
        if isinstance(file_format, GridFormat)
    ]


class Recognised(NamedTuple):
    """This is a board that a grid makes, and the way in which the grid was read."""

    board: Board
    puzzle: Puzzle[Any]
    format: GridFormat
    reading: Reading


class Recogniser:
    """A recogniser finds the board that one grid stands for."""

    def __init__(self, lines: Lines, grid: GridText, key_lines: Mapping[str, Line]) -> None:
        """`key_lines` says where the file gives each key, so that an error can point there."""
        self._lines = lines
        self._grid = grid
        self._key_lines = key_lines
        self._faults: list[BoardError] = []

    def recognise(self, candidates: Sequence[Candidate]) -> Recognised:
        """Return the board that the surest of the candidates make, or raise `BoardError`."""
        # The candidates are listed puzzle by puzzle.
        is_puzzle_known = candidates[0].puzzle is candidates[-1].puzzle
        certain, possible = self._sort_by_match(candidates)
        surest = certain or possible
        if not surest and is_puzzle_known:
            surest = [candidates[0]]  # A puzzle's first format is its usual one.
        boards = self._boards_made_by(surest)
        if boards:
            return self._settle_between(boards)
        if is_puzzle_known:
            raise self._faults[0]
        if not certain:
            raise self._unrecognised()
        raise self._with_advice(self._faults[0], certain[0].puzzle, possible)

    def check_looks_like_board(self) -> None:
        """Raise `BoardError` unless some format thinks that the grid may be its own."""
        if all(candidate.format.match(self._grid) is Match.NO for candidate in grid_candidates()):
            raise self._unrecognised()

    def _sort_by_match(
        self, candidates: Sequence[Candidate]
    ) -> tuple[list[Candidate], list[Candidate]]:
        """Return the candidates that are certain of the grid, and those that think it possible."""
        if len(candidates) == 1:
            return list(candidates), []
        certain = []
        possible = []
        for candidate in candidates:
            match = candidate.format.match(self._grid)
            if match is Match.CERTAIN:
                certain.append(candidate)
            elif match is Match.POSSIBLE:
                possible.append(candidate)
        return certain, possible

    def _boards_made_by(self, candidates: Sequence[Candidate]) -> list[Recognised]:
        """Return a board for each valid reading of the grid, and note the faults of the rest."""
        boards = []
        for puzzle, grid_format in candidates:
            split = grid_format.split(self._grid)
            try:
                readings = grid_format.interpret(split.rows, self._grid)
            except RuleError as error:
                self._note_fault(error, split.lines)
                continue
            for reading in readings:
                try:
                    board = puzzle.notation.build(
                        reading.rows, {**self._grid.header, **reading.keys}
                    )
                except RuleError as error:
                    self._note_fault(error, split.lines)
                else:
                    boards.append(Recognised(board, puzzle, grid_format, reading))
        return boards

    def _note_fault(self, error: RuleError, row_lines: Sequence[Line]) -> None:
        first_line = (row_lines or self._grid.lines)[0]
        self._faults.append(self._lines.locate(error, first_line, row_lines, self._key_lines))

    def _settle_between(self, boards: list[Recognised]) -> Recognised:
        """Choose among valid boards. An option such as --steps tells which puzzle is meant."""
        if len(boards) == 1:
            return boards[0]
        most_options = max(map(self._options_given_for, boards))
        favoured = [found for found in boards if self._options_given_for(found) == most_options]
        if all(found.board == favoured[0].board for found in favoured[1:]):
            return favoured[0]
        raise AmbiguityError(self._lines.source, self._first_line_number(), _choices(favoured))

    def _options_given_for(self, found: Recognised) -> int:
        return len(found.puzzle.notation.options_by_name.keys() & self._grid.header.keys())

    def _with_advice(
        self, fault: BoardError, puzzle: Puzzle[Any], less_sure: Sequence[Candidate]
    ) -> BoardError:
        """Return one puzzle's fault, and name any other puzzle for which the grid is valid."""
        for found in self._boards_made_by(less_sure):
            if found.puzzle is not puzzle:
                noun = found.puzzle.notation.noun
                advice = f"Or, if this is a {noun}, pass --puzzle {found.puzzle.name}."
                cure = join_sentences(fault.cure, advice)
                return BoardError(
                    fault.source, fault.line, fault.cause, cure, puzzle_is_unclear=True
                )
        return fault

    def _unrecognised(self) -> BoardError:
        readable = "; ".join(map(_formats_of, PUZZLES.values()))
        return BoardError(
            self._lines.source,
            self._first_line_number(),
            "this is in no format that Gridlight recognises.",
            f"It can read {readable}. docs/formats.md shows each. "
            "If it is meant as one, name its puzzle with --puzzle.",
            puzzle_is_unclear=True,
        )

    def _first_line_number(self) -> int:
        return next(line.number for line in self._grid.lines if line.text.strip())


def _choices(boards: Sequence[Recognised]) -> list[Choice]:
    """Return the options that tell the boards apart: by puzzle, by format, or by reading."""
    puzzles = [found.puzzle for found in boards]
    formats = [found.format for found in boards]
    if len({puzzle.name for puzzle in puzzles}) > 1:
        choices = [Choice("puzzle", puzzle.name, f"a {puzzle.notation.noun}") for puzzle in puzzles]
    elif len({file_format.name for file_format in formats}) > 1:
        choices = [
            Choice("format", file_format.name, file_format.description) for file_format in formats
        ]
    else:
        choices = [found.reading.choice for found in boards if found.reading.choice]
    return list(dict.fromkeys(choices))


def _formats_of(puzzle: Puzzle[Any]) -> str:
    """Return words such as "a maze (walls, lay)"."""
    names = ", ".join(file_format.name for file_format in puzzle.notation.formats)
    return f"a {puzzle.notation.noun} ({names})"
