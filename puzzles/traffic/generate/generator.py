"""What the generator of traffic boards offers. The `generate` command's parser needs only this.

One number of moves asks for boards that are at least so hard, which `annealing.py` makes one by
one. A range or a level asks for a pack, which `pack.py` picks from what `climb.py` finds.
"""

from core.search.events import Work
from core.traffic.rules import Traffic
from core.words import plural
from puzzles.shared.generator import BoardGenerator, Pack, Preset, Request
from puzzles.shared.levels import LEVEL
from puzzles.shared.option import Header
from puzzles.traffic.build import EXIT, LEVEL_MOVES, MOVES, SIZE, WALLS


def range_in(values: Header) -> tuple[int, int] | None:
    """Return the least and the most moves of a pack, or None if no range is asked for."""
    level = LEVEL.value_in(values)
    if level:
        return LEVEL_MOVES[level]
    least, most = MOVES.value_in(values)
    return (least, most) if most else None


def make(request: Request) -> Work[Traffic]:
    """The work may never end, so the caller must set a time limit."""
    from puzzles.traffic.generate.annealing import hard_board
    from puzzles.traffic.generate.pack import board_in_range

    bounds = range_in(request.values)
    return board_in_range(request, *bounds) if bounds else hard_board(request)


def pack_for(request: Request, count: int) -> Pack | None:
    from puzzles.traffic.generate.pack import TrafficPack

    bounds = range_in(request.values)
    return TrafficPack(request, count, *bounds) if bounds else None


def out_of_time(request: Request, reached: int) -> str:
    """Return what to say when the hardest board so far needs only `reached` moves."""
    bounds = range_in(request.values)
    if bounds:
        least, most = bounds
        return f"no board of {least} to {most} moves turned up. Ask for fewer moves."
    wanted = MOVES.value_in(request.values).least
    return (
        f"the hardest board reached needs {plural(reached, 'move')}, not {wanted}. "
        f"Raise --limit, or get that board with --moves {max(1, reached)} --seed {request.seed}."
    )


def warnings(values: Header) -> list[str]:
    """Return a sentence for each value that has no effect."""
    sentences = []
    if LEVEL.name in values and MOVES.name in values:
        sentences.append("--moves is ignored, as --level sets the moves.")
    if EXIT.value_in(values) != EXIT.default:
        sentences.append("--exit is ignored, as a generated board's exit is always on the right.")
    return sentences


GENERATOR = BoardGenerator(
    summary="a jam that needs at least N moves, or a pack of A to B moves",
    options=(SIZE, MOVES, WALLS, LEVEL),
    make=make,
    presets=(Preset("A traffic jam", (SIZE, MOVES, WALLS)),),
    heading="Climbing: {done} of {total} moves",
    out_of_time=out_of_time,
    warnings=warnings,
    pack=pack_for,
)
