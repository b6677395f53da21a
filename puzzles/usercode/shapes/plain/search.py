"""A plain program's search, once its conventions are known."""

from typing import NamedTuple

from puzzles.usercode.contract import Description
from puzzles.usercode.shapes.plain.caller import RETURNED, Caller
from puzzles.usercode.shapes.plain.notation import Notation, Written
from puzzles.usercode.shapes.plain.reading import Reading
from puzzles.usercode.shapes.plain.trial import run
from puzzles.usercode.shapes.shape import Answer
from puzzles.usercode.world import World


class PlainSearch(NamedTuple):
    """This is a search with the way to call it, and to read its answer."""

    caller: Caller
    notation: Notation
    reading: Reading
    description: Description

    def written(self, world: World) -> Written:
        assert world.grid
        return Written(world.grid, self.notation)

    def answer(self, world: World) -> Answer:
        """Run the program afresh on a board."""
        written = self.written(world)
        results = run(self.caller, written)
        returned = results.get(RETURNED)
        found = self.reading.read(results, written)
        if found is None:
            # The cells after the start are none if it is the goal, so that is a path.
            return Answer([] if written.start == written.goal and returned == [] else None)
        if found.needs_diagonals and not self.description.contract.diagonal:
            return Answer()
        if not found.cells:
            return Answer(length=found.length, says_reachable=found.length is None)
        margin = self.notation.frame.margin
        cells = [(row - margin, column - margin) for row, column in found.cells]
        return Answer(world.actions_along(cells))

    def literal(self, world: World) -> str:
        """Return a board as the program's own source or input."""
        return self.caller.literal(self.written(world))
