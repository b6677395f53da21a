"""The notations that are worth trying on a program, the likeliest first."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import product
from typing import NamedTuple

from puzzles.usercode.shapes.plain.caller import Caller
from puzzles.usercode.shapes.plain.evidence import Evidence
from puzzles.usercode.shapes.plain.notation import Form, Frame, Notation

MOST_CANDIDATES = 1500
MOST_PAIRS = 24
MOST_MARKINGS = 16
UNUSUAL = 3
"""So much doubt attaches to a symbol in a role that it seldom has."""

_USUAL_WALLS = 1, 0, -1, *"#1X%*█■W@|+xB0"
_USUAL_FLOORS = 0, 1, *". 0-_O1oP"
_USUAL_STARTS = 2, *"SAOPsR@o2I*M"
_USUAL_GOALS = 3, 9, 2, *"EGBXDFTeg39.x$#"


class Candidate(NamedTuple):
    """A candidate is one guess at how a program is called."""

    doubt: float
    caller: Caller
    notation: Notation

    @property
    def is_corner_to_corner(self) -> bool:
        """Whether an end is neither given nor marked."""
        has_start = self.caller.takes_start or self.notation.start_mark is not None
        has_goal = self.caller.takes_goal or self.notation.goal_mark is not None
        return not (has_start and has_goal)


def candidates(callers: Sequence[tuple[Caller, Evidence]]) -> list[Candidate]:
    every = (
        Candidate(doubt + position / 2, caller, notation)
        for position, (caller, evidence) in enumerate(callers)
        for doubt, notation in _notations(caller, evidence)
    )
    return nsmallest(MOST_CANDIDATES, every, key=lambda candidate: candidate.doubt)


def _notations(caller: Caller, evidence: Evidence) -> Iterator[tuple[float, Notation]]:
    if caller.takes_graph:
        yield 0, Notation()
        return
    if not caller.sees_symbols:
        yield from _variants(Notation(), caller, evidence)
        return
    is_text = not {Form.LISTS, Form.NUMPY} & set(caller.forms)
    symbols = list(evidence.symbols)
    pictured = [symbol for row in evidence.example for symbol in row]
    if is_text:
        symbols, pictured = list(map(str, symbols)), list(map(str, pictured))
    for pair_doubt, wall, floor in _walls_and_floors(symbols, pictured, is_text=is_text):
        for mark_doubt, start, goal in _markings(caller, symbols, pictured, (wall, floor)):
            notation = Notation(wall, floor, start, goal)
            for doubt, variant in _variants(notation, caller, evidence):
                yield pair_doubt + mark_doubt + doubt, variant


def _doubt(symbol: object, usual: Sequence[object]) -> float:
    return usual.index(symbol) / len(usual) if symbol in usual else UNUSUAL


def _walls_and_floors(
    compared: Sequence[object], pictured: Sequence[object], *, is_text: bool
) -> list[tuple[float, object, object]]:
    usual = ["#", ".", " ", "1", "0"] if is_text else [1, 0, "#", ".", " "]
    pool = list(dict.fromkeys([*compared, *pictured, *usual]))
    pairs: list[tuple[float, object, object]] = []
    for wall, floor in product(pool, pool):
        if wall == floor or type(wall) is not type(floor):
            continue
        doubt = _doubt(wall, _USUAL_WALLS) + _doubt(floor, _USUAL_FLOORS)
        doubt += 2 * (wall not in compared and floor not in compared)
        doubt += sum(symbol not in (pictured or compared) for symbol in (wall, floor)) / 2
        doubt += str(wall).isdigit() != str(floor).isdigit()
        doubt += UNUSUAL * sum(pictured.count(symbol) == 1 for symbol in (wall, floor))
        pairs.append((doubt, wall, floor))
    costs_alone: list[tuple[float, object, object]] = [(3, None, "1" if is_text else 1)]
    return nsmallest(MOST_PAIRS, pairs, key=lambda pair: pair[0]) + costs_alone


def _markings(
    caller: Caller, compared: Sequence[object], pictured: Sequence[object], taken: Sequence[object]
) -> list[tuple[float, object, object]]:
    """Return the symbols that may mark the start and the goal. None leaves an end unmarked."""
    rare = [symbol for symbol in pictured if pictured.count(symbol) == 1]
    pool = [symbol for symbol in dict.fromkeys([*compared, *rare]) if symbol not in taken]

    def options(usual: Sequence[object], is_given: bool) -> list[tuple[float, object]]:
        marks = [(_doubt(symbol, usual) + 3 * is_given, symbol) for symbol in pool]
        return [(0 if is_given else 1, None), *marks]

    starts = options(_USUAL_STARTS, caller.takes_start)
    goals = options(_USUAL_GOALS, caller.takes_goal)
    markings = [
        (start_doubt + goal_doubt, start, goal)
        for (start_doubt, start), (goal_doubt, goal) in product(starts, goals)
        if start is None or start != goal
    ]
    return nsmallest(MOST_MARKINGS, markings, key=lambda marking: marking[0])


def _variants(
    notation: Notation, caller: Caller, evidence: Evidence
) -> Iterator[tuple[float, Notation]]:
    symbols = [symbol for symbol in notation[:4] if symbol is not None]
    are_characters = all(isinstance(symbol, str) and len(symbol) == 1 for symbol in symbols)
    forms = [form for form in caller.forms if form is not Form.STRINGS or are_characters]
    if evidence.example and isinstance(evidence.example[0], str):
        forms.sort(key=lambda form: form is not Form.STRINGS)
    frames = list(_frames(Candidate(0, caller, notation), evidence))
    choices = product(enumerate(forms), (False, True), caller.origins, enumerate(frames))
    for (form_doubt, form), is_xy, origin, (frame_doubt, frame) in choices:
        doubt = form_doubt + is_xy + origin + frame_doubt
        yield doubt, notation._replace(form=form, is_xy=is_xy, origin=origin, frame=frame)


def _frames(candidate: Candidate, evidence: Evidence) -> Iterator[Frame]:
    """Yield the frames for the first probes, which should suit even a fussy program."""
    size = candidate.caller.size
    if size:
        # Walls pad a probe to the size, which leaves no way to reach the far corner.
        if candidate.notation.wall is not None and not candidate.is_corner_to_corner:
            yield from (Frame(size=size), Frame(margin=1, size=size))
    elif candidate.notation.wall is None:
        yield Frame()
    elif candidate.is_corner_to_corner:
        yield from (Frame(), Frame(margin=1))
    else:
        yield Frame(margin=1, is_square=True)
        if evidence.written_sizes and evidence.example:
            yield Frame(size=(len(evidence.example), len(evidence.example[0])))
