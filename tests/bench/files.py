import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.measure import GRIDLIGHT, gridlight, show

BOARDS = {"Fogleman's lines": "2 oooZAAoZoooooooo 7\n", "our format": "steps: 3\nS..\n..D\n---\n"}

with TemporaryDirectory() as folder:
    path = Path(folder, "boards.txt")
    for name, text in BOARDS.items():
        for count in 10_000, 100_000:
            path.write_text(text * count)
            show(f"{count:,} boards, {name}", gridlight("solve", path, "--json", keep=False))

    started = time.perf_counter()
    with subprocess.Popen([*GRIDLIGHT, "solve", path, "--json"], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        show("the first of those results", f"after {time.perf_counter() - started:.2f} s")

    path.write_text("999999999 999999999 5\nS.D\n")
    show("refusing a giant header", gridlight("solve", path))
    with path.open("w") as out:
        out.writelines("." * 2**20 for _ in range(30))
    show("refusing a 30 MB line", gridlight("solve", path))
