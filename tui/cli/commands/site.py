"""Builds a static website that runs the app."""

import os
import shutil
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from core.running.task import finish
from puzzles.files.sources import read_source
from puzzles.lessons.library import is_lesson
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
    """Refuse now whatever would not open on the site, where these files are alone in a folder."""
    with TemporaryDirectory() as folder:
        copies = [_copy(path, Path(folder)) for path in paths]
        notices: list[str] = []
        mistakes = [mistake for copy in copies for mistake in _mistakes_in(copy, notices)]
    for notice in dict.fromkeys(notices):
        report(notice.replace(f"{folder}{os.sep}", ""))
    if mistakes:
        cause = "\n".join(mistakes).replace(f"{folder}{os.sep}", "")
        raise UsageError(f"{cause}\nThe site has only the files that you add, all in one folder.")


def _copy(path: Path, folder: Path) -> Path:
    if path.suffix.lower() in (".py", ".ipynb") or not path.is_file():
        raise UsageError(f"{path}: it is not a file of boards, or a lesson.")
    if (folder / path.name).exists():
        raise UsageError(f"Two files are called {path.name}. Rename one.")
    return shutil.copyfile(path, folder / path.name)


def _mistakes_in(path: Path, notices: list[str]) -> list[str]:
    """Return a file's mistakes, and add to `notices` whatever had to be assumed about it."""
    try:
        if is_lesson(path):
            script = read_script(str(path))
            finish(stage_lesson(script))
            notices += script.notes
            return [str(mistake) for mistake in script.mistakes]
        results = read_source(str(path), Overrides(notify=notices.append))
        contents = (read.content for read in results)
        return [str(content) for content in contents if isinstance(content, BoardError)]
    except BoardError as error:
        return [str(error)]
