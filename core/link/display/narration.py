"""A sentence for each event of a link search."""

from core.link.rules import MAX_CORNERS, Link
from core.link.steps import Step
from core.search.events import Event
from core.words import format_cell, plural


def explain(board: Link, event: Event, joined: bool) -> str:
    """`joined` says whether the latest probe has reached its target."""
    step, a, b, *_ = event
    place, cells = board.tiles.place, board.tiles.cells
    at, to = format_cell(place(a)), format_cell(place(b))
    match step:
        case Step.MISMATCH:
            return f"There is nothing to search for: {board.mismatch(place(a), place(b))}."
        case Step.AIM:
            return f"Probe from the {cells[a]} at {at} for the one at {to}."
        case Step.PROBE:
            return f"Probe on to {at}, with {plural(b, 'corner')} so far."
        case Step.WITHDRAW if joined:
            return f"The path is good, so return from {at} with it."
        case Step.WITHDRAW:
            return f"Go back from {at}: every way on from it has been tried."
        case Step.BLOCKED:
            return f"Skip {at}: tile {cells[a]} is in the way."
        case Step.CROSSED:
            return f"Skip {at}: the probe has already been through it."
        case Step.TOO_BENT:
            return f"The probe reaches {at}, but with {b} corners, and only 2 are allowed."
        case Step.THIRD_CORNER:
            return f"Cut: turning to {at} would make a third corner."
        case Step.OFF_LINE if b == MAX_CORNERS:
            return f"Cut {at}: both corners would be used, and it does not point at the target."
        case Step.OFF_LINE:
            return f"Cut {at}: it leads away from the target's line, with only one corner left."
        case Step.JOINED:
            return f"The probe reaches {at} with {plural(b, 'corner')}."
        case Step.LINKED:
            return f"{at} and {to} join."
        case Step.CAST if a == b:
            return f"This ray from {at} is blocked at once."
        case Step.CAST:
            return f"Cast a ray from {at}: it is clear as far as {to}."
        case Step.NO_BRIDGE:
            line = "row" if a else "column"
            if not b:
                return f"The two tiles' rays reach no {line} in common, so no bridge joins them."
            return f"The rays share {plural(b, line)}, but tiles block every bridge there."
    return _clearing_sentence(board, event)


def _clearing_sentence(board: Link, event: Event) -> str:
    step, a, b, *_ = event
    place, cells = board.tiles.place, board.tiles.cells
    at, to = format_cell(place(a)), format_cell(place(b))
    match step:
        case Step.ODD_KIND:
            return f"Stop: kind {cells[a]} has {plural(b, 'tile')}, and tiles leave in pairs."
        case Step.SCAN:
            return f"Still scanning the board for pairs, now around {at}."
        case Step.SAFE:
            return f"{at} and {to} are safe to take: every {cells[a]} left can go right now."
        case Step.GUESS:
            return f"No move is sure to be safe, so guess that {at} goes with {to}."
        case Step.REMOVE:
            left = plural(board.tiles.count - 2, "tile")
            return f"Remove the {cells[a]} at {at} and at {to}, which leaves {left}."
        case Step.RESTORE:
            return f"Put back {at} and {to}: the board could not be cleared after that move."
        case Step.STUCK if b:
            return f"Stuck with {plural(a, 'tile')}: {plural(b, 'move')} tried, and no other."
        case Step.STUCK:
            return f"Stuck with {plural(a, 'tile')}: no pair joins."
        case Step.DOOMED:
            return f"Cut: {b:,} tiles, such as {at}, could not get out even with all the rest gone."
        case Step.NOT_TO_BLAME:
            return f"Go further back: the tiles that jammed have nothing to gain from {at}-{to}."
        case Step.LOST_BEFORE:
            return f"Skip: another order of moves already failed with these {a:,} tiles."
        case Step.RESTART:
            return f"Round {a}: start over with other guesses, remembering what has failed."
        case Step.CLEARED:
            return f"The board is empty after {plural(a, 'pair')}."
    raise ValueError(step)
