"""What the symbols of a drawn maze mean: the wall, the ends, the floor and any path."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.board import Cell, RuleError, check_size
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.maze.searches.distance import distances_to_door, reaches_every_cell
from core.maze.terrain import DIGITS
from core.running.task import finish
from core.words import format_cell, join_words
from puzzles.maze.build import ENDS, build_maze, given_ends, place_ends
from puzzles.shared.option import EMPTY_SYMBOL, WALL_SYMBOL, Grid, Header
from puzzles.shared.text.formats import Reading

MARKS = "SEGDAB"
"""The letters that can mark an end."""
BLANKS = " ."
ARROWS = "<>^V←→↑↓"
OTHER_FLOORS = "-_0O·□⬜"
"""Open cells, in a maze with no blanks."""


def border_of(rows: Sequence[str]) -> Iterator[tuple[Cell, str]]:
    for number, row in enumerate(rows, 1):
        is_edge = number in (1, len(rows))
        for column in range(len(row)) if is_edge else dict.fromkeys((0, len(row) - 1)):
            yield (number, column + 1), row[column]


def distances_in(reading: Reading) -> tuple[Maze, list[int]]:
    maze = build_maze(reading.rows, reading.keys)
    return maze, finish(distances_to_door(maze))


class Drawing:
    """Settles one symbol after another, and notes each thing that it has had to assume."""

    def __init__(self, rows: Grid, header: Header) -> None:
        texts = ["".join(row).upper().replace("\ufe0f", "") for row in rows]
        check_size(len(texts), width := max(map(len, texts), default=0))
        self.texts = [text.ljust(width) for text in texts]
        self.counts = Counter("".join(texts))
        self.header, self.ends = header, given_ends(header)
        self.meanings = dict.fromkeys(BLANKS, OPEN)
        self.assumptions: list[str] = []
        # Where spaces are the floor, an editor may have trimmed them. Among dots, it is a slip.
        if texts != self.texts and not any(" " in text for text in texts):
            self.assumptions.append("a short row ends in open cells")

    @property
    def unsettled(self) -> list[str]:
        """In reading order."""
        return [symbol for symbol in self.counts if symbol not in self.meanings]

    def read(self, wall: str = "", *, only_walls_block: bool = False) -> Reading:
        """`wall` is for a format that knows its own wall symbol."""
        if empty := self._given(EMPTY_SYMBOL.name):
            self.meanings[empty] = OPEN
        walls = self._given(WALL_SYMBOL.name) or wall or self._likeliest_walls()
        self.meanings |= dict.fromkeys(walls, WALL)
        missing = self._settle_marks(is_pacman=walls == "%" and "S" not in self.counts)
        self._settle_costs(has_ends=not missing)
        self._settle_floor()
        if missing:
            self._find_ends(missing)
        table = str.maketrans(self.meanings | dict.fromkeys(self.unsettled, OPEN))
        rows = [text.translate(table) for text in self.texts]
        keys = {ENDS[end].name: f"{row},{column}" for end, (row, column) in self.ends.items()}
        if self.unsettled:
            if not only_walls_block:
                self._check_path(place_ends(tuple(rows), self.ends)[0], walls)
            self.assumptions.append(f"{join_words(self.unsettled)} only marks a path")
        return Reading(rows, keys, self.assumptions)

    def _given(self, key: str) -> str:
        if len(symbol := self.header.get(key, "").upper().replace("\ufe0f", "")) > 1:
            raise RuleError(f"{symbol[:40]!r} is not one character. Give one.", key=key)
        return symbol

    def _likeliest_walls(self) -> str:
        counts, has_blanks = self.counts, any(self.counts[blank] for blank in BLANKS)
        walls = next(
            (symbol for symbol in "%#" if counts[symbol] and symbol not in self.meanings), ""
        )
        if not walls and counts["|"] and counts["-"]:
            walls = "".join(symbol for symbol in "+-|" if counts[symbol])
        if not walls:
            others = [
                s
                for s in self.unsettled
                if s not in MARKS + DIGITS[1:] and (has_blanks or s not in OTHER_FLOORS)
            ]
            on_border = Counter(symbol for _, symbol in border_of(self.texts))
            walls = max(
                others,
                key=lambda s: (s == WALL and counts[s] > 1, on_border[s], counts[s]),
                default="",
            )
            walls = walls if counts[walls] > 1 or walls in "X*@█■" else ""  # or else it is a typo
        if walls:
            self.assumptions.append(
                f"{join_words(list(walls))} {'is a wall' if len(walls) == 1 else 'are walls'}"
            )
        return walls

    def _settle_marks(self, *, is_pacman: bool) -> list[str]:
        """Returns the ends that neither the drawing nor the header gives."""
        found = set(self.unsettled)
        marks = {START: "S", DOOR: "EGD"}
        if is_pacman and ("P" in found or not found & set("AB")):
            self.meanings |= dict.fromkeys("OG", OPEN)  # capsules and ghosts are no obstacle
            marks = {START: "P", DOOR: "." if self.counts["."] == 1 else ""}
            if self.counts["."] > 1 and DOOR not in self.ends and "P" in found:
                cause = f"the layout has {self.counts['.']:,} dots to eat, which is another puzzle."
                raise RuleError(f"{cause} Keep one as the door, or name a cell with --door R,C.")
            found.add(".")
        elif found & set("AB") and "S" not in found and not found & set("EGD"):
            marks = {START: "A", DOOR: "B"}
        missing = []
        for end, symbols in marks.items():
            present = [symbol for symbol in symbols if symbol in found]
            self.meanings |= dict.fromkeys(present, end)
            if end in self.ends:
                continue
            if not present:
                missing.append(end)
            elif present != [end]:
                self.assumptions.append(f"{present[0]} is the {ENDS[end].name}")
        return missing

    def _settle_costs(self, *, has_ends: bool) -> None:
        digits = [symbol for symbol in self.unsettled if symbol in DIGITS]
        if digits and has_ends and "0" not in self.counts:
            self.meanings |= zip(digits, digits, strict=True)
            self.assumptions.append("a digit is the cost of entering its cell")

    def _settle_floor(self) -> None:
        if not any(
            self.counts[symbol] for symbol, meaning in self.meanings.items() if meaning == OPEN
        ):
            floor = max(
                (symbol for symbol in self.unsettled if symbol not in ARROWS),
                key=lambda s: (s in OTHER_FLOORS, self.counts[s]),
                default="",
            )
            if self.counts[floor] > 1 or (floor and floor in OTHER_FLOORS):
                self.meanings[floor] = OPEN
                self.assumptions.append(f"{floor} is an open cell")

    def _find_ends(self, missing: list[str]) -> None:
        """They are the symbols that occur just once, or else the gaps in the outer wall."""
        names = join_words(f"the {ENDS[end].name}" for end in missing)
        singles = [symbol for symbol in self.unsettled if self.counts[symbol] == 1]
        if len(singles) == len(missing):
            singles.sort(key=lambda symbol: symbol if symbol.isdigit() else "")
            self.meanings |= zip(singles, missing, strict=True)
            self.assumptions.append(
                f"{join_words(singles)} {'are' if singles[1:] else 'is'} {names}"
            )
            return
        gaps = [
            cell
            for cell, symbol in border_of(self.texts)
            if self.meanings.get(symbol, OPEN) == OPEN and cell not in self.ends.values()
        ]
        apart = len(gaps) != 2 or sum(abs(a - b) for a, b in zip(*gaps, strict=True)) > 1
        if len(gaps) != len(missing) or not apart or min(len(self.texts), len(self.texts[0])) < 3:
            name = ENDS[missing[0]].name
            mark = (
                "P"
                if self.meanings.get("%") == WALL and self.counts["."] == 1 and missing == [START]
                else missing[0]
            )
            flags = join_words(f"--{ENDS[end].name} R,C" for end in missing)
            raise RuleError(f"the maze has no {name}. Mark one cell {mark}, or give {flags}.")
        self.ends |= zip(missing, gaps, strict=True)
        gap = "the gaps in the outer wall are" if gaps[1:] else "the gap in the outer wall is"
        self.assumptions.append(f"{gap} {names}")

    def _check_path(self, rows: Sequence[str], walls: str) -> None:
        """Other symbols are allowed only as a solver's path: one chain from start to door."""
        marks = self.unsettled
        chain = [
            "".join(
                new if new in (START, DOOR) else OPEN if old in marks else WALL
                for old, new in zip(text, row, strict=True)
            )
            for text, row in zip(self.texts, rows, strict=True)
        ]
        maze, distances = distances_in(Reading(chain))
        is_whole = reaches_every_cell(maze, distances)
        if not is_whole or any(map(str.isdigit, marks)):
            symbol = min(marks, key=self.counts.__getitem__)
            row = next(number for number, text in enumerate(self.texts, 1) if symbol in text)
            at = format_cell((row, self.texts[row - 1].index(symbol) + 1))
            cure = f"Use {walls[:1] or WALL} for a wall, a dot for an open cell, 1 to 9 for a cost."
            raise RuleError(f"{symbol!r} at {at} is not a symbol here. {cure}", row=row)
