"""Pictures of a link board."""

from dataclasses import replace
from functools import lru_cache

from core.link.rules import Link, Path, Tiles
from core.scene import DOWN, LEFT, RIGHT, Ink, Look, Mark, Role, Scene

_FLOOR, _OUTSIDE = Look(Role.LANE), Look(Role.OUTSIDE)


@lru_cache(maxsize=4)
def _looks_of(kinds: frozenset[str]) -> dict[str, Look]:
    ordered = sorted(kinds, key=lambda kind: (len(kind), kind))
    return {kind: Look(Role.TILE, tone, kind) for tone, kind in enumerate(ordered)}


def board_scene(board: Link, dealt: Tiles | None = None) -> Scene:
    """Colours follow the tiles as `dealt`, so that no kind changes colour as others leave."""
    kinds = frozenset((dealt or board.tiles).kinds or "1")
    looks = _looks_of(kinds)
    cells, stride, height, width = board.tiles.cells, board.tiles.stride, board.height, board.width

    def base(row: int, column: int) -> Look:
        if kind := cells[row * stride + column]:
            return looks[kind]
        return _FLOOR if 0 < row <= height and 0 < column <= width else _OUTSIDE

    facts = {"tiles": f"{board.tiles.count:,}"}
    return Scene(height, width, base, board.open_border, kinds, facts=facts, board=board)


def show_link(scene: Scene, path: Path, mark: Mark = Mark.PICKED) -> None:
    scene.draw(path, Ink.FOUND)
    scene.mark((path[0], path[-1]), mark)
    scene.focus = path[0]


def vanishing_scene(before: Link, path: Path, dealt: Tiles) -> Scene:
    """The moment of a move: its path, and its two tiles fading where they stood."""
    scene = board_scene(before, dealt)
    scene.draw(path, Ink.FOUND)
    for end in path[0], path[-1]:
        scene.recast(end, Role.VANISHING)
    scene.board = after = replace(before, connect=None).after([path])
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
