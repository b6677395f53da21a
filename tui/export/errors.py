"""What can go wrong with an export."""

from pathlib import Path

from puzzles.files.saving import why_not_written


class ExportError(Exception):
    """The export cannot be made. The message gives the cause, and then the cure."""


def why_not_exported(path: Path, error: ExportError | OSError) -> str:
    if isinstance(error, OSError):
        return why_not_written(path, error)
    return f"{path}: {error}"
