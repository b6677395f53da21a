"""Runs Gridlight as `python -m tui`."""

import os
import sys

if __name__ == "__main__":
    # `python -m` puts the current folder first, where a user's own `core` would shadow ours.
    here = os.getcwd()
    home = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
    if os.path.realpath(here) != home:
        sys.path[:] = [folder for folder in sys.path if folder not in ("", here)]

    from tui.cli.main import main

    sys.exit(main())
