"""Pictures of a link board."""

from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from core.link.rules import Link, Pair, Path, Tiles
from core.scene import DOWN, LEFT, RIGHT, Ink, Look, Mark, Role, Scene

_FLOOR, _OUTSIDE = Look(Role.FLOOR), Look(Role.OUTSIDE)


@lru_cache(maxsize=4)
def _looks_of(kinds: frozenset[str]) -> dict[str, Look]:
    ordered = sorted(kinds, key=lambda kind: (len(kind), kind))
    return {kind: Look(Role.TILE, tone, kind) for tone, kind in enumerate(ordered)}


def board_scene(board: Link, dealt: Tiles | None = None) -> Scene:
    """Colours follow the tiles as `dealt`, so that no kind changes colour as others leave."""
    kinds = (dealt or board.tiles).labels or frozenset("1")
    looks = _looks_of(kinds)
    cells, stride, height, width = board.tiles.cells, board.tiles.stride, board.height, board.width

    def base(row: int, column: int) -> Look:
        if kind := cells[row * stride + column]:
            return looks.get(kind) or Look(Role.TILE, crc32(kind.encode()) % len(looks), kind)
        return _FLOOR if 0 < row <= height and 0 < column <= width else _OUTSIDE

    facts = {"tiles": f"{board.tiles.count:,}"}
    return Scene(height, width, base, board.open_border, kinds, facts=facts, board=board)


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


def legend() -> list[tuple[Look, str]]:
    return [
        (Look(Role.TILE, 0, "1"), "a tile, coloured by its kind"),
        (Look(Role.TILE, 0, "1", mark=Mark.PICKED), "one of the pair in question"),
        (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.STRAIGHT), "the probe, with no corner yet"),
        (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.ONE_CORNER), "after one corner"),
        (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.TWO_CORNERS), "after two"),
        (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.TOO_BENT), "after too many"),
        (Look(Role.PRUNED), "a cell just pruned"),
        (Look(Role.OBSTACLE, 0, "2"), "a tile in the way"),
        (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "the path that was found"),
        (Look(Role.VANISHING, 0, "1"), "a tile as it leaves"),
    ]
