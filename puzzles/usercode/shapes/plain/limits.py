"""Finding the contract of a search that has been recognised: its moves, its costs and its grids."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.search.facts import Promise
from puzzles.usercode.contract import Answers, Contract
from puzzles.usercode.grid import Grid
from puzzles.usercode.shapes.plain import probes
from puzzles.usercode.shapes.plain.evidence import Evidence
from puzzles.usercode.shapes.plain.notation import Frame, Notation
from puzzles.usercode.shapes.plain.readers import READERS, UNORDERED, Found
from puzzles.usercode.shapes.plain.reading import Reading, Source
from puzzles.usercode.shapes.plain.recognition import Fit
from puzzles.usercode.shapes.plain.tables import tables_in
from puzzles.usercode.shapes.plain.trial import Prober, Trial, Verdict

MOST_SIZES = 3
LEAST_COSTS_RIGHT = 6


class OtherRulesError(Exception):
    """The search plays by rules that a maze cannot state. The message is a clause about "it"."""


class Limits:
    """This settles one fact after another, each by a few more probes."""

    def __init__(self, fit: Fit, evidence: Evidence, prober: Prober, promise: Promise) -> None:
        self._fit = fit
        self._caller = fit.candidate.caller
        self._evidence = evidence
        self._prober = prober
        self.notation = fit.candidate.notation
        self.reading = fit.reading
        self.promise = promise
        self.notes: list[str] = []
        self.contract = Contract(
            fit.reading.reader.answers,
            has_walls=self.notation.wall is not None,
            has_costs=False,
            has_tolls=False,
            is_corner_to_corner=fit.candidate.is_corner_to_corner,
        )

    def settle(self, *, is_documented: bool) -> None:
        """Fill in the contract. The documented shape is held to any grid, as the manual says."""
        self._settle_tables()
        self._refuse_a_count_of_paths()
        if not self._caller.takes_graph:
            self._settle_moves()
        self._settle_costs()
        if self.contract.has_costs and self.contract.has_walls:
            self._settle_walls()
        if self.contract.diagonal and self.promise is Promise.CHEAPEST:
            self._settle_diagonal_cost()
        if self.contract.is_corner_to_corner or not self.contract.has_walls:
            self._settle_squareness()
        elif not self._caller.takes_graph:
            self._settle_frame()
        self._settle_longest_side()
        self._note_frame()
        self._settle_same_ends(is_documented)
        if self._caller.promises_path and not self._fit.reports_no_path:
            self.contract = self.contract._replace(promises_path=True)
            self.notes.append("It counts on there being a path, as a judge promises one.")
        if self.reading.reader is UNORDERED:
            self.notes.append("The cells of its path are not in walking order.")

    def _trial(self, probe: Grid, notation: Notation | None = None) -> Trial:
        return self._prober.trial(self._caller, notation or self.notation, probe)

    def _count_right(self, grids: Sequence[Grid], notation: Notation | None = None) -> int:
        trials = (self._trial(probe, notation) for probe in grids)
        return sum(map(self._is_right, trials))

    def _is_right(self, trial: Trial) -> bool:
        verdict = trial.verdict(self.reading, is_king=self._fit.is_king)
        if self.contract.diagonal is True and verdict is Verdict.WRONG:
            return probes.least_cost(trial.probe, is_king=False) is not None
        return verdict in (Verdict.RIGHT, Verdict.SHORT)

    def _usable(self, grids: Sequence[Grid]) -> list[Grid]:
        if not self.contract.is_corner_to_corner:
            return list(grids)
        corners = self.contract._replace(has_costs=True, has_walls=True)
        return [grid for grid in grids if not corners.why_unfit(grid)]

    # Its answer.

    def _settle_tables(self) -> None:
        if self.reading.source is not Source.PRINT or self.contract.answers is not Answers.PATH:
            return
        trial = self._trial(probes.CORNER_DETOURS[0])
        text = self.reading.part_of(trial.results or {}) or ""
        self.reading = self.reading._replace(tables=tables_in(text, trial.written.framed))

    def _refuse_a_count_of_paths(self) -> None:
        """The usual probes have one path or none, so on them a count looks like yes or no."""
        if self.contract.answers is not Answers.BOOLEAN:
            return
        room = self._trial(probes.TWO_PATHS)
        answer = self.reading.part_of(room.results or {})
        if isinstance(answer, int) and answer > 1:
            raise OtherRulesError(f"it seems to count paths, as it gave {answer} for an open room")

    # Its moves.

    def _settle_moves(self) -> None:
        squeezes = self._usable(probes.SQUEEZES)
        trials = [self._trial(probe) for probe in squeezes]
        passed = sum(trial.verdict(self.reading, is_king=True) is Verdict.RIGHT for trial in trials)
        if passed > len(squeezes) / 2 and (self._fit.is_king or self.contract.has_walls):
            self._fit = self._fit._replace(is_king=True)
            self.contract = self.contract._replace(diagonal="king")
        elif self._fit.is_king and passed != 1:
            raise OtherRulesError("it makes diagonal moves by rules that a maze cannot state")
        elif self._fit.is_king:  # One diagonal among four directions is a slip of the keyboard.
            self._fit = self._fit._replace(is_king=False)
        elif any(map(self._crosses_diagonally, self._usable(probes.OPEN_ROOMS))):
            self.contract = self.contract._replace(diagonal=True)

    def _crosses_diagonally(self, room: Grid) -> bool:
        found = self._trial(room).found(self.reading) or Found()
        if found.length is None:
            return any(abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1 for a, b in pairwise(found.cells))
        diagonals = room.height - 1
        if found.length == diagonals:
            self.promise = Promise.FEWEST_MOVES
        is_root_two = math.isclose(found.length, diagonals * math.sqrt(2))
        if diagonals < found.length < 2 * diagonals and not is_root_two:
            raise OtherRulesError("its diagonal moves cost neither 1 nor √2")
        return found.length < 2 * diagonals

    def _settle_diagonal_cost(self) -> None:
        evidence = self._evidence
        if self.contract.answers is not Answers.PATH:
            return
        if not (evidence.takes_roots or evidence.rounds_root_two):
            is_as_a_maze_states = self.contract.diagonal == "king"
            if not is_as_a_maze_states and not self.contract.has_costs:
                self.promise = Promise.FEWEST_MOVES
                return
        elif self.contract.diagonal is True:
            is_as_a_maze_states = not (evidence.rounds_root_two or self.contract.has_costs)
        else:
            trial = self._trial(probes.FEWEST_IS_NOT_SHORTEST)
            verdict = trial.verdict(self.reading, is_king=True, needs_best=True)
            is_as_a_maze_states = verdict is Verdict.RIGHT and not self.contract.has_costs
        if not is_as_a_maze_states:
            self.promise = Promise.ANY
            self.notes.append("It prices diagonal moves in its own way, so any path passes.")

    # Its costs.

    def _settle_costs(self) -> None:
        if self._caller.takes_graph:
            if not self._caller.takes_weights:
                return
        elif self.notation.floor not in (1, "1"):
            return
        trials = [self._trial(probe) for probe in probes.COSTS]

        def count_right(reading: Reading) -> int:
            is_king = self._fit.is_king
            verdicts = (
                trial.verdict(reading, is_king=is_king, needs_best=True) for trial in trials
            )
            return sum(verdict is Verdict.RIGHT for verdict in verdicts)

        # Only now can the ways of counting the two ends be told apart.
        answers = self.contract.answers
        others = [reader for reader in READERS if reader.answers is answers is Answers.LENGTH]
        readings = [self.reading, *(self.reading._replace(reader=reader) for reader in others)]
        best = max(readings, key=count_right)
        is_understood = answers is not Answers.BOOLEAN and count_right(best) >= LEAST_COSTS_RIGHT
        if is_understood:
            self.reading = best
            if self.promise is Promise.FEWEST_MOVES:  # Its name says bfs, but it weighs costs.
                self.promise = Promise.CHEAPEST
        if is_understood or (self._caller.takes_weights and answers is Answers.PATH):
            self.contract = self.contract._replace(
                has_costs=True, has_tolls=self._caller.takes_tolls
            )
        elif not self.contract.has_walls:
            raise OtherRulesError("it prices its moves by rules that a maze cannot state")

    def _settle_walls(self) -> None:
        """Drop the wall if it is only a dear cell, as when costs wrap round from 0 to 9."""
        found = self._trial(probes.DEAR_DETOUR).found(self.reading)
        best = probes.least_cost(probes.DEAR_DETOUR, is_king=self._fit.is_king)
        if found and found.length and best and found.length < best / 2:
            self.notation = self.notation._replace(wall=None, frame=Frame())
            self.contract = self.contract._replace(has_walls=False)

    # Its grids.

    def _settle_frame(self) -> None:
        """Choose the least frame in which it does as well as in any that it may fairly need."""
        best = 0
        for notation in list(self._framings()):
            right = self._count_right(probes.EDGES, notation)
            if right > best:
                best = right
                self.notation = notation
            if right == len(probes.EDGES):
                break

    def _framings(self) -> Iterator[Notation]:
        evidence = self._evidence
        margins = (0, 1) if evidence.may_need_a_wall_round else (0,)
        squares: Sequence[bool] = (False, True) if evidence.may_need_a_square else (False,)
        if self._caller.size:
            yield from (
                self.notation._replace(frame=Frame(margin, size=self._caller.size))
                for margin in margins
            )
            return
        if self._caller.is_square:
            squares = (True,)
        frames = [Frame(margin, is_square) for margin in margins for is_square in squares]
        sizes = [(side + more,) * 2 for side in evidence.written_sizes for more in (0, 1)]
        if sizes and evidence.example:
            sizes.insert(0, (len(evidence.example), len(evidence.example[0])))
        for size in sizes[: 2 * MOST_SIZES]:
            frames += [Frame(margin, size=(size[0], size[1])) for margin in margins]
        for frame in frames:
            yield self.notation._replace(frame=frame)
            yield self.notation._replace(frame=frame, swaps_sizes=True)

    def _settle_squareness(self) -> None:
        """Walls cannot pad such a board to a square, so it is given only squares if it must be."""
        oblongs = probes.CORNER_OBLONGS
        notations = self.notation, self.notation._replace(swaps_sizes=True)
        right = {notation: self._count_right(oblongs, notation) for notation in notations}
        self.notation = max(notations, key=right.__getitem__)
        fails_on_some = right[self.notation] < len(oblongs)
        if self._caller.is_square or (fails_on_some and self._evidence.may_need_a_square):
            self.contract = self.contract._replace(is_square=True)
            self.notes.append("It needs a square grid, so it was given only those.")

    def _settle_longest_side(self) -> None:
        frame = self.notation.frame
        sizes = frame.size or self._evidence.written_sizes
        if not sizes or (not frame.size and self._count_right([probes.LARGE])):
            return
        side = min(sizes) - 2 * frame.margin
        if side < 2 or self.contract.is_corner_to_corner:
            raise OtherRulesError("the size of its own maze is written into it")
        self.contract = self.contract._replace(longest_side=side)
        self.notes.append(f"A size is written into it, so no board was over {side} × {side}.")

    def _note_frame(self) -> None:
        if self.notation.frame.margin and not self._caller.takes_graph:
            self.notes.append("It needs a wall all round, so one was added to each board.")
        if self.notation.frame.is_square:
            self.notes.append("It needs a square grid, so walls were added to make each one so.")

    def _settle_same_ends(self, is_documented: bool) -> None:
        notation = self.notation
        has_marks = notation.start_mark is not None or notation.goal_mark is not None
        if has_marks or self.contract.is_corner_to_corner:
            self.contract = self.contract._replace(ends_may_meet=False)
        elif not is_documented:
            trial = self._trial(probes.SAME_ENDS)
            is_empty_path = trial.results and self.contract.answers is Answers.PATH
            if not (self._is_right(trial) or (is_empty_path and not trial.found(self.reading))):
                self.notes.append("It goes wrong if the start is the goal, which was not counted.")
            self.contract = self.contract._replace(ends_may_meet=False)
