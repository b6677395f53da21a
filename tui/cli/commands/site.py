"""Builds a static website that runs the app."""

from argparse import Namespace
from pathlib import Path

from core.running.task import finish
from puzzles.files.sources import read_source
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from tui.cli.common import Exit, UsageError, report
from tui.printable import one_line
from tui.site.build import build_site
from tui.site.errors import SiteError


def run(args: Namespace) -> Exit:
    added = [Path(name) for name in args.add]
    _check_added(added)
    try:
        build_site(Path(args.folder), added, report)
    except SiteError as error:
        raise UsageError(str(error)) from None
    print(one_line(f"The site is in {args.folder}. Copy that folder to any static host."))
    return Exit.DECIDED


def _check_added(paths: list[Path]) -> None:
    """Refuse now whatever would not open on the site."""
    names = [path.name for path in paths]
    for path in paths:
        if names.count(path.name) > 1:
            raise UsageError(f"Two files are called {path.name}. Rename one.")
        if path.suffix in (".py", ".ipynb") or not path.is_file():
            raise UsageError(f"{path}: it is not a file of boards, or a lesson.")
        if path.suffix == ".md":
            script = read_script(str(path))
            finish(stage_lesson(script))
            mistakes = [str(mistake) for mistake in script.mistakes]
        else:
            results = read_source(str(path.absolute()), Overrides())
            mistakes = [
                str(read.content) for read in results if isinstance(read.content, BoardError)
            ]
        if mistakes:
            raise UsageError("\n".join(mistakes))
