"""Recognising which puzzle a grid belongs to, and in which format it is written.

1. Each format says how sure it is of the grid. Those rules are its `match` function.
2. The surest formats each try to make boards of the grid.
3. If they make several, an option of one puzzle may settle it; otherwise the user is asked.
4. If they make none, the first fault is reported, provided that the puzzle is beyond doubt.
5. Any table makes a link board, so that guess stands only if the board looks like a real one.

Advice to name a puzzle is given only after the grid has been tried under that name.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from core.board import Board, RuleError
from core.words import join_sentences, join_words
from puzzles.puzzle import Puzzle
from puzzles.registry import formats_for
from puzzles.shared.errors import (
    AmbiguityError,
    BoardError,
    Choice,
    MissingOptionError,
    UnclaimedError,
)
from puzzles.shared.text.formats import GridFormat, GridText, Match, Reading
from puzzles.shared.text.lines import Line, Lines

_NO_FORMAT = "this is in no format that Gridlight recognises."
_UNCLEAR = "it is not clear which puzzle this is"
_SEE_FORMATS = "See docs/formats.md for the formats."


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
    alternatives: Sequence[Choice] = ()
    """These name the other puzzles that the grid could be."""


class _Offer(NamedTuple):
    """An offer is a puzzle that the grid would make, if the user named it."""

    puzzle: Puzzle[Any]
    next_step: str
    """This says what else the user must give, if anything."""

    @property
    def choice(self) -> Choice:
        return _choice_of(self.puzzle)

    @property
    def advice(self) -> str:
        advice = f"If it is {self.choice.description}, pass {self.choice.flag}."
        return join_sentences(advice, self.next_step)


class _Fault(NamedTuple):
    """A fault is a rule that the grid breaks, and the error that says where."""

    broken_rule: RuleError
    error: BoardError


class Recogniser:
    """A recogniser finds the board that one grid stands for."""

    def __init__(
        self,
        lines: Lines,
        grid: GridText,
        key_lines: Mapping[str, Line],
        candidates: Sequence[Candidate],
    ) -> None:
        """`key_lines` says where the file gives each key, so that an error can point there."""
        self._lines = lines
        self._grid = grid
        self._key_lines = key_lines
        self._candidates = candidates
        # The candidates are listed puzzle by puzzle.
        self._is_puzzle_known = candidates[0].puzzle is candidates[-1].puzzle
        self._faults: list[_Fault] = []

    def recognise(self) -> Recognised:
        """Return the board that the surest of the candidates make, or raise `BoardError`."""
        certain, possible = self._sort_by_match()
        surest = certain or possible
        if not surest and self._is_puzzle_known:
            surest = [self._candidates[0]]  # A puzzle's first format is its usual one.
        boards = self._boards_made_by(surest)
        if boards:
            return self._settle_between(boards)
        if self._is_puzzle_known:
            raise self._faults[0].error
        if certain:
            return self._instead_of_faulty(certain[0].puzzle, possible)
        return self._instead_of_unrecognised()

    def confirm(self, found: Recognised) -> Recognised:
        """Check the guess of a puzzle that any table fits, and say what else the table may be."""
        find_doubt = found.puzzle.notation.find_doubt
        if self._is_puzzle_known or not find_doubt or found.puzzle in self._signed_puzzles():
            return found
        doubt = find_doubt(found.board)
        offers = self._offers([puzzle for puzzle in self._puzzles() if puzzle is not found.puzzle])
        if signed := self._signed_among(_puzzles_of(offers)):
            return self._named(signed).recognise()
        if doubt and (signed := self._signed_among(self._puzzles())):
            return self._named(signed).recognise()
        if doubt:
            offers.append(_Offer(found.puzzle, ""))
            choices = [offer.choice for offer in offers]
            wording = f"{_UNCLEAR}, as {doubt}.", _advice(offers)
            raise AmbiguityError(self._lines.source, self._first_line().number, choices, wording)
        return found._replace(alternatives=[offer.choice for offer in offers])

    def check_looks_like_board(self) -> None:
        """Raise `BoardError` unless some format thinks that the grid may be its own."""
        if not any(self._sort_by_match()):
            raise self._unclear(self._first_line().number, _NO_FORMAT, _SEE_FORMATS)

    # Trying the formats

    def _sort_by_match(self) -> tuple[list[Candidate], list[Candidate]]:
        """Return the candidates that are certain of the grid, and those that think it possible."""
        if len(self._candidates) == 1:
            return list(self._candidates), []
        certain = []
        possible = []
        for candidate in self._candidates:
            try:
                match = candidate.format.match(self._grid)
            except RuleError as error:  # A format may look at a key that is mistyped.
                raise self._located(error) from None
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
                self._faults.append(_Fault(error, self._located(error, split.lines)))
                continue
            for reading in readings:
                try:
                    board = puzzle.notation.build(
                        reading.rows, {**self._grid.header, **reading.keys}
                    )
                except RuleError as error:
                    self._faults.append(_Fault(error, self._located(error, split.lines)))
                    continue
                if self._may_skip_numbers(puzzle, reading):
                    boards.append(Recognised(board, puzzle, grid_format, reading))
        return boards

    def _may_skip_numbers(self, puzzle: Puzzle[Any], reading: Reading) -> bool:
        """Return whether the board needs none of the lines of numbers. If it may, note a fault."""
        if not self._grid.number_lines:
            return True
        ends = puzzle.notation.end_options
        assumed_ends = [end for end in ends if end in reading.keys and end not in self._grid.header]
        if ends and not assumed_ends:
            return True
        cause = "this line of numbers is neither a whole row nor the grid's size."
        error = RuleError(cause, "Correct it, or remove it.")
        if assumed_ends:
            flags = join_words(f"--{end} R,C" for end in assumed_ends)
            error = MissingOptionError(cause, f"Give {flags}, and such lines are skipped.")
        self._faults.append(_Fault(error, self._lines.locate(error, self._grid.number_lines[0])))
        return False

    def _settle_between(self, boards: list[Recognised]) -> Recognised:
        """Choose among valid boards. An option such as --steps tells which puzzle is meant."""
        if len(boards) == 1:
            return boards[0]
        signed = self._signed_puzzles()
        favoured = [found for found in boards if found.puzzle in signed] or boards
        if all(found.board == favoured[0].board for found in favoured[1:]):
            return favoured[0]
        raise AmbiguityError(self._lines.source, self._first_line().number, _choices(favoured))

    # When no board was made

    def _instead_of_faulty(self, puzzle: Puzzle[Any], less_sure: Sequence[Candidate]) -> Recognised:
        """Raise one puzzle's fault, unless a sign points to another for which the grid is valid."""
        fault = self._faults[0].error
        if puzzle in self._signed_puzzles():
            raise fault
        others = [other for other in _puzzles_of(less_sure) if other is not puzzle]
        offers = self._offers(others)
        if signed := self._signed_among(_puzzles_of(offers)):
            return self._named(signed).recognise()
        if not offers or isinstance(fault, AmbiguityError):
            raise fault
        raise self._unclear(fault.line, fault.cause, join_sentences(fault.cure, _advice(offers)))

    def _instead_of_unrecognised(self) -> Recognised:
        """Refuse a grid that no format claims, unless a sign says which puzzle it is."""
        offers = self._offers(self._puzzles())
        if signed := self._signed_among(_puzzles_of(offers)) or self._signed_among(self._puzzles()):
            return self._named(signed).recognise()
        # It says little that a grid suits a puzzle which any table suits.
        may_be_board = any(not offer.puzzle.notation.find_doubt for offer in offers)
        cure = f"{_advice(offers)} {_SEE_FORMATS}".lstrip()
        line_number = self._first_line().number
        if not may_be_board:
            raise self._unclear(line_number, _NO_FORMAT, cure)
        choices = [offer.choice for offer in offers]
        raise UnclaimedError(self._lines.source, line_number, choices, (f"{_UNCLEAR}.", cure))

    # Other puzzles

    def _puzzles(self) -> list[Puzzle[Any]]:
        return _puzzles_of(self._candidates)

    def _signed_puzzles(self) -> list[Puzzle[Any]]:
        """Return the puzzles that the options and the command point to, unless that is all."""
        puzzles = self._puzzles()
        most_signs = max(map(self._count_signs, puzzles))
        signed = [puzzle for puzzle in puzzles if self._count_signs(puzzle) == most_signs]
        return signed if len(signed) < len(puzzles) else []

    def _count_signs(self, puzzle: Puzzle[Any]) -> int:
        options = puzzle.notation.options_by_name.keys() & self._grid.header.keys()
        return len(options) + (puzzle.name == self._lines.overrides.expected_puzzle)

    def _signed_among(self, puzzles: Sequence[Puzzle[Any]]) -> Puzzle[Any] | None:
        """Return the only one of these puzzles that the signs point to, or None."""
        signed = [puzzle for puzzle in self._signed_puzzles() if puzzle in puzzles]
        return signed[0] if len(signed) == 1 else None

    def _named(self, puzzle: Puzzle[Any]) -> "Recogniser":
        """Return the recogniser that this grid would have if the user named a puzzle."""
        candidates = [candidate for candidate in self._candidates if candidate.puzzle is puzzle]
        grid = self._grid.with_puzzle(puzzle.name)
        return Recogniser(self._lines, grid, self._key_lines, candidates)

    def _offers(self, puzzles: Sequence[Puzzle[Any]]) -> list[_Offer]:
        """Return those of the puzzles that make a board when named, or that only need an option."""
        offers = []
        for puzzle in puzzles:
            named = self._named(puzzle)
            try:
                named.recognise()
            except AmbiguityError:
                offers.append(_Offer(puzzle, ""))
            except BoardError as error:
                if named._faults and isinstance(named._faults[0].broken_rule, MissingOptionError):
                    offers.append(_Offer(puzzle, error.cure))
            else:
                offers.append(_Offer(puzzle, ""))
        return offers

    # Errors

    def _located(self, error: RuleError, row_lines: Sequence[Line] = ()) -> BoardError:
        first_line = row_lines[0] if row_lines else self._first_line()
        return self._lines.locate(error, first_line, row_lines, self._key_lines)

    def _unclear(self, line_number: int | None, cause: str, cure: str) -> BoardError:
        return BoardError(self._lines.source, line_number, cause, cure, puzzle_is_unclear=True)

    def _first_line(self) -> Line:
        lines = self._grid.lines
        return next((line for line in lines if line.text.strip()), lines[0])


def _puzzles_of(items: Sequence[Candidate | _Offer]) -> list[Puzzle[Any]]:
    return list({item.puzzle.name: item.puzzle for item in items}.values())


def _advice(offers: Sequence[_Offer]) -> str:
    return " ".join(offer.advice for offer in offers)


def _choice_of(puzzle: Puzzle[Any]) -> Choice:
    return Choice("puzzle", puzzle.name, f"a {puzzle.notation.noun}")


def _choices(boards: Sequence[Recognised]) -> list[Choice]:
    """Return the options that tell the boards apart: by puzzle, by format, or by reading."""
    puzzles = [found.puzzle for found in boards]
    formats = [found.format for found in boards]
    if len({puzzle.name for puzzle in puzzles}) > 1:
        choices = list(map(_choice_of, puzzles))
    elif len({file_format.name for file_format in formats}) > 1:
        choices = [
            Choice("format", file_format.name, file_format.description) for file_format in formats
        ]
    else:
        choices = [found.reading.choice for found in boards if found.reading.choice]
    return list(dict.fromkeys(choices))
