"""The bundled levels: a set for each puzzle and difficulty, named like `traffic-hard`."""

from puzzles.shared.option import Option

LEVELS = "easy", "medium", "hard", "expert"
LEVEL = Option("level", "make games of this difficulty", choices=LEVELS)


def level_set(puzzle: str, level: str) -> str:
    return f"{puzzle}-{level}"


def level_in(source: str) -> str | None:
    """The difficulty that the name of a bundled set gives."""
    level = source.partition("-")[2]
    return level if level in LEVELS else None
