"""`make bench`, or `make bench ONLY="maze link"`. Each group runs in a process of its own."""

import subprocess
import sys

GROUPS = (
    "release",
    "maze",
    "terrain",
    "goals",
    "link",
    "link_levels",
    "traffic",
    "files",
    "replay",
    "generate",
    "exercises",
    "judges",
    "site",
)

for group in sys.argv[1:] or GROUPS:
    if group not in GROUPS:
        sys.exit(f"{group!r} is not one of {', '.join(GROUPS)}")
    print(f"\n{group}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.bench.{group}"], check=True)
