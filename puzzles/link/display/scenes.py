"""Pictures of a link board."""

from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from core.link.rules import Link, Pair, Path, Tiles
from core.words import format_cell
from puzzles.shared.display.scene import (
    DOWN,
    LEFT,
    RIGHT,
    Ink,
    LegendEntry,
    Look,
    Mark,
    Role,
    Scene,
)

_FLOOR, _OUTSIDE = Look(Role.FLOOR), Look(Role.OUTSIDE)
_STONE = Look(Role.WALL), "a stone, which never moves"


ABOUT = (
    "Two equal tiles join if a path of empty cells runs between them with at most two corners. "
    "A probe looks for one, and turns back when it cannot arrive within that limit."
)
ABOUT_CLEARING = (
    "Two equal tiles join, and leave, if a path of empty cells runs between them with at most "
    "two corners. The order matters: a pair that is taken too soon can trap others."
)
_TILE = Look(Role.TILE, 0, "1"), "a tile"
_PICKED = Look(Role.TILE, 0, "1", mark=Mark.PICKED), "the pair in question"
_FOUND = Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "a path that joins them"
_LEAVING = Look(Role.VANISHING, 0, "1"), "a tile as it leaves"
PROBE_LEGEND = (
    (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.STRAIGHT), "the probe, with no corner yet"),
    (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.ONE_CORNER), "after one corner"),
    (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.TWO_CORNERS), "after two corners"),
    (Look(Role.PRUNED), "a move that is pruned"),
    (Look(Role.OBSTACLE, 0, "2"), "a tile in the way"),
)
TOO_BENT = Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.TOO_BENT), "after too many corners"


@lru_cache(maxsize=4)
def _looks_of(kinds: frozenset[str], is_dim: bool) -> dict[str, Look]:
    ordered = sorted(kinds, key=lambda kind: (len(kind), kind))
    return {kind: Look(Role.TILE, tone, kind, is_dim=is_dim) for tone, kind in enumerate(ordered)}


def goal_of(board: Link) -> str:
    rules = f"at most 2 corners, {'open' if board.open_border else 'closed'} border"
    if board.connect:
        return f"Join {' to '.join(map(format_cell, board.connect))}: {rules}."
    if board.gravity:
        rules += ", tiles fall" if board.gravity is True else f", tiles fall {board.gravity}"
    if board.tiles.stones:
        return f"Clear all but stones: {rules}."
    # Naming a direction leaves less of the line for the rest.
    return f"Remove all tiles{'' if isinstance(board.gravity, str) else ' in pairs'}: {rules}."


def board_scene(board: Link, dealt: Tiles | None = None, *, is_dim: bool = False) -> Scene:
    """Colours follow the tiles as `dealt`, so that no kind changes colour as others leave.

    With `is_dim`, only the tiles that are marked later stand out.
    """
    kinds = (dealt or board.tiles).labels or frozenset("1")
    looks = _looks_of(kinds, is_dim)
    cells, stride, height, width = board.tiles.cells, board.tiles.stride, board.height, board.width
    stones = board.tiles.stones

    def base(row: int, column: int) -> Look:
        if kind := cells[row * stride + column]:
            if kind in looks:
                return looks[kind]
            return Look(Role.TILE, crc32(kind.encode()) % len(looks), kind, is_dim=is_dim)
        if row * stride + column in stones:
            return _STONE[0]
        return _FLOOR if 0 < row <= height and 0 < column <= width else _OUTSIDE

    facts = {"tiles": f"{board.tiles.count:,}"}
    scene = Scene(height, width, base, board.open_border, kinds, facts=facts, board=board)
    scene.goal, scene.about = goal_of(board), ABOUT if board.connect else ABOUT_CLEARING
    inside = "The border is closed: a path must stay on the board."
    scene.about += f" {'A path may also go round the outside.' if board.open_border else inside}"
    scene.legend = _PICKED, _FOUND, *[_LEAVING] * (not board.connect)
    if stones:
        scene.about += " A stone blocks paths, and stops any tile that falls against it."
        scene.legend = *scene.legend, _STONE
    return scene


class Positions:
    """The board after any moves. Going on from those last asked about costs only the new ones."""

    def __init__(self, board: Link) -> None:
        self._recent: list[tuple[list[Pair], Link]] = [([], board)]

    def __copy__(self) -> "Positions":
        return self  # it is only a cache, so a view's copies share it

    def after(self, moves: list[Pair]) -> Link:
        known = (entry for entry in self._recent if entry[0] == moves[: len(entry[0])])
        made, board = max(known, key=lambda entry: len(entry[0]))
        if len(made) < len(moves):
            board = replace(board, tiles=board.tiles.without(moves[len(made) :], board.gravity))
            self._recent[1:] = self._recent[-1], (moves.copy(), board)
        return board


def show_link(scene: Scene, path: Path, mark: Mark = Mark.PICKED) -> None:
    scene.draw(path, Ink.FOUND)
    scene.mark((path[0], path[-1]), mark)
    scene.focus = path[0]


def vanishing_scene(before: Link, path: Path, after: Link, dealt: Tiles) -> Scene:
    """The moment of a move: its path, and its two tiles fading where they stood."""
    scene = board_scene(before, dealt)
    scene.draw(path, Ink.FOUND)
    for end in path[0], path[-1]:
        scene.recast(end, Role.VANISHING)
    scene.board = after
    scene.facts, scene.focus = {"tiles": f"{after.tiles.count:,}"}, path[0]
    return scene


def legend() -> list[LegendEntry]:
    dimmed = _TILE[0]._replace(is_dim=True), "a tile of no concern just now"
    return [_TILE, _STONE, _PICKED, dimmed, *PROBE_LEGEND, TOO_BENT, _FOUND, _LEAVING]
