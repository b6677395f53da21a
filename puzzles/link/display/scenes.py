"""Pictures of a link board, with their legends and the words that go round them."""

from collections.abc import Callable
from functools import lru_cache
from zlib import crc32

from core.link.rules import Link, Path, Tiles
from core.words import format_cell, plural
from puzzles.link.faces import FACES, tile_name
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

_FLOOR = Look(Role.FLOOR)
_OUTSIDE = Look(Role.OUTSIDE)
_STONE = Look(Role.WALL)

_TILE_ENTRY = Look(Role.TILE, 0, "1"), "a tile"
_DIM_ENTRY = Look(Role.TILE, 0, "1", is_dim=True), "a tile of no concern just now"
_STONE_ENTRY = _STONE, "a stone, which never moves"
_PICKED_ENTRY = Look(Role.TILE, 0, "1", mark=Mark.PICKED), "the pair in question"
_FOUND_ENTRY = Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "a path that joins them"
_LEAVING_ENTRY = Look(Role.VANISHING, 0, "1"), "a tile as it leaves"
PROBE_ENTRIES = (
    (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.STRAIGHT), "the probe, with no corner yet"),
    (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.ONE_CORNER), "after one corner"),
    (Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.TWO_CORNERS), "after two corners"),
    (Look(Role.PRUNED), "a move that is pruned"),
    (Look(Role.OBSTACLE, 0, "2"), "a tile in the way"),
)
TOO_BENT_ENTRY = Look(Role.FLOOR, line=LEFT | DOWN, ink=Ink.TOO_BENT), "after too many corners"

_RULE = "Two equal tiles join if a path of empty cells runs between them."
_ABOUT_STONES = "A stone blocks paths, and stops any tile that falls against it."
_ABOUT_ONE_PAIR = (
    "Two equal tiles join if a path of empty cells runs between them with at most two corners. "
    "A probe looks for one, and turns back when it cannot arrive within that limit."
)
_ABOUT_CLEARING = (
    "Two equal tiles join, and leave, if a path of empty cells runs between them with at most "
    "two corners. The order matters: a pair that is taken too soon can trap others."
)


def board_scene(board: Link, dealt: Tiles | None = None, *, is_dim: bool = False) -> Scene:
    """Return the picture of a board.

    Colours follow the tiles as `dealt`, so that no kind changes colour as others leave. With
    `is_dim`, only the tiles that are marked later stand out.
    """
    # An empty board still needs cells that are wide enough for a label.
    labels = (dealt or board.tiles).labels or frozenset("1")
    looks = _tile_looks(labels, is_dim, board.has_suits)
    return Scene(
        board.height,
        board.width,
        _painter(board.tiles, looks, is_dim),
        ring=board.open_border,
        labels=frozenset(tile_name(board, label) for label in labels)
        if board.has_suits
        else labels,
        status=_status_of(board),
        goal=_goal_of(board),
        about=_about(board),
        rules=f"{_RULE} {_ABOUT_STONES}" if board.tiles.stones else _RULE,
        legend=_legend_of(board),
        board=board,
    )


def show_link(scene: Scene, path: Path, mark: Mark = Mark.PICKED) -> None:
    """Draw a path that joins two tiles, and mark the tiles."""
    scene.draw(path, Ink.FOUND)
    scene.mark((path[0], path[-1]), mark)
    scene.focus = path[0]


def vanishing_scene(before: Link, path: Path, after: Link, dealt: Tiles) -> Scene:
    """Return the moment of a move: its path, and its two tiles fading where they stood."""
    scene = board_scene(before, dealt)
    scene.draw(path, Ink.FOUND)
    for end in path[0], path[-1]:
        scene.recast(end, Role.VANISHING)
    scene.board = after
    scene.status = _status_of(after)
    scene.focus = path[0]
    return scene


def legend() -> list[LegendEntry]:
    """Return everything that any picture of a link board can show."""
    tiles = _TILE_ENTRY, _STONE_ENTRY, _PICKED_ENTRY, _DIM_ENTRY
    return [*tiles, *PROBE_ENTRIES, TOO_BENT_ENTRY, _FOUND_ENTRY, _LEAVING_ENTRY]


def format_path(path: Path) -> str:
    """Return a path as text, such as "(1,1)-(1,3)-(2,3)"."""
    return "-".join(map(format_cell, path))


def _painter(tiles: Tiles, looks: dict[str, Look], is_dim: bool) -> Callable[[int, int], Look]:
    """Return the function that gives the look of the cell at a row and a column."""
    cells = tiles.cells
    stride = tiles.stride
    height, width = tiles.height, tiles.width

    def look_at(row: int, column: int) -> Look:
        cell = row * stride + column
        label = cells[cell]
        if label in looks:
            return looks[label]
        if label:  # With many thousands of kinds, `labels` is only a sample.
            return Look(Role.TILE, crc32(label.encode()) % len(looks), label, is_dim=is_dim)
        if cell in tiles.stones:
            return _STONE
        return _FLOOR if 0 < row <= height and 0 < column <= width else _OUTSIDE

    return look_at


@lru_cache(maxsize=4)
def _tile_looks(labels: frozenset[str], is_dim: bool, has_suits: bool) -> dict[str, Look]:
    """Give each label a tone. Shorter labels go first, so that numbers are in their own order."""
    if has_suits:
        faces = enumerate(FACES.items())
        return {label: Look(Role.TILE, tone, face, is_dim=is_dim) for tone, (label, face) in faces}
    ordered = sorted(labels, key=lambda label: (len(label), label))
    return {
        label: Look(Role.TILE, tone, label, is_dim=is_dim) for tone, label in enumerate(ordered)
    }


def _status_of(board: Link) -> list[str]:
    tiles = plural(board.tiles.count, "tile")
    return [tiles if board.connect else f"{tiles} left"]


def _goal_of(board: Link) -> str:
    border = "and go round the edge" if board.open_border else "inside the board"
    rule = f"A path may have 2 corners, {border}."
    if board.connect:
        start, target = map(format_cell, board.connect)
        return f"Join {start} to {target}. {rule}"
    if not board.gravity:
        return f"Remove all tiles in pairs. {rule}"
    way = "" if board.gravity is True else f" {board.gravity}"
    place = "round the edge too" if board.open_border else "inside the board"
    return f"Pair off all tiles: up to 2 corners, {place}. Tiles fall{way}."


def _about(board: Link) -> str:
    sentences = [_ABOUT_ONE_PAIR if board.connect else _ABOUT_CLEARING]
    if board.open_border:
        sentences.append("A path may also go round the outside.")
    else:
        sentences.append("The border is closed: a path must stay on the board.")
    if board.tiles.stones:
        sentences.append(_ABOUT_STONES)
    return " ".join(sentences)


def _legend_of(board: Link) -> tuple[LegendEntry, ...]:
    entries = [_PICKED_ENTRY, _FOUND_ENTRY]
    if not board.connect:
        entries.append(_LEAVING_ENTRY)
    if board.tiles.stones:
        entries.append(_STONE_ENTRY)
    return tuple(entries)
