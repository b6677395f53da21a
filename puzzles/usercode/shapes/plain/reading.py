"""Where among a run's results the answer is, and how it is read."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

from puzzles.usercode.contract import Answers
from puzzles.usercode.shapes.plain.caller import PRINTED, RETURNED, Results
from puzzles.usercode.shapes.plain.notation import Written
from puzzles.usercode.shapes.plain.readers import Found, Reader, readers_for
from puzzles.usercode.shapes.plain.roles import Role, role_of
from puzzles.usercode.shapes.plain.tables import Tables

MOST_PARTS = 6
MOST_LINES = 40

Key: TypeAlias = int | str | None
_LABEL = re.compile(r"[^\d\[(:=]*[:=]?")
_DATA = str, int, float, list, tuple, set, dict


class Source(IntEnum):
    """The kinds of place that an answer may be in, the most trusted first."""

    RETURN = 0
    PRINT = 1
    ATTRIBUTE = 2
    VARIABLE = 3


class Reading(NamedTuple):
    """A reading is one part of one result, with its reader."""

    result: str
    key: Key
    """The index, the key or the label of the part. None stands for the whole result."""
    reader: Reader
    tables: Tables = Tables()

    @property
    def source(self) -> Source:
        if self.result in (RETURNED, PRINTED):
            return Source.RETURN if self.result == RETURNED else Source.PRINT
        return Source.ATTRIBUTE if "." in self.result else Source.VARIABLE

    @property
    def clause(self) -> str:
        if self.source is Source.RETURN:
            among = "" if self.key is None else ", among other things"
            return f"it returns {self.reader.what}{among}"
        if self.source is Source.PRINT:
            return f"it prints {self.reader.what}"
        return f"it leaves {self.reader.what} in {self.result}"

    def part_of(self, results: Results) -> Any:
        value = results.get(self.result)
        return value if self.key is None else _parts_of(self.result, value).get(self.key)

    def read(self, results: Results, written: Written) -> Found | None:
        """Return what a run answered, or None if it reported no path."""
        returned = results.get(RETURNED)
        if returned is False or (isinstance(returned, tuple) and any(p is False for p in returned)):
            return None
        part = self.part_of(results)
        if isinstance(part, str):
            part = self.tables.removed_from(part, written.framed)
        try:
            found = self.reader.read(part, written)
        except Exception:  # The value is the user's, and may refuse anything.
            return None
        # A variable may still hold the last path that was tried, which is no claim.
        is_left_over = found and found.cells and found.cells[-1] != written.framed.goal
        if is_left_over and self.source is not Source.RETURN:
            return None
        return found


def readings_of(results: Results, written: Written) -> Iterator[Reading]:
    """Yield every reading that finds an answer in the results of one run."""
    for result, value in results.items():
        holds_visits = role_of(result.rpartition(".")[2]) is Role.VISITED
        if result.startswith("__") or callable(value):
            continue
        for key, part in _parts_of(result, value).items():
            if part is None:
                continue
            for reader in readers_for(part, written):
                reading = Reading(result, key, reader)
                is_a_flag = reader.answers is Answers.BOOLEAN and reading.source > Source.PRINT
                if is_a_flag or (holds_visits and reader.is_loose):
                    continue
                if reading.read(results, written):
                    yield reading


def _parts_of(result: str, value: Any) -> dict[Key, Any]:
    parts: dict[Key, Any] = {None: value}
    if result == PRINTED:
        parts.update(_printed_parts(value or ""))
    elif isinstance(value, tuple | list) and (isinstance(value, tuple) or result == RETURNED):
        parts.update(enumerate(value[:MOST_PARTS]))
    elif isinstance(value, dict):
        parts.update((key, part) for key, part in value.items() if isinstance(key, str))
    elif result == RETURNED and not isinstance(value, _DATA):
        parts.update(getattr(value, "__dict__", {}))
    return parts


def _printed_parts(text: str) -> dict[Key, str]:
    """Return the last line and the first, and what follows each label such as "Path:"."""
    lines = [line for line in text.splitlines() if line.strip()]
    parts: dict[Key, str] = {-1: lines[-1], 0: lines[0]} if lines else {}
    lines = lines[-MOST_LINES:]
    for line, next_line in zip(lines, [*lines[1:], ""], strict=False):
        label = _LABEL.match(line)
        if label and any(map(str.isalpha, label[0])):
            parts[label[0]] = line[label.end() :].strip() or next_line
    return parts
