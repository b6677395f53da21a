"""Reading our own format: `key: value` lines, then a grid, with `---` between boards."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from core.board import Board, RuleError
from core.words import join_words
from puzzles.files.keys import Key, checked_keys, has_known_key
from puzzles.files.recognition import Candidate, Recognised, Recogniser, grid_candidates
from puzzles.files.sections import Section, sections
from puzzles.files.writing import COMMON_KEYS
from puzzles.puzzle import Puzzle, StrategyError
from puzzles.registry import OWN_FORMAT, PUZZLES, formats_for
from puzzles.shared.errors import AmbiguityError, BoardError, UnclaimedError
from puzzles.shared.option import HEURISTIC_KEY, LONGEST_EXCERPT, RACE_KEYS, excerpt
from puzzles.shared.text.formats import GridText
from puzzles.shared.text.lines import SEPARATOR, Lines
from puzzles.shared.text.wrappers import WrappedGrid

_GAPS_SEPARATE = "empty lines separate boards"
_GAPS_SEPARATE_UNDER_KEYS = f"{_GAPS_SEPARATE}, which share the keys above"
_GAPS_MEAN_NOTHING = f"empty lines inside the grid mean nothing ({SEPARATOR} separates boards)"


class NativeReader:
    """This reads a file in our own format, of which a bare grid is the simplest case."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._rules = lines.overrides.rules
        self._puzzle_name = lines.overrides.puzzle
        format_name = lines.overrides.format
        if format_name == OWN_FORMAT:
            format_name = None
        if format_name:  # A format that is named outranks a puzzle that is named.
            owner, _ = formats_for(None, format_name)[0]
            self._puzzle_name = owner.name
        self._candidates_of: dict[str, list[Candidate]] = {name: [] for name in PUZZLES}
        for candidate in grid_candidates(format_name):
            self._candidates_of[candidate.puzzle.name].append(candidate)

    def boards(self) -> Iterator[Board | BoardError]:
        """Yield each board, or the error in its place, and tell the user what was assumed."""
        for section in self.sections():
            try:
                board = self._read(section)
            except BoardError as error:
                yield error
            else:
                yield board

    def sections(self) -> Iterator[Section]:
        """Yield the lines of each board."""
        return sections(self._lines, self._is_complete)

    def _is_complete(self, section: Section) -> bool:
        """Return whether a section is a whole board, and not likely to be a part of one."""
        if not section.own_lines() or section.has_gap():
            return False
        try:
            grid = self._unwrap(section)
            keys = self._checked_keys(section, grid)
            found = self._recogniser(section, keys, self._possible_puzzles(keys)).recognise()
        except UnclaimedError:
            return False
        except BoardError as error:
            return isinstance(error, AmbiguityError)
        return found.board.height > 1 and found.puzzle.notation.is_complete(found.board)

    def _read(self, section: Section) -> Board:
        """Return a section's board and say what had to be assumed, or raise `BoardError`."""
        grid = self._unwrap(section)
        keys = self._checked_keys(section, grid)
        puzzles = self._possible_puzzles(keys)
        recogniser = self._recogniser(section, keys, puzzles)
        found = recogniser.confirm(recogniser.recognise())
        board = found.board
        if board.strategy or board.rival or HEURISTIC_KEY in keys:
            self._check_strategies(found, keys)
            board = found.puzzle.without_stale_strategies(board)
        assumptions = [_assumption_about_puzzle(found)] if len(puzzles) > 1 else []
        assumptions += grid.assumptions
        assumptions += found.reading.assumptions
        assumptions += _assumptions_about_gaps(section)
        self._lines.assume(*assumptions)
        return board

    def _unwrap(self, section: Section) -> WrappedGrid:
        try:
            return section.unwrapped()
        except RuleError as error:
            raise self._lines.locate(error, section.filled[0]) from None

    def _checked_keys(self, section: Section, grid: WrappedGrid) -> dict[str, Key]:
        keys = section.keys_in_force
        if not keys:
            return {}
        # Any text can have a colon in it, which is no reason to take it for a faulty board.
        if grid.has_rows and not has_known_key(keys):
            text = GridText(grid.lines, {})
            Recogniser(self._lines, text, {}, grid_candidates()).check_looks_like_board()
        return checked_keys(self._lines, keys)

    def _possible_puzzles(self, keys: dict[str, Key]) -> list[Puzzle[Any]]:
        """Return the puzzle that is named, or else those that have all the keys which are used."""
        puzzles = self._named_puzzles(keys.get("puzzle"))
        for key in keys.values():
            if key.name in COMMON_KEYS:
                continue
            fitting = [puzzle for puzzle in puzzles if puzzle.notation.has_option(key.name)]
            if not fitting:
                cause = f"a {puzzles[0].notation.noun} has no {key.name}."
                raise self._lines.error(key.line, cause, "Remove it, or change the puzzle.")
            puzzles = fitting
        return puzzles

    def _named_puzzles(self, key: Key | None) -> list[Puzzle[Any]]:
        """Return the puzzle that the overrides or the key name, or all puzzles if neither does."""
        if self._puzzle_name:
            return [PUZZLES[self._puzzle_name]]
        if not key or not key.value:
            return list(PUZZLES.values())
        name = key.value.lower()
        if name not in PUZZLES:
            cure = f"Use {join_words(PUZZLES, 'or')}."
            raise self._lines.error(key.line, f"{excerpt(name)} is not a puzzle.", cure)
        return [PUZZLES[name]]

    def _recogniser(
        self, section: Section, keys: dict[str, Key], puzzles: list[Puzzle[Any]]
    ) -> Recogniser:
        grid = section.unwrapped()
        if not grid.has_rows:
            cause = "the board has no grid."
            cure = "Add its rows below the keys."
            raise BoardError(self._lines.source, section.span().last, cause, cure)
        header = {name: key.value for name, key in keys.items()}
        header.update(self._rules)
        if len(puzzles) == 1:
            header["puzzle"] = puzzles[0].name
        key_lines = {name: key.line for name, key in keys.items() if name not in self._rules}
        candidates = [each for puzzle in puzzles for each in self._candidates_of[puzzle.name]]
        text = GridText(grid.lines, header, grid.open_side, grid.number_lines)
        return Recogniser(self._lines, text, key_lines, candidates)

    def _check_strategies(self, found: Recognised, keys: dict[str, Key]) -> None:
        """Check that the strategies and the heuristic which the file names fit its question."""
        board = self._board_as_written(found, keys)
        for key in keys.values():
            name = key.value[:LONGEST_EXCERPT].lower()
            try:
                if name and key.name in RACE_KEYS:
                    found.puzzle.strategy(name, board)
                elif name and key.name == HEURISTIC_KEY:
                    found.puzzle.check_heuristic(name, board)
            except StrategyError as error:
                raise self._lines.error(key.line, str(error)) from None

    def _board_as_written(self, found: Recognised, keys: dict[str, Key]) -> Board:
        """Return the board that the file gives when no option changes its rules."""
        if not self._rules:
            return found.board
        notation = found.puzzle.notation
        written = {name: key.value for name, key in keys.items()}
        for_reading = {
            option.name: self._rules[option.name]
            for option in notation.options
            if option.is_for_reading and option.name in self._rules
        }
        # Given ends can change the question, so they count only if the file needs them.
        symbols = {
            name: value for name, value in for_reading.items() if name not in notation.end_options
        }
        for options in symbols, for_reading:
            with suppress(RuleError):  # The file may make no board without the other options.
                header = {**written, **options, **found.reading.keys}
                board: Board = notation.build(found.reading.rows, header)
                return board
        return found.board


def _assumption_about_puzzle(found: Recognised) -> str:
    assumption = f"this is a {found.puzzle.notation.noun}"
    others = [f"{choice.flag} for {choice.description}" for choice in found.alternatives]
    return f"{assumption} (pass {join_words(others, 'or')})" if others else assumption


def _assumptions_about_gaps(section: Section) -> list[str]:
    """Return what was assumed about the empty lines inside or round a section."""
    if section.is_one_of_many:
        return [_GAPS_SEPARATE_UNDER_KEYS if section.inherited_keys else _GAPS_SEPARATE]
    if not section.is_literal and section.has_gap():
        return [_GAPS_MEAN_NOTHING]
    return []
