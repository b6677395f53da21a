"""The bundled levels: a set for each puzzle and difficulty, named like `traffic-hard`."""

from puzzles.shared.option import Option

LEVELS = "easy", "medium", "hard", "expert"
LEVEL = Option("level", "make games of this difficulty", choices=LEVELS)


def level_set(puzzle: str, level: str) -> str:
    """Return the name of a puzzle's bundled set of this difficulty."""
    return f"{puzzle}-{level}"


def level_in(source: str) -> str | None:
    """Return the difficulty in the name of a bundled set, or None if the name has none."""
    _, _, level = source.partition("-")
    return level if level in LEVELS else None


def name_in_level(level: str, number: int) -> str:
    """Return the name of one board of a level, such as "Hard 3"."""
    return f"{level.title()} {number}"
