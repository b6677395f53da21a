"""A sentence for each step of a link search."""

from core.link.rules import MAX_CORNERS, Link
from core.link.steps import Step
from core.search.events import Event
from core.words import format_cell, plural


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


def _about_a_probe(board: Link, event: Event, has_joined: bool) -> str | None:
    tiles = board.tiles
    cell = event[1]
    here = _name(board, cell)
    match event[:3]:
        case Step.MISMATCH, _, target:
            mismatch = board.mismatch(tiles.place(cell), tiles.place(target))
            return f"There is nothing to search for: {mismatch}."
        case Step.AIM, _, target:
            kind = tiles.cells[cell]
            there = _name(board, target)
            return f"Send a probe from the {kind} at {here}, in search of the one at {there}."
        case Step.PROBE, _, corners:
            return f"The probe moves to {here}, with {plural(corners, 'corner')} so far."
        case Step.WITHDRAW, _, _ if has_joined:
            return f"The path is good, so the call for {here} returns it."
        case Step.WITHDRAW, _, _:
            return f"Backtrack from {here}: every way on from it has been tried."
        case Step.BLOCKED, _, _:
            obstacle = "a stone" if cell in tiles.stones else f"tile {tiles.cells[cell]}"
            return f"The probe cannot enter {here}: {obstacle} is in the way."
        case Step.CROSSED, _, _:
            return f"The probe cannot enter {here}: it has already been through it."
        case Step.TOO_BENT, _, corners:
            return f"The probe reaches {here}, but with {corners} corners, and only 2 are allowed."
        case Step.THIRD_CORNER, _, _:
            return f"Prune {here}: turning there would make a third corner."
        case Step.OFF_LINE, _, corners if corners == MAX_CORNERS:
            reason = "that uses the second corner, and does not point at the other tile"
            return f"Prune {here}: {reason}."
        case Step.OFF_LINE, _, _:
            reason = "it leads away from the other tile, and one corner cannot turn back"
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
    labels = board.tiles.cells
    match event[:3]:
        case Step.ODD_KIND, cell, count:
            tiles = plural(count, "tile")
            return f"Stop: kind {labels[cell]} has {tiles}, and tiles leave in pairs."
        case Step.SCAN, cell, _:
            return f"Still scanning the board for pairs, now around {_name(board, cell)}."
        case Step.STUCK, count, 0:
            return f"Stuck with {plural(count, 'tile')}: no pair joins."
        case Step.STUCK, count, tried:
            moves = plural(tried, "move")
            return f"Stuck with {plural(count, 'tile')}: {moves} tried, and none is left."
        case Step.DOOMED, cell, trapped:
            tiles = f"{trapped:,} tiles, such as {_name(board, cell)},"
            return f"Prune: {tiles} could not get out even with all the rest gone."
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
    kind = board.tiles.cells[first]
    here, there = _name(board, first), _name(board, second)
    match step:
        case Step.SAFE:
            return f"{here} and {there} are safe to take: every {kind} left can go right now."
        case Step.GUESS:
            return f"No move is sure to be safe, so guess that {here} goes with {there}."
        case Step.REMOVE:
            left = plural(board.tiles.count - 2, "tile")
            return f"Remove the {kind} at {here} and at {there}, which leaves {left}."
        case Step.RESTORE:
            return f"Backtrack, putting back {here} and {there}: after that move, every way fails."
        case Step.NOT_TO_BLAME:
            move = f"{here}-{there}"
            return f"Backtrack further: no move in place of {move} would free the trapped tiles."
    return None
