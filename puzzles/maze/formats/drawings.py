"""Working out what the symbols of a drawn maze mean: the wall, the ends, the floor and any path."""

from collections import Counter
from collections.abc import Iterable, Sequence

from core.board import Cell, RuleError, check_size, manhattan_distance
from core.maze.ends import END_NAMES
from core.maze.rules import ALL, DOOR, OPEN, START, WALL
from core.maze.searches.distance import distances_to_door, reaches_every_cell
from core.maze.terrain import DIGITS
from core.running.task import finish
from core.words import format_cell, join_words
from puzzles.maze.build import (
    GOALS,
    build_maze,
    end_keys,
    every_given_end,
    first_cell_with,
    given_doors,
    given_ends,
    place_ends,
)
from puzzles.maze.formats.symbols import (
    ARROWS,
    BLANKS,
    DOOR_MARKS,
    LEAST_SIDE_WITH_OUTER_WALL,
    MARKS,
    OTHER_FLOORS,
    border_of,
    lettered_goals,
    wall_digit,
)
from puzzles.maze.pacman import tagged_as_pacman
from puzzles.shared.errors import MissingOptionError
from puzzles.shared.option import EMPTY_SYMBOL, WALL_SYMBOL, Grid, Header, Option, excerpt
from puzzles.shared.text.formats import Reading

_PACMAN_WALL = "%"
_PACMAN = "P"
_PACMAN_DOT = "."
_CAPSULE_AND_GHOST = "OG"
_NEVER_WALLS = MARKS + DIGITS.replace("1", "")
_COMMON_WALLS = "X*@█■"
_EMOJI_STYLE_MARK = "\ufe0f"
_MOST_PATH_MARKS = 8
"""That is enough for arrows or for lines with corners. More symbols are more likely words."""


def _normalised(text: str) -> str:
    return text.upper().replace(_EMOJI_STYLE_MARK, "")


class Drawing:
    """A drawing settles one symbol after another, and notes each thing that it had to assume."""

    def __init__(self, rows: Grid, header: Header) -> None:
        typed = ["".join(row) for row in rows]
        self._typed_symbols = set().union(*typed)
        texts = list(map(_normalised, typed))
        width = max(map(len, texts), default=0)
        check_size(len(texts), width)
        self.rows = [text.ljust(width) for text in texts]
        self.counts = Counter("".join(texts))
        self.header = header
        self.ends = given_ends(header)
        """These ends are known by their cells, and not by a symbol."""
        self.meanings = dict.fromkeys(BLANKS, OPEN)
        """This gives the maze's own symbol for each drawn symbol that has been settled."""
        self.assumptions: list[str] = []
        # Where spaces are the floor, an editor may have trimmed them. Among dots, it is a slip.
        if texts != self.rows and " " not in self.counts:
            self.assumptions.append("a short row ends in open cells")

    def read(self, wall: str = "", *, only_walls_block: bool = False) -> Reading:
        """Settle every symbol. `wall` is for a format that knows its own wall symbol.

        Symbols that are left over must draw a path, unless `only_walls_block`.
        """
        if empty := self._named_symbol(EMPTY_SYMBOL):
            self.meanings[empty] = OPEN
        walls = self._named_symbol(WALL_SYMBOL) or wall or self._guess_walls()
        self.meanings |= dict.fromkeys(walls, WALL)
        missing_ends = self._settle_marks(walls)
        if not missing_ends:
            self._settle_costs()
        self._settle_floor()
        self._settle_marks_under_ends()
        if missing_ends == [DOOR] or self.header.get(GOALS.name):
            self._check_goals_are_not_lettered()
        if missing_ends:
            self._find_ends(missing_ends)
        path_marks = self._unsettled()
        # The header holds the ends that it gave, which may be several doors.
        given = given_ends(self.header)
        keys = end_keys({end: cell for end, cell in self.ends.items() if end not in given})
        translation = str.maketrans(self.meanings | dict.fromkeys(path_marks, OPEN))
        rows = [row.translate(translation) for row in self.rows]
        if path_marks:
            if not only_walls_block:
                self._check_path(rows, keys, path_marks, walls)
            self.assumptions.append(f"{self._as_typed(path_marks)} only marks a path")
        if walls == _PACMAN_WALL and self.meanings.get(_PACMAN) == START:
            keys["note"] = tagged_as_pacman(self.header.get("note", ""))
            if self._has_several_doors() and not self.header.get(GOALS.name):
                keys[GOALS.name] = ALL
                self.assumptions.append("the walk visits every goal (--goals any says otherwise)")
        return Reading(rows, keys, self.assumptions)

    def end_cells(self) -> list[Cell]:
        """Return the cell of each end that is known by its cell."""
        return [*self.ends.values(), *given_doors(self.header)[1:]]

    def _has_several_doors(self) -> bool:
        if DOOR in self.ends:
            return len(given_doors(self.header)) > 1
        marks = [symbol for symbol, meaning in self.meanings.items() if meaning == DOOR]
        return sum(self.counts[mark] for mark in marks) > 1

    def _as_typed(self, symbols: Iterable[str]) -> str:
        """Name symbols for a message, in the case in which the file has them."""
        typed = self._typed_symbols
        return join_words(symbol if symbol in typed else symbol.lower() for symbol in symbols)

    def _unsettled(self) -> list[str]:
        """Return the symbols that have no meaning yet, in reading order."""
        return [symbol for symbol in self.counts if symbol not in self.meanings]

    def _named_symbol(self, option: Option) -> str:
        """Return the symbol that the header gives to this option, or "" if it gives none."""
        symbol = _normalised(self.header.get(option.name, ""))
        if len(symbol) > 1:
            raise RuleError(
                f"{excerpt(symbol)} is not one character.", "Give one.", key=option.name
            )
        return symbol

    # Walls

    def _guess_walls(self) -> str:
        """Return the symbols that are most likely walls, and say so."""
        walls = self._usual_walls() or self._likeliest_other_wall()
        if walls:
            verdict = "is a wall" if len(walls) == 1 else "are walls"
            self.assumptions.append(f"{self._as_typed(walls)} {verdict}")
        return walls

    def _usual_walls(self) -> str:
        for symbol in _PACMAN_WALL, "#":
            if symbol in self.counts and symbol not in self.meanings:
                return symbol
        if " " in self.counts and (digit := wall_digit(self.counts)):
            return digit
        if "|" in self.counts and "-" in self.counts:
            if self.rows[0].startswith(" -") and "+" not in self.counts:
                cause = "these thin walls have no posts, so a walk could slip between them."
                raise RuleError(cause, "Put a + at each corner of each room.")
            return "".join(symbol for symbol in "+-|" if symbol in self.counts)
        return ""

    def _likeliest_other_wall(self) -> str:
        """Prefer X, then the symbol that fills most of the border, and then the commonest."""
        has_blanks = any(blank in self.counts for blank in BLANKS)
        excluded = _NEVER_WALLS if has_blanks else _NEVER_WALLS + OTHER_FLOORS
        candidates = [symbol for symbol in self._unsettled() if symbol not in excluded]
        if not candidates:
            return ""
        if WALL in candidates and self.counts[WALL] > 1:
            return WALL
        on_border = Counter(symbol for _, symbol in border_of(self.rows))
        wall = max(candidates, key=lambda symbol: (on_border[symbol], self.counts[symbol]))
        is_typo = self.counts[wall] == 1 and wall not in _COMMON_WALLS
        if is_typo:
            return ""
        self._check_no_end_is_on(wall)
        return wall

    def _check_no_end_is_on(self, wall: str) -> None:
        """Raise `RuleError` if a given end is on the guessed wall, as the guess may be wrong."""
        for end, (row, column) in every_given_end(self.header):
            is_on_board = 1 <= row <= len(self.rows) and 1 <= column <= len(self.rows[0])
            if is_on_board and self.rows[row - 1][column - 1] == wall:
                subject = f"the {END_NAMES[end]}, {format_cell((row, column))},"
                cause = f"{subject} is on {self._as_typed(wall)}, which was taken for a wall."
                raise RuleError(cause, "Name the wall with --wall, or give another cell.", row=row)

    # Marks, costs and the floor

    def _settle_marks(self, walls: str) -> list[str]:
        """Settle the symbols that mark ends. Return the ends that are neither marked nor given."""
        missing_ends = []
        for end, marks in self._marks_of_ends(walls).items():
            self.meanings |= dict.fromkeys(marks, end)
            if end in self.ends:
                continue
            if not marks:
                missing_ends.append(end)
            elif marks == [end]:
                continue
            elif end == DOOR and self._has_several_doors():
                self.assumptions.append(f"each {self._as_typed(marks)} is a goal")
            else:
                self.assumptions.append(f"{self._as_typed(marks[0])} is the {END_NAMES[end]}")
        return missing_ends

    def _marks_of_ends(self, walls: str) -> dict[str, list[str]]:
        """Return the symbols of the drawing that mark the start, and those that mark the door."""
        unsettled = set(self._unsettled())

        def present(symbols: str) -> list[str]:
            return [symbol for symbol in symbols if symbol in unsettled]

        may_be_pacman = walls == _PACMAN_WALL and START not in self.counts
        if may_be_pacman and (present(_PACMAN) or not present("AB")):
            return self._marks_of_layout(present(_PACMAN))
        if present(START + DOOR_MARKS):
            return {START: present(START), DOOR: present(DOOR_MARKS)}
        return {START: present("A"), DOOR: present("B")}

    def _marks_of_layout(self, pacman: list[str]) -> dict[str, list[str]]:
        """Return the marks of the ends in a Pacman layout, whose dots are the goals."""
        self.meanings |= dict.fromkeys(_CAPSULE_AND_GHOST, OPEN)
        dots = self.counts[_PACMAN_DOT]
        # Many dots with no Pacman to eat them are only a floor.
        is_food = dots > 1 and pacman and self._named_symbol(EMPTY_SYMBOL) != _PACMAN_DOT
        if is_food and any(symbol in self.counts for symbol in _CAPSULE_AND_GHOST):
            self.assumptions.append("ghosts and capsules are open cells")
        are_goals = dots == 1 or (is_food and DOOR not in self.ends)
        return {START: pacman, DOOR: [_PACMAN_DOT] if are_goals else []}

    def _settle_marks_under_ends(self) -> None:
        """Take a lone symbol on which a given end stands for that end's mark."""
        for symbol in self._unsettled():
            if self.counts[symbol] == 1 and first_cell_with(symbol, self.rows) in self.end_cells():
                self.meanings[symbol] = OPEN

    def _check_goals_are_not_lettered(self) -> None:
        """Raise `RuleError` for goals that are typed as a picture shows them: A, B and so on."""
        letters = lettered_goals(self.counts)
        unsettled = self._unsettled()
        strays = [letter for letter in letters if letter in unsettled]
        if not strays or self.meanings.get("A") == START:
            return
        cause = f"{self._as_typed(letters)} look like goals, but only a picture gives them letters."
        cure = f"Write every goal as {DOOR}."
        raise RuleError(cause, cure, row=first_cell_with(strays[0], self.rows)[0])

    def _settle_costs(self) -> None:
        digits = [symbol for symbol in self._unsettled() if symbol in DIGITS]
        if digits and ("0" not in self.counts or self.meanings.get("0") == WALL):
            self.meanings |= {digit: digit for digit in digits}
            self.assumptions.append("a digit is the cost of entering its cell")

    def _settle_floor(self) -> None:
        """If no cell is open yet, take a usual symbol for the floor, or else the commonest."""
        if any(self.meanings.get(symbol) == OPEN for symbol in self.counts):
            return
        candidates = [symbol for symbol in self._unsettled() if symbol not in ARROWS]
        usual = [symbol for symbol in candidates if symbol in OTHER_FLOORS]
        repeated = [symbol for symbol in candidates if self.counts[symbol] > 1]
        if usual or repeated:
            floor = max(usual or repeated, key=lambda symbol: self.counts[symbol])
            self.meanings[floor] = OPEN
            self.assumptions.append(f"{self._as_typed(floor)} is an open cell")

    # Ends that have no usual mark

    def _find_ends(self, missing_ends: list[str]) -> None:
        """Take the symbols that occur once for the ends, or else the gaps in the outer wall."""
        names = join_words(f"the {END_NAMES[end]}" for end in missing_ends)
        are_both_missing = len(missing_ends) == 2
        singles = [symbol for symbol in self._unsettled() if self.counts[symbol] == 1]
        if len(singles) == len(missing_ends):
            # Digits go in their own order, and other symbols in reading order.
            singles.sort(key=lambda symbol: symbol if symbol.isdigit() else "")
            self.meanings |= zip(singles, missing_ends, strict=True)
            verb = "are" if are_both_missing else "is"
            self.assumptions.append(f"{self._as_typed(singles)} {verb} {names}")
            return
        gaps = self._gaps_in_outer_wall()
        if len(gaps) != len(missing_ends) or (are_both_missing and _are_side_by_side(*gaps)):
            raise self._no_end_error(missing_ends)
        self.ends |= zip(missing_ends, gaps, strict=True)
        if are_both_missing:
            self.assumptions.append(f"the gaps in the outer wall are {names}")
        else:
            self.assumptions.append(f"the gap in the outer wall is {names}")

    def _gaps_in_outer_wall(self) -> list[Cell]:
        if min(len(self.rows), len(self.rows[0])) < LEAST_SIDE_WITH_OUTER_WALL:
            return []
        end_cells = self.end_cells()
        return [
            cell
            for cell, symbol in border_of(self.rows)
            if self.meanings.get(symbol, OPEN) == OPEN and cell not in end_cells
        ]

    def _no_end_error(self, missing_ends: list[str]) -> RuleError:
        end = missing_ends[0]
        is_pacman = self.meanings.get(_PACMAN_WALL) == WALL and self.counts[_PACMAN_DOT] == 1
        mark = _PACMAN if is_pacman and missing_ends == [START] else end
        flags = join_words(f"--{END_NAMES[missing]} R,C" for missing in missing_ends)
        cure = f"Mark one cell {mark}, or give {flags}."
        stray_cells = sum(self.counts[symbol] for symbol in self._unsettled())
        kind = MissingOptionError if stray_cells < len(missing_ends) else RuleError
        return kind(f"the maze has no {END_NAMES[end]}.", cure)

    # A path that a solver has drawn

    def _check_path(
        self, rows: Sequence[str], keys: Header, path_marks: list[str], walls: str
    ) -> None:
        """Allow other symbols only as a solver's path: one chain that joins all the ends."""
        rows_with_ends, _ = place_ends(tuple(rows), {**self.header, **keys})
        path_alone = [
            _only_path(drawn_row, row, path_marks)
            for drawn_row, row in zip(self.rows, rows_with_ends, strict=True)
        ]
        maze = build_maze(path_alone, {GOALS.name: ALL})
        is_one_chain = reaches_every_cell(maze, finish(distances_to_door(maze)))
        is_few = len(path_marks) <= _MOST_PATH_MARKS
        # Among a layout's food, any stray symbol would touch the chain.
        is_among_food = self.meanings.get(_PACMAN_DOT) == DOOR and self._has_several_doors()
        if is_one_chain and is_few and not is_among_food and not any(map(str.isdigit, path_marks)):
            return
        self._check_goals_are_not_lettered()
        rarest = min(path_marks, key=lambda symbol: self.counts[symbol])
        cell = first_cell_with(rarest, self.rows)
        cure = f"Use {walls[:1] or WALL} for a wall, a dot for an open cell, 1 to 9 for a cost."
        cause = f"{self._as_typed(rarest)!r} at {format_cell(cell)} is not a symbol here."
        raise RuleError(cause, cure, row=cell[0])


def _only_path(drawn_row: str, row: str, path_marks: list[str]) -> str:
    """Return a row of a maze in which only the ends and the marked path are open."""
    cells = []
    for drawn, symbol in zip(drawn_row, row, strict=True):
        if symbol in (START, DOOR):
            cells.append(symbol)
        else:
            cells.append(OPEN if drawn in path_marks else WALL)
    return "".join(cells)


def _are_side_by_side(first: Cell, second: Cell) -> bool:
    return manhattan_distance(first, second) <= 1
