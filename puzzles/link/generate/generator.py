"""What the generator of link boards offers. The `generate` command's parser needs only this."""

from core.link.rules import Link
from core.search.events import Work
from puzzles.link.build import BORDER, CONNECT, GRAVITY, KINDS, LAYOUT, SIZE, STONE, STONES
from puzzles.link.faces import with_suits
from puzzles.shared.generator import BoardGenerator, Preset, Request
from puzzles.shared.levels import LEVEL
from puzzles.shared.option import Header

_SET_BY_LEVEL = SIZE, KINDS, STONES, LAYOUT, BORDER, GRAVITY, STONE, CONNECT


def make(request: Request) -> Work[Link]:
    from puzzles.link.generate.make import generate_link

    board = yield from generate_link(request)
    return with_suits(board)


def warnings(values: Header) -> list[str]:
    """Return a sentence for each value that the others leave without effect."""
    if LEVEL.value_in(values):
        ignored = [option.name for option in _SET_BY_LEVEL if option.name in values]
        return [f"--{name} does not apply with --level, and is ignored." for name in ignored]
    if LAYOUT.name in values:
        if STONES.name in values:
            return ["--stones is ignored, as a --layout places its own stones."]
    elif STONE.name in values and not STONES.value_in(values):
        return ["--stone only names the stones' symbol, and is ignored. Add some with --stones K."]
    return []


GENERATOR = BoardGenerator(
    summary="a deal that can be cleared",
    options=(SIZE, KINDS, STONES, LAYOUT, LEVEL),
    make=make,
    presets=(Preset("A deal that can be cleared", (SIZE, KINDS, BORDER, GRAVITY, STONES)),),
    warnings=warnings,
)
