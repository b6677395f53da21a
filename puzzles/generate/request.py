"""What is asked of a generator. A request that cannot be met raises `RuleError`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from core.board import RuleError
from core.link.rules import Tiles

STYLES = "scatter", "perfect", "braided"


@dataclass(frozen=True)
class Request:
    """Each generator reads the fields that concern its puzzle."""

    seed: int
    number: int = 1
    """Which of the seed's boards."""
    size: tuple[int, int] | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    style: str = "scatter"
    solvable: bool = True
    layout: Tiles | None = None
    kinds: int | None = None
    moves: int = 15
    walls: int = 0

    def random(self) -> Random:
        return Random(f"{self.seed}/{self.number}")

    def settings(self, kind: str, note: str) -> dict[str, str]:
        number = f" #{self.number}" * (self.number > 1)
        return {**self.rules, "name": f"{kind}, seed {self.seed}{number}", "note": note}


def fresh_seed() -> int:
    """Short, as it goes into the board's name for people to use again."""
    return Random().randrange(1, 100_000)


def parse_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*([0-9]{1,9})\s*[x×X*]\s*([0-9]{1,9})\s*", text)):
        raise RuleError(f"{text[:40]!r} is not a size. Write rows x columns, as in 8x10.")
    return int(match[1]), int(match[2])
