"""One pair by depth-first search, in three stages of one idea."""

from collections.abc import Iterator
from enum import Enum, auto

from core.board import HEADINGS, Cell, spell
from core.events import Pseudocode, Work
from core.link.rules import MAX_CORNERS, Link, Path, Tiles, corners_only
from core.link.steps import Step
from core.search import Impossible, Search, Solved

STILL = (0, 0)


class Stage(Enum):
    PLAIN = auto()
    DIRECTED = auto()
    CORNERS = auto()


def _towards_first(rows_off: int, columns_off: int) -> tuple[Cell, ...]:
    """The headings, for a target that lies so far off: to its column, then to its row."""
    across = (0, 1 if columns_off >= 0 else -1)
    down = (1 if rows_off >= 0 else -1, 0)
    best, second = (across, down) if columns_off else (down, across)
    return best, second, (-second[0], -second[1]), (-best[0], -best[1])


def _can_line_up(rows_off: int, columns_off: int, heading: Cell, corners: int) -> bool:
    """Whether a path that has turned can still end at a target that lies so far off.

    After one corner only the last turn is left, and that cannot win back ground along this leg,
    so the leg must not have passed the target. After two, it must also point straight at it.
    """
    ahead = rows_off * heading[0] + columns_off * heading[1]
    aside = rows_off * heading[1] + columns_off * heading[0]
    return ahead >= 0 and (corners < MAX_CORNERS or aside == 0)


def probe(tiles: Tiles, open_border: bool, a: int, b: int, stage: Stage) -> Work[list[int]]:
    """The cells of a path from `a` to `b` with at most two corners, or none."""
    directed, limited = stage is not Stage.PLAIN, stage is Stage.CORNERS
    cells, stride, (goal_row, goal_column) = tiles.cells, tiles.stride, tiles.place(b)
    first = 0 if open_border else 1
    last_row, last_column = tiles.height + 1 - first, tiles.width + 1 - first

    def headings(row: int, column: int) -> Iterator[Cell]:
        return iter(_towards_first(goal_row - row, goal_column - column) if directed else HEADINGS)

    stack = [(*tiles.place(a), STILL, 0, headings(*tiles.place(a)))]
    trail = {a: None}  # a set that keeps its order
    yield Step.AIM, a, b
    while stack:
        from_row, from_column, came, corners, untried = stack[-1]
        for heading in untried:
            row, column = from_row + heading[0], from_column + heading[1]
            if not (first <= row <= last_row and first <= column <= last_column):
                continue
            if directed and heading == (-came[0], -came[1]):
                continue
            cell, turns = row * stride + column, corners + (came != heading and came != STILL)
            if not limited and cell in trail:  # with two corners, a probe cannot meet itself
                yield Step.CROSSED, cell, 0
            elif cells[cell] and cell != b:
                yield Step.BLOCKED, cell, 0
            elif limited and turns > MAX_CORNERS:
                yield Step.THIRD_CORNER, cell, 0
            elif cell == b and turns > MAX_CORNERS:
                yield Step.TOO_BENT, cell, turns
            elif cell == b:
                yield Step.JOINED, cell, turns
                return [*trail, b]
            elif (
                limited
                and turns
                and not _can_line_up(goal_row - row, goal_column - column, heading, turns)
            ):
                yield Step.OFF_LINE, cell, turns
            else:
                yield Step.PROBE, cell, turns
                trail[cell] = None
                stack.append((row, column, heading, turns, headings(row, column)))
                break
        else:
            stack.pop()
            yield Step.WITHDRAW, trail.popitem()[0], 0
    return []


def path_of(tiles: Tiles, trail: list[int]) -> Path:
    return corners_only([tiles.place(cell) for cell in trail])


def check_pair(board: Link) -> Work[Impossible | tuple[int, int]]:
    """The two cells that the board asks about, if they hold equal tiles."""
    if board.connect is None:
        raise ValueError("this strategy needs a board with a pair to connect")
    a, b = map(board.tiles.cell_at, board.connect)
    if reason := board.mismatch(*board.connect):
        yield Step.MISMATCH, a, b
        return Impossible(reason)
    return a, b


def no_path(a: Cell, b: Cell) -> Impossible:
    return Impossible(f"no path from {spell(a)} to {spell(b)} has at most two corners")


def connect(board: Link, stage: Stage) -> Search:
    pair = yield from check_pair(board)
    if isinstance(pair, Impossible):
        return pair
    trail = yield from probe(board.tiles, board.open_border, *pair, stage)
    if not trail:
        return no_path(*map(board.tiles.place, pair))
    yield Step.LINKED, *pair
    return Solved((path_of(board.tiles, trail),), 1, optimal=True)


CHECK_PAIR_CODE = Pseudocode(("stop if the tiles differ", Step.MISMATCH))


def _wandering_code(order: str) -> Pseudocode:
    return CHECK_PAIR_CODE + Pseudocode(
        ("probe(cell):", Step.AIM),
        f"  for each way, {order}:",
        ("    skip its own trail", Step.CROSSED),
        ("    skip another tile", Step.BLOCKED),
        "    at the target, count corners:",
        ("      over two: skip", Step.TOO_BENT),
        ("      else: done", Step.JOINED, Step.LINKED),
        ("    probe(next cell)", Step.PROBE),
        ("  go back", Step.WITHDRAW),
    )


def corner_probe_code(*also_done: Step) -> Pseudocode:
    done = Step.JOINED, *also_done
    return Pseudocode(
        ("probe(cell, corners):", Step.AIM),
        "  for each way, target's first:",
        ("    skip another tile", Step.BLOCKED),
        ("    skip a third corner", Step.THIRD_CORNER),
        ("    at the target: done", *done),
        ("    skip if it cannot line up", Step.OFF_LINE),
        ("    probe(next cell, corners)", Step.PROBE),
        ("  go back", Step.WITHDRAW),
    )


PLAIN_CODE = _wandering_code("in fixed order")
DIRECTED_CODE = _wandering_code("target's first")
CORNERS_CODE = CHECK_PAIR_CODE + corner_probe_code(Step.LINKED)
