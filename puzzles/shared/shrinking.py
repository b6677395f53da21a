"""Shrinking makes an input that shows a fault as simple as it can be."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from core.search.events import Work

Input = TypeVar("Input", bound=Hashable)


class Retest(NamedTuple):
    """A retest tells what the code under test did with a simpler input."""

    has_same_fault: bool
    hit_a_limit: bool
    """Whether it was stopped for taking too much time or memory, which makes a retest slow."""


def shrink(
    failing: Input,
    simpler: Callable[[Input], Iterable[Input]],
    retest: Callable[[Input], Work[Retest]],
    *,
    most_limits_hit: int,
    has_time: Callable[[], bool] = lambda: True,
) -> Work[Input]:
    """Move to the first simpler input that shows the same fault, until there is none.

    `simpler` gives the inputs that are one step simpler, the boldest step first. No input is
    tested twice. Shrinking ends early once `most_limits_hit` retests have hit a limit, or when
    `has_time` says no.
    """
    tested = {hash(failing)}  # The inputs themselves may be megabytes each.
    limits_hit = 0
    candidates = iter(simpler(failing))
    while limits_hit < most_limits_hit and has_time():
        candidate = next(candidates, None)
        if candidate is None:
            break
        fingerprint = hash(candidate)
        if fingerprint in tested:
            continue
        tested.add(fingerprint)
        result = yield from retest(candidate)
        if result.hit_a_limit:
            limits_hit += 1
        if result.has_same_fault:
            failing = candidate
            candidates = iter(simpler(failing))
    return failing
