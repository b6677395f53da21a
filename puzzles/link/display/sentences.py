"""A sentence for each step of a link search."""

from core.link.rules import MAX_CORNERS, Link
from core.link.steps import Step
from core.search.events import BaseStep, Event
from core.words import format_cell, plural
from puzzles.link.faces import FACES, tile_name
from puzzles.shared.display.glossary import PRUNING

INTRODUCTIONS: dict[BaseStep, str] = {
    Step.AIM: "A probe is a path that grows through empty cells, one at a time.",
    Step.PROBE: "A corner is a turn in the path. At most two are allowed.",
    Step.THIRD_CORNER: PRUNING,
    Step.OFF_LINE: PRUNING,
    Step.DOOMED: PRUNING,
    Step.CAST: "A ray is a straight line from a tile, as far as the cells are empty.",
    Step.NO_BRIDGE: "A bridge is a clear, straight line from one tile's ray to the other's.",
    Step.SAFE: "A move is safe if it cannot spoil the chance of clearing the board.",
    Step.RESTORE: "A pair that joins can still be the wrong one to take.",
}


def narrate(board: Link, event: Event, *, has_joined: bool) -> str:
    """Return the sentence for an event on a board.

    `has_joined` says whether the latest probe has reached its target.
    """
    sentence = (
        _about_a_probe(board, event, has_joined)
        or _about_rays(board, event)
        or _about_clearing(board, event)
    )
    if sentence is None:
        raise ValueError(event[0])
    return sentence


def _name(board: Link, cell: int) -> str:
    return format_cell(board.tiles.place(cell))


def _tile(board: Link, cell: int) -> str:
    return tile_name(board, board.tiles.cells[cell])


def _mismatch(board: Link, cell: int, target: int) -> str | None:
    """Say why two cells are no pair. The rules know only labels, and not the tiles' faces."""
    tiles = board.tiles
    if (
        board.has_suits
        and cell != target
        and {tiles.cells[cell], tiles.cells[target]} <= FACES.keys()
    ):
        return f"{_tile(board, cell)} does not match {_tile(board, target)}"
    return board.mismatch(tiles.place(cell), tiles.place(target))


def _about_a_probe(board: Link, event: Event, has_joined: bool) -> str | None:
    tiles = board.tiles
    cell = event[1]
    here = _name(board, cell)
    match event[:3]:
        case Step.MISMATCH, _, target:
            return f"There is nothing to search for: {_mismatch(board, cell, target)}."
        case Step.AIM, _, target:
            kind = _tile(board, cell)
            there = _name(board, target)
            return f"Send a probe from the {kind} at {here}, to find the one at {there}."
        case Step.PROBE, _, corners:
            return f"The probe moves to {here}, with {plural(corners, 'corner')} so far."
        case Step.WITHDRAW, _, _ if has_joined:
            return f"The path is good, so the probe reports back through {here}."
        case Step.WITHDRAW, _, _:
            return f"Backtrack, stepping back from {here}: every way on has been tried."
        case Step.BLOCKED, _, _:
            obstacle = "a stone" if cell in tiles.stones else f"tile {_tile(board, cell)}"
            return f"The probe cannot enter {here}: {obstacle} is in the way."
        case Step.CROSSED, _, _:
            return f"The probe cannot enter {here}: it has already been through it."
        case Step.TOO_BENT, _, corners:
            return f"The probe reaches {here}, but with {corners} corners, and only 2 are allowed."
        case Step.THIRD_CORNER, _, _:
            return f"Prune {here}: turning there would make a third corner."
        case Step.OFF_LINE, _, corners if corners == MAX_CORNERS:
            reason = "the last corner is used, and the other tile is not ahead"
            return f"Prune {here}: {reason}."
        case Step.OFF_LINE, _, _:
            reason = "it leads away, and one more corner cannot turn it back"
            return f"Prune {here}: {reason}."
        case Step.JOINED, _, corners:
            return f"The probe reaches {here} with {plural(corners, 'corner')}."
        case Step.LINKED, _, target:
            return f"{here} and {_name(board, target)} join."
    return None


def _about_rays(board: Link, event: Event) -> str | None:
    match event[:3]:
        case Step.CAST, tile, tip if tile == tip:
            return f"This ray from {_name(board, tile)} is blocked at once."
        case Step.CAST, tile, tip:
            here, there = _name(board, tile), _name(board, tip)
            return f"Cast a ray from {here}: it is clear as far as {there}."
        case Step.NO_BRIDGE, is_vertical, shared:
            line = "row" if is_vertical else "column"
            if shared == 0:
                return f"The two tiles' rays reach no {line} in common, so no bridge joins them."
            blockers = "tiles or stones" if board.tiles.stones else "tiles"
            return (
                f"The rays share {plural(shared, line)}, but {blockers} block every bridge there."
            )
    return None


def _about_clearing(board: Link, event: Event) -> str | None:
    match event[:3]:
        case Step.ODD_KIND, cell, count:
            tiles = plural(count, "tile")
            return f"Stop: kind {_tile(board, cell)} has {tiles}, and tiles leave in pairs."
        case Step.SCAN, cell, _:
            return f"Still scanning the board for pairs, now around {_name(board, cell)}."
        case Step.STUCK, count, 0:
            return f"Stuck with {plural(count, 'tile')}: no pair joins."
        case Step.STUCK, count, tried:
            moves = plural(tried, "move")
            return f"Stuck with {plural(count, 'tile')}: {moves} tried, and none is left."
        case Step.DOOMED, cell, trapped:
            tiles = f"{trapped:,} tiles, such as {_name(board, cell)},"
            return f"Prune: {tiles} are trapped, whatever else is taken."
        case Step.LOST_BEFORE, count, _:
            return f"Skip: another order of moves already failed with these {count:,} tiles."
        case Step.RESTART, number, _:
            return f"Round {number}: start over with other guesses, remembering what has failed."
        case Step.CLEARED, pairs, _ if board.tiles.stones:
            return f"Only stones are left after {plural(pairs, 'pair')}."
        case Step.CLEARED, pairs, _:
            return f"The board is empty after {plural(pairs, 'pair')}."
    return _about_a_move(board, event)


def _about_a_move(board: Link, event: Event) -> str | None:
    step, first, second, *_ = event
    kind = _tile(board, first)
    here, there = _name(board, first), _name(board, second)
    match step:
        case Step.SAFE:
            return f"{here} and {there} are safe to take: every {kind} left can go now."
        case Step.GUESS:
            return f"No move is sure to be safe, so guess that {here} goes with {there}."
        case Step.REMOVE:
            left = plural(board.tiles.count - 2, "tile")
            return f"Remove the {kind} at {here} and at {there}, which leaves {left}."
        case Step.RESTORE:
            return f"Put back {here} and {there}: after that move, every way fails."
        case Step.NOT_TO_BLAME:
            move = f"{here}-{there}"
            return f"Go further back: no move in place of {move} would free the trapped tiles."
    return None
