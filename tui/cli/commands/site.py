"""Builds a static website that runs the app."""

from argparse import Namespace
from pathlib import Path

from tui.cli.common import Exit, UsageError, report
from tui.printable import one_line
from tui.site.build import build_site
from tui.site.errors import SiteError


def run(args: Namespace) -> Exit:
    try:
        build_site(Path(args.folder), report)
    except SiteError as error:
        raise UsageError(str(error)) from None
    print(one_line(f"The site is in {args.folder}. Copy that folder to any static host."))
    return Exit.DECIDED
