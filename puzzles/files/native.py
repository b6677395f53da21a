"""Our own format: `key: value` lines, then a grid, with `---` between boards."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from core.board import Board, RuleError
from core.words import join_words
from puzzles.files.blocks import MOST_LINES, Block, blocks
from puzzles.files.detect import Found, GridReader
from puzzles.files.keys import COMMON_KEYS, VERSION, Key, checked_header, known_keys
from puzzles.puzzle import Puzzle, StrategyError
from puzzles.registry import PUZZLES, formats_for, puzzle_of
from puzzles.shared.errors import AmbiguityError, BoardError
from puzzles.shared.option import RACE_KEYS
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import quoted
from puzzles.shared.text.formats import GridFormat, GridText, Match
from puzzles.shared.text.headings import is_prose, may_be_comment
from puzzles.shared.text.lines import COMMENTS, SEPARATOR, Line, Lines, is_blank
from puzzles.shared.text.wrappers import Unwrapped, unwrap

_NEEDS_QUOTES = re.compile(r'[\s",;:：=０-９，；]|^(```|~~~|---|—)|\'{3}')
MOST_TRIES = 3
"""The first blocks may be only a title. Trying them all would read a large grid many times."""
_SPLIT = "empty lines separate boards"
_NOT_SPLIT = f"empty lines inside the grid mean nothing ({SEPARATOR} separates boards)"


@dataclass
class Section(Block):
    """The lines of one board."""

    inherited: list[Key] = field(default_factory=list)
    """The rules of the board above, where only empty lines stand between them."""
    is_one_of_many: bool = False

    @cached_property
    def unwrapped(self) -> Unwrapped:
        """Raises `RuleError` if the wrapper itself is faulty."""
        top = self.keys[0].line.number if self.keys else 0
        above = [line for line in self.filled if line.number < top]
        titles = [line for line in above if not may_be_comment(line.text)]
        are_titles = all(is_prose(text) and "[[" not in text for _, text in titles)
        if len(above) == len(self.filled) or not are_titles:
            above, titles, top = [], [], 0
        below = [line for line in self.grid if line.number > top]
        found = Unwrapped(below) if self.is_literal else unwrap(below)
        assumptions = [f"line {line.number} is a title" for line in titles]
        assumptions += [COMMENTS] if len(above) > len(titles) else []
        skipped = found.skipped.union(above)
        return found._replace(assumptions=[*assumptions, *found.assumptions], skipped=skipped)

    @cached_property
    def own_lines(self) -> list[Line]:
        """The lines of its grid, without comments or titles."""
        try:
            return [line for line in self.filled if line not in self.unwrapped.skipped]
        except RuleError:
            return self.filled

    @property
    def span(self) -> tuple[int, int]:
        """Its first and last line numbers."""
        blank_rows = [line for line in self.grid if line.text.strip(" ") and is_blank(line.text)]
        numbers = [line.number for line in (*self.own_lines, *blank_rows)]
        numbers += [key.line.number for key in self.keys]
        return min(numbers), max(numbers)

    @property
    def has_gap(self) -> bool:
        """Whether an empty line stands between two of its rows."""
        present = {line.number for line in self.grid if line.text.strip(" ")}
        present.update(key.line.number for key in self.keys)
        rows = [line.number for line in self.own_lines]
        return any(b - a > 1 and not present.issuperset(range(a, b)) for a, b in pairwise(rows))


def sections(lines: Lines, overrides: Overrides) -> Iterator[Section]:
    """If the first two blocks are each a complete board, every block is one. If not, they join."""
    held, tries = Section(), 0
    for block in blocks(lines):
        is_remark = bool(held.filled) and _is_remark(block)
        if is_remark:
            block.keys, block.grid = [], sorted([*block.grid, *(key.line for key in block.keys)])
        rules = [key for key in held.keys or held.inherited if key.name not in ("name", "note")]
        section = Section(block.keys, block.grid, inherited=[] if block.keys else rules)
        may_be_next = bool(held.filled and section.own_lines) and not is_remark
        tries += may_be_next
        complete = (
            tries <= MOST_TRIES and _is_complete(lines, s, overrides) for s in (held, section)
        )
        if may_be_next and (held.is_one_of_many or all(complete)):
            held.is_one_of_many = section.is_one_of_many = True
            yield held
            held = section
        elif not (held.keys or held.grid):
            held = section
        else:
            keys, grid = held.keys + block.keys, held.grid + block.grid
            held = Section(keys, grid, False, held.inherited, held.is_one_of_many)
            if len(grid) > MOST_LINES and block.grid:
                lines.check_size(grid[-1], len(grid), 1)
        if block.is_last:
            if held.keys or held.own_lines:
                yield held
            held, tries = Section(), 0


def _is_remark(block: Block) -> bool:
    """Whether a block has only a line such as `Moves: 8`, and no rows."""
    has_own_keys = any(key.name in known_keys() for key in block.keys)
    texts = [line.text for line in block.filled]
    return not has_own_keys and len(texts) < 2 and all(is_prose(t) and "[" not in t for t in texts)


def _is_complete(lines: Lines, section: Section, overrides: Overrides) -> bool:
    if section.has_gap:
        return False
    try:
        found = _read(lines, section, overrides)[0]
    except BoardError as error:
        return isinstance(error, AmbiguityError)
    return found.board.height > 1 and found.puzzle.notation.is_complete(found.board)


def read_native(lines: Lines, overrides: Overrides) -> Iterator[Board | BoardError]:
    for section in sections(lines, overrides):
        try:
            found, assumptions = _read(lines, section, overrides)
        except BoardError as error:
            yield error
            continue
        lines.assume(*assumptions)
        yield found.board


def _read(lines: Lines, section: Section, overrides: Overrides) -> tuple[Found, list[str]]:
    """A section's board, and what had to be assumed."""
    keys = section.keys or section.inherited
    with lines.blaming((section.filled or [keys[0].line])[0]):
        unwrapped = section.unwrapped
    has_grid = not all(is_blank(line.text) for line in unwrapped.lines)
    if has_grid and keys and not any(key.name in known_keys() for key in keys):
        _check_recognised(GridReader(lines, GridText(unwrapped.lines, {}), {}))
    stated = checked_header(lines, keys)
    puzzles = _puzzles(lines, stated, overrides)
    if not has_grid:
        message = "the board has no grid. Add its rows below the keys."
        raise BoardError(lines.source, section.span[1], message)
    header = {name: key.value for name, key in stated.items()} | dict(overrides.rules)
    if len(puzzles) == 1:
        header["puzzle"] = puzzles[0].name
    named = None if overrides.format == "gridlight" else overrides.format
    candidates = [
        (puzzle, each)
        for puzzle, each in formats_for(None, named)
        if puzzle in puzzles and isinstance(each, GridFormat)
    ]
    key_lines = {name: key.line for name, key in stated.items() if name not in overrides.rules}
    grid = GridText(unwrapped.lines, header, unwrapped.opening)
    found = GridReader(lines, grid, key_lines).choose(candidates)
    if found.board.strategy or found.board.rival:
        _check_racers(lines, found, stated, overrides)
        found = found._replace(board=found.puzzle.without_stale_strategies(found.board))

    assumptions = [f"this is a {found.puzzle.notation.noun}"] if len(puzzles) > 1 else []
    assumptions += *unwrapped.assumptions, *found.reading.assumptions
    if section.is_one_of_many:
        assumptions += [f"{_SPLIT}, which share the keys above" if section.inherited else _SPLIT]
    elif not section.is_literal and section.has_gap:
        assumptions.append(_NOT_SPLIT)
    return found, assumptions


def _check_racers(lines: Lines, found: Found, stated: dict[str, Key], overrides: Overrides) -> None:
    """The strategies must fit the question that the file asks, whatever options make of it."""
    puzzle, board = found.puzzle, found.board
    if overrides.rules:
        reading = {option.name for option in puzzle.notation.options if option.is_for_reading}
        header = {name: key.value for name, key in stated.items()}
        header |= {name: value for name, value in overrides.rules.items() if name in reading}
        with suppress(RuleError):  # the file may make no board without the options
            board = puzzle.notation.build(found.reading.rows, {**header, **found.reading.keys})
    for line, name, value in stated.values():
        if name in RACE_KEYS and value:
            try:
                puzzle.strategy(value[:40].lower(), board)
            except StrategyError as error:
                raise lines.error(line, str(error)) from None


def _check_recognised(reader: GridReader) -> None:
    """Any text can have a colon in it, which is no reason to take it for a faulty board."""
    known = (each for _, each in formats_for(None, None) if isinstance(each, GridFormat))
    if all(each.match(reader.grid) is Match.NO for each in known):
        raise reader.unrecognised()


def _puzzles(lines: Lines, stated: dict[str, Key], overrides: Overrides) -> list[Puzzle[Any]]:
    """The puzzle that is named, or else those that have all the keys which the header uses."""
    owners = formats_for(None, overrides.format or "gridlight")
    name = owners[0][0].name if owners else overrides.puzzle
    name = name or (stated["puzzle"].value.lower() if "puzzle" in stated else "")
    if name and name not in PUZZLES:
        message = f"{name[:40]!r} is not a puzzle. Use {join_words(PUZZLES, 'or')}."
        raise lines.error(stated["puzzle"].line, message)
    puzzles = [PUZZLES[name]] if name else list(PUZZLES.values())
    for key in stated.values():
        if key.name not in COMMON_KEYS:
            if not (fitting := [each for each in puzzles if each.notation.has_option(key.name)]):
                cause = f"a {puzzles[0].notation.noun} has no {key.name}."
                raise lines.error(key.line, f"{cause} Remove it, or change the puzzle.")
            puzzles = fitting
    return puzzles


def write_board(board: Board) -> str:
    puzzle = puzzle_of(board)
    rows, keys = puzzle.header_of(board)
    lines = [f"format: {VERSION}", f"puzzle: {puzzle.name}"]
    for key, value in keys.items():
        is_exposed = key not in COMMON_KEYS and value != value.strip(',;"')
        lines.append(f"{key}: {quoted(value) if is_exposed else ' '.join(value.splitlines())}")
    if not puzzle.notation.spaced and all(len(_written(cell)) == 1 for cell in set().union(*rows)):
        lines += map("".join, rows)
    else:
        # Alone on its line, a quoted word would pass for a spreadsheet's key or separator.
        cells = [[_written(cell, " " if len(row) == 1 else "") for cell in row] for row in rows]
        lines += map(" ".join, cells)
    return "\n".join(lines) + "\n"


def _written(cell: str, padding: str = "") -> str:
    return quoted(padding + cell) if _NEEDS_QUOTES.search(cell) else cell
